apiVersion: landfall.dev/v1
kind: WebService
metadata:
  name: web
  namespace: shop
spec:
  image: example.com/shop:5.2
  version: "5.2"
  args: [serve]
  port: 8080
  replicas: 3
  tier: Standard
  labels: {team: checkout}
  annotations: {example.com/owner: checkout}
  extraPorts: [{name: metrics, port: 9090, protocol: TCP}]
  env: [{name: REGION, value: north}]
  envFrom: [{configMapRef: {name: settings}}]
  files: [{path: /etc/shop/features.yaml, content: "search: true\n"}]
  mounts:
    - {path: /etc/shop/key, secret: keys, key: signing}
    - {path: /tmp, scratch: {sizeLimit: 64Mi}}
  resources:
    requests: {cpu: 20m, memory: 32Mi}
  check: {type: HTTP, path: /healthz, statuses: [200], bodyContains: ok}
  stallAfter: 1m30s
  disruptionBudget: {maxUnavailable: 1}
  service: {port: 80}
  expose:
    hosts: [shop.example.com]
    tls: {secretName: shop-tls}
  dns: {provider: main, ttlSeconds: 300}
  bucket: {provider: main, deletionPolicy: Retain}
  allowedCallers: [{podSelector: {}}]
  serviceAccount:
    annotations: {example.com/role: shop}
  securityProfile: Restricted
  drainSeconds: 5
  rollout: {onFailure: RollBack, maxSurge: 50%}
  driftPolicy: Repair
  podTemplate:
    spec: {automountServiceAccountToken: false}
status:
  observedGeneration: 1
  conditions:
    - {type: Ready, status: "True", reason: Serving, message: It serves., observedGeneration: 1, lastTransitionTime: "2026-01-01T10:00:02Z"}
  stage: Served
  stages: [{name: Served, reachedAt: "2026-01-01T10:00:02.000000Z", afterMilliseconds: 2000}]
  replicas: 3
  updatedReplicas: 3
  readyReplicas: 3
  availableReplicas: 3
  servedGeneration: 1
  probe: {result: Answered, leg: Route, podsAnswered: 3}
