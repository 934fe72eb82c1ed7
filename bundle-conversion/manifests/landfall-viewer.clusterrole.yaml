# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: landfall-viewer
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
