{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
{{- if and $.Values.conversion.enabled (not $.Values.conversion.certManager) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-webhook-trust{{ include "landfall.suffix" $ }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
rules:
  - apiGroups:
      - apiextensions.k8s.io
    resourceNames:
      - webservices.landfall.dev
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - watch
      - patch
{{- end }}
{{- if and $.Values.conversion.enabled (not $.Values.conversion.certManager) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-webhook-trust{{ include "landfall.suffix" $ }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-webhook-trust{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- if and $.Values.conversion.enabled (not $.Values.conversion.certManager) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-webhook-keys
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
rules:
  - apiGroups:
      - ""
    resourceNames:
      - landfall-webhook-keys
    resources:
      - secrets
    verbs:
      - get
      - watch
      - update
{{- end }}
{{- if and $.Values.conversion.enabled (not $.Values.conversion.certManager) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-webhook-keys
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-webhook-keys
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- if and $.Values.conversion.enabled (not $.Values.conversion.certManager) }}
---
apiVersion: v1
kind: Secret
metadata:
  name: landfall-webhook-keys
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
{{- end }}
{{- if $.Values.conversion.enabled }}
---
apiVersion: v1
kind: Service
metadata:
  name: landfall-webhook
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
spec:
  ports:
    - name: webhook
      port: 443
      targetPort: webhook
  selector:
    app.kubernetes.io/component: manager
    app.kubernetes.io/name: landfall
{{- end }}
