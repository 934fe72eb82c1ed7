apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-dns
  labels:
    landfall.dev/grant: watched
rules:
  - apiGroups: [landfall.dev]
    resources: [dnsrecords]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [landfall.dev]
    resources: [dnsrecords/status]
    verbs: [update]
  # An ownership mark holds the UIDs of the object's namespace and of kube-system.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-dns
  labels:
    landfall.dev/grant: watched
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-dns
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: landfall-dns-providers
  namespace: landfall-system
rules:
  - apiGroups: [landfall.dev]
    resources: [dnsproviders]
    verbs: [list, watch]
  - apiGroups: [landfall.dev]
    resources: [dnsproviders/status]
    verbs: [update]
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: landfall-dns-providers
  namespace: landfall-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: landfall-dns-providers
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
---
# Tenants may look. They write through a WebService, and so cannot force a finalizer.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-dns-viewer
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
rules:
  - apiGroups: [landfall.dev]
    resources: [dnsrecords]
    verbs: [get, list, watch]
---
# An install that is confined to some namespaces still needs this one's UID.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: landfall-dns-cluster-id
rules:
  - apiGroups: [""]
    resources: [namespaces]
    resourceNames: [kube-system]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: landfall-dns-cluster-id
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: landfall-dns-cluster-id
subjects:
  - kind: ServiceAccount
    name: landfall-manager
    namespace: landfall-system
