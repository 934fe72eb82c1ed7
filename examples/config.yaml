# Config from three places. A change to any of them rolls the pods.
apiVersion: v1
kind: ConfigMap
metadata:
  name: catalog-settings
data:
  LOG_LEVEL: info
---
apiVersion: landfall.dev/v1
kind: WebService
metadata:
  name: catalog
spec:
  image: example.com/catalog:2.0
  version: "2.0"
  tier: Development
  env:
    - name: REGION
      value: north
  envFrom:
    - configMapRef:
        name: catalog-settings
  files:
    - path: /etc/catalog/features.yaml
      content: |
        search: true
  mounts:
    - path: /tmp
      scratch:
        sizeLimit: 64Mi
