apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: landfall-manager
  namespace: landfall-system
spec:
  # Neither a single replica nor a broken one holds up a drain.
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: landfall
      app.kubernetes.io/component: manager
