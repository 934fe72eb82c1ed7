apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-secret-watching
  labels:
    landfall.dev/grant: watched
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-secret-watching
  labels:
    landfall.dev/grant: watched
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-secret-watching
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
---
# To make and read the key with which digests of Secrets are computed.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-digest-key
  namespace: landfall-system
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [create]
  - apiGroups: [""]
    resources: [secrets]
    resourceNames: [landfall-digest-key]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-digest-key
  namespace: landfall-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-digest-key
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
