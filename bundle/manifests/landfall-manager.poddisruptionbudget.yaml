# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    app.kubernetes.io/name: landfall
  name: landfall-manager
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: manager
      app.kubernetes.io/name: landfall
  unhealthyPodEvictionPolicy: AlwaysAllow
