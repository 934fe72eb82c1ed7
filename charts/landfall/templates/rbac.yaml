{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
{{- if (or $.Values.clusterEvidence (not $.Values.watchNamespaces)) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    landfall.dev/grant: unconfined
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-cluster-evidence{{ include "landfall.suffix" $ }}
rules:
  - apiGroups:
      - ""
    resources:
      - nodes
    verbs:
      - list
  - apiGroups:
      - networking.k8s.io
    resources:
      - ingressclasses
    verbs:
      - list
  - apiGroups:
      - storage.k8s.io
    resources:
      - storageclasses
    verbs:
      - list
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-editor{{ include "landfall.suffix" $ }}
rules:
  - apiGroups:
      - landfall.dev
    resources:
      - webservices
    verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
      - delete
      - deletecollection
  - apiGroups:
      - landfall.dev
    resources:
      - webservices/scale
    verbs:
      - get
      - update
      - patch
{{- range $namespace := $.Values.watchNamespaces | default (list "") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not $namespace }}Cluster{{ end }}Role
metadata:
  labels:
    app.kubernetes.io/name: landfall
    landfall.dev/grant: watched
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager{{ include "landfall.suffix" $ }}
  {{- if $namespace }}
  namespace: {{ quote $namespace }}
  {{- end }}
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
      - serviceaccounts
      - services
    verbs:
      - create
      - delete
      - get
      - list
      - patch
      - watch
  - apiGroups:
      - ""
    resources:
      - events
      - persistentvolumeclaims
      - resourcequotas
    verbs:
      - list
  - apiGroups:
      - ""
    resources:
      - pods
    verbs:
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - controllerrevisions
      - deployments
    verbs:
      - create
      - delete
      - get
      - list
      - patch
      - watch
  - apiGroups:
      - apps
    resources:
      - replicasets
    verbs:
      - list
      - watch
  - apiGroups:
      - autoscaling
    resources:
      - horizontalpodautoscalers
    verbs:
      - create
      - delete
      - get
      - list
      - patch
      - watch
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - list
      - watch
  - apiGroups:
      - events.k8s.io
    resources:
      - events
    verbs:
      - create
      - patch
  - apiGroups:
      - gateway.networking.k8s.io
    resources:
      - gateways
    verbs:
      - list
      - watch
  - apiGroups:
      - gateway.networking.k8s.io
    resources:
      - httproutes
    verbs:
      - create
      - delete
      - get
      - list
      - patch
      - watch
  - apiGroups:
      - landfall.dev
    resources:
      - webservices
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - landfall.dev
    resources:
      - webservices/finalizers
      - webservices/status
    verbs:
      - update
  - apiGroups:
      - networking.k8s.io
    resources:
      - ingresses
      - networkpolicies
    verbs:
      - create
      - delete
      - get
      - list
      - patch
      - watch
  - apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - create
      - delete
      - get
      - list
      - patch
      - watch
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-metrics-auth{{ include "landfall.suffix" $ }}
rules:
  - nonResourceURLs:
      - /metrics
    verbs:
      - get
  - apiGroups:
      - authentication.k8s.io
    resources:
      - tokenreviews
    verbs:
      - create
  - apiGroups:
      - authorization.k8s.io
    resources:
      - subjectaccessreviews
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-metrics-reader{{ include "landfall.suffix" $ }}
rules:
  - nonResourceURLs:
      - /metrics
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-plugin{{ include "landfall.suffix" $ }}
rules:
  - apiGroups:
      - ""
    resources:
      - configmaps
      - endpoints
      - events
      - limitranges
      - namespaces
      - nodes
      - persistentvolumeclaims
      - persistentvolumes
      - pods
      - replicationcontrollers
      - resourcequotas
      - serviceaccounts
      - services
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apps
    resources:
      - controllerrevisions
      - daemonsets
      - deployments
      - replicasets
      - statefulsets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - autoscaling
    resources:
      - horizontalpodautoscalers
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - batch
    resources:
      - cronjobs
      - jobs
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - discovery.k8s.io
    resources:
      - endpointslices
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - gateway.networking.k8s.io
    resources:
      - gatewayclasses
      - gateways
      - httproutes
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - landfall.dev
    resources:
      - bucketproviders
      - buckets
      - dnsproviders
      - dnsrecords
      - webservices
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - networking.k8s.io
    resources:
      - ingressclasses
      - ingresses
      - networkpolicies
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - policy
    resources:
      - poddisruptionbudgets
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - storage.k8s.io
    resources:
      - storageclasses
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - ""
    resources:
      - pods/log
    verbs:
      - get
  - apiGroups:
      - admissionregistration.k8s.io
    resources:
      - mutatingwebhookconfigurations
      - validatingwebhookconfigurations
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - apiextensions.k8s.io
    resources:
      - customresourcedefinitions
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - rbac.authorization.k8s.io
    resources:
      - clusterrolebindings
      - clusterroles
      - rolebindings
      - roles
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - monitoring.coreos.com
    resources:
      - podmonitors
      - prometheusrules
      - servicemonitors
    verbs:
      - get
      - list
  - apiGroups:
      - operators.coreos.com
    resources:
      - clusterserviceversions
      - subscriptions
    verbs:
      - get
      - list
  - apiGroups:
      - authorization.k8s.io
    resources:
      - subjectaccessreviews
    verbs:
      - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-viewer{{ include "landfall.suffix" $ }}
rules:
  - apiGroups:
      - landfall.dev
    resources:
      - webservices
    verbs:
      - get
      - list
      - watch
  - apiGroups:
      - landfall.dev
    resources:
      - webservices/scale
      - webservices/status
    verbs:
      - get
{{- if (or $.Values.clusterEvidence (not $.Values.watchNamespaces)) }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: landfall
    landfall.dev/grant: unconfined
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-cluster-evidence{{ include "landfall.suffix" $ }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-cluster-evidence{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
{{- range $namespace := $.Values.watchNamespaces | default (list "") }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if not $namespace }}Cluster{{ end }}RoleBinding
metadata:
  labels:
    app.kubernetes.io/name: landfall
    landfall.dev/grant: watched
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager{{ include "landfall.suffix" $ }}
  {{- if $namespace }}
  namespace: {{ quote $namespace }}
  {{- end }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ if not $namespace }}Cluster{{ end }}Role
  name: landfall-manager{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
{{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-metrics-auth{{ include "landfall.suffix" $ }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-metrics-auth{{ include "landfall.suffix" $ }}
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-leader-election
  namespace: {{ quote $.Release.Namespace }}
rules:
  - apiGroups:
      - coordination.k8s.io
    resources:
      - leases
    verbs:
      - create
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - landfall-manager
      {{- if $.Values.sharding.shards }}
      {{- toYaml (include "landfall.shardLeases" $ | fromYamlArray) | nindent 6 }}
      {{- end }}
    resources:
      - leases
    verbs:
      - get
      - update
  - apiGroups:
      - ""
    resources:
      - events
    verbs:
      - create
      - patch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-leader-election
  namespace: {{ quote $.Release.Namespace }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-leader-election
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: {{ quote $.Release.Namespace }}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager
  namespace: {{ quote $.Release.Namespace }}
  {{- if $.Values.serviceAccount.annotations }}
  annotations:
    {{- toYaml $.Values.serviceAccount.annotations | nindent 4 }}
  {{- end }}
