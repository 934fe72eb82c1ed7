# The operator fills this. Shipping it spares the operator the right to create Secrets.
apiVersion: v1
kind: Secret
metadata:
  name: landfall-webhook-keys
  namespace: landfall-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-webhook-keys
  namespace: landfall-system
rules:
  # To share the webhook's certificates between replicas, and to renew them.
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [landfall-webhook-keys]
    verbs: [get, watch, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-webhook-keys
  namespace: landfall-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-webhook-keys
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-webhook-trust
rules:
  # To keep those certificates in the CRD's caBundle.
  - apiGroups: [apiextensions.k8s.io]
    resources: [customresourcedefinitions]
    resourceNames: [webservices.landfall.dev]
    verbs: [get, watch, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-webhook-trust
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-webhook-trust
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
