# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  name: landfall-editor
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
