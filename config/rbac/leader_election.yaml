apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-leader-election
  namespace: landfall-system
rules:
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    verbs: [create]
  - apiGroups: [coordination.k8s.io]
    resources: [leases]
    resourceNames: [landfall-manager]
    verbs: [get, update]
  # The election records who won as a core event.
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-leader-election
  namespace: landfall-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-leader-election
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
