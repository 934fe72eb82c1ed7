apiVersion: landfall.dev/v1beta1
kind: WebService
metadata:
  name: api
  namespace: shop
spec:
  image: example.com/api:1.0
  port: 8080
  count: 3
  autoscaling: {minReplicas: 2, maxReplicas: 6, targetCPUPercent: 70}
  resources:
    requests: {cpu: 20m}
  expose:
    hosts: [api.example.com]
    gateways: [{name: edge, namespace: gateways, sectionName: https}]
  stallAfter: 1m0s
  drainSeconds: 5
  driftPolicy: Repair
