{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
{{- if $.Values.buckets.enabled }}
{{- range $namespace := $.Values.watchNamespaces | default (list "") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not $namespace }}Cluster{{ end }}Role
metadata:
  labels:
    landfall.dev/grant: watched
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-buckets{{ include "landfall.suffix" $ }}
  {{- if $namespace }}
  namespace: {{ quote $namespace }}
  {{- end }}
rules:
  - apiGroups:
      - landfall.dev
    resources:
      - buckets
    verbs:
      - get
      - list
      - watch
      - create
      - patch
      - delete
  - apiGroups:
      - landfall.dev
    resources:
      - buckets/status
    verbs:
      - update
  - apiGroups:
      - ""
    resources:
      - namespaces
    verbs:
      - get
{{- end }}
{{- end }}
{{- if $.Values.buckets.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-buckets-cluster-id{{ include "landfall.suffix" $ }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
rules:
  - apiGroups:
      - ""
    resourceNames:
      - kube-system
    resources:
      - namespaces
    verbs:
      - get
{{- end }}
{{- if $.Values.buckets.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-buckets-viewer{{ include "landfall.suffix" $ }}
rules:
  - apiGroups:
      - landfall.dev
    resources:
      - buckets
    verbs:
      - get
      - list
      - watch
{{- end }}
{{- if $.Values.buckets.enabled }}
{{- range $namespace := $.Values.watchNamespaces | default (list "") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not $namespace }}Cluster{{ end }}RoleBinding
metadata:
  labels:
    landfall.dev/grant: watched
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-buckets{{ include "landfall.suffix" $ }}
  {{- if $namespace }}
  namespace: {{ quote $namespace }}
  {{- end }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ if not $namespace }}Cluster{{ end }}Role
  name: landfall-buckets{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- end }}
{{- if $.Values.buckets.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-buckets-cluster-id{{ include "landfall.suffix" $ }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-buckets-cluster-id{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- if $.Values.buckets.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-buckets-providers
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
rules:
  - apiGroups:
      - landfall.dev
    resources:
      - bucketproviders
    verbs:
      - list
      - watch
  - apiGroups:
      - landfall.dev
    resources:
      - bucketproviders/status
    verbs:
      - update
  - apiGroups:
      - ""
    resources:
      - secrets
    verbs:
      - get
{{- end }}
{{- if $.Values.buckets.enabled }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-buckets-providers
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-buckets-providers
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
