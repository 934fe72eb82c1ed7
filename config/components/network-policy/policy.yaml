# Egress stays open: the probe must reach every service's pods and proxy. The kubelet's probes are always admitted.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: landfall-manager
  namespace: landfall-system
  labels:
    app.kubernetes.io/name: landfall
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: landfall
      app.kubernetes.io/component: manager
  policyTypes: [Ingress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels:
              landfall.dev/metrics: allowed
      ports:
        - port: 8443
    # The conversion webhook, if it is on. No selector can name the API server.
    - ports:
        - port: 9443
