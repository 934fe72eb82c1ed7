{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
{{- if $.Values.secretWatching.enabled }}
{{- range $namespace := $.Values.watchNamespaces | default (list "") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not $namespace }}Cluster{{ end }}Role
metadata:
  labels:
    landfall.dev/grant: watched
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-secret-watching{{ include "landfall.suffix" $ }}
  {{- if $namespace }}
  namespace: {{ quote $namespace }}
  {{- end }}
rules:
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
      - list
      - watch
{{- end }}
{{- end }}
{{- if $.Values.secretWatching.enabled }}
{{- range $namespace := $.Values.watchNamespaces | default (list "") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not $namespace }}Cluster{{ end }}RoleBinding
metadata:
  labels:
    landfall.dev/grant: watched
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-secret-watching{{ include "landfall.suffix" $ }}
  {{- if $namespace }}
  namespace: {{ quote $namespace }}
  {{- end }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ if not $namespace }}Cluster{{ end }}Role
  name: landfall-secret-watching{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- end }}
{{- if $.Values.secretWatching.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-digest-key
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
rules:
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - create
  - apiGroups:
      - ""
    resourceNames:
      - landfall-digest-key
    resources:
      - secrets
    verbs:
      - get
{{- end }}
{{- if $.Values.secretWatching.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-digest-key
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-digest-key
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
