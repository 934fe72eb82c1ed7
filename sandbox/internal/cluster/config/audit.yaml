# Records who asked for what, without bodies, for everyone but Kubernetes' own components.
apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: None
    users: [system:apiserver, system:kube-controller-manager, system:kube-scheduler, system:kube-proxy, system:network-policies]
  - level: None
    userGroups: [system:nodes, system:serviceaccounts:kube-system]
  - level: Metadata
