# Serves two namespaces. The first install and each upgrade wait for:
#   kubectl -n landfall-system patch installplan NAME --type=merge -p '{"spec":{"approved":true}}'
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: landfall
  namespace: landfall-system
spec:
  targetNamespaces: [team-shop, team-media]
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: landfall
  namespace: landfall-system
spec:
  name: landfall
  source: landfall
  sourceNamespace: olm
  channel: stable
  installPlanApproval: Manual
  config:
    # Settings of your own, which no upgrade overwrites. This replaces the volume of the same name.
    volumes:
      - name: config
        configMap:
          name: landfall-settings
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: landfall-settings
  namespace: landfall-system
data:
  config.yaml: |
    apiVersion: config.landfall.dev/v1
    kind: ManagerConfig
    allowed:
      hosts: ["*.{namespace}.example.com"]
