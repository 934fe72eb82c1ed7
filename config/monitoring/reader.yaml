# The ServiceMonitor scrapes as this account, so that Prometheus' own, stronger token stays at home.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: landfall-metrics-reader
  namespace: landfall-system
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: landfall-metrics-reader
  namespace: landfall-system
  annotations:
    kubernetes.io/service-account.name: landfall-metrics-reader
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-metrics-reader
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-metrics-reader
subjects:
  - kind: ServiceAccount
    name: landfall-metrics-reader
    namespace: landfall-system
