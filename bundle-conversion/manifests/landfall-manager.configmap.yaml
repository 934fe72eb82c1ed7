# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: v1
data:
  config.yaml: |
    apiVersion: config.landfall.dev/v1
    kind: ManagerConfig
    logLevel: 0
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/name: landfall
  name: landfall-manager
