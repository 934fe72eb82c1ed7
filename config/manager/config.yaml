apiVersion: v1
kind: ConfigMap
metadata:
  name: landfall-manager
  namespace: landfall-system
data:
  # A change of a log level takes effect by itself. Any other needs a restart.
  config.yaml: |
    apiVersion: config.landfall.dev/v1
    kind: ManagerConfig
    logLevel: 0
