# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: landfall
  name: landfall-metrics-reader
rules:
- nonResourceURLs:
  - /metrics
  verbs:
  - get
