apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-viewer
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [landfall.dev]
    resources: [webservices]
    verbs: [get, list, watch]
  - apiGroups: [landfall.dev]
    resources: [webservices/scale, webservices/status]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-editor
  labels:
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
rules:
  - apiGroups: [landfall.dev]
    resources: [webservices]
    verbs: [get, list, watch, create, update, patch, delete, deletecollection]
  - apiGroups: [landfall.dev]
    resources: [webservices/scale]
    verbs: [get, update, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-metrics-reader
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
