apiVersion: v1
kind: ServiceAccount
metadata:
  name: landfall-manager
  namespace: landfall-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-manager
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-manager
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-cluster-evidence
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-cluster-evidence
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-metrics-auth
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-metrics-auth
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
