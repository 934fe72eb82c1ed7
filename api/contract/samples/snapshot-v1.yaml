# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context prod (api.example.com)
kind: Snapshot
logs:
- container: app
  lines:
  - boom
  namespace: shop
  outcome: Complete
  pod: web
  previous: true
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    name: web
    namespace: shop
    uid: u-1
  spec:
    containers:
    - image: example.com/web:1
      name: app
      resources: {}
  status: {}
question:
  objects:
  - apiVersion: v1
    kind: Pod
    name: web
    namespace: shop
  probe: true
  stallAfter: 5s
reads:
- kind: '*'
  namespace: shop
  outcome: Complete
  owner: u-1
- about: u-1
  kind: Event
  namespace: shop
  outcome: Complete
- kind: Pod
  node: n-1
  outcome: Complete
- kind: Pod
  name: web
  namespace: shop
  outcome: Complete
- kind: ReplicaSet.apps
  labels: app=web
  namespace: shop
  outcome: Complete
- kind: Service
  namespace: shop
  outcome: Complete
  selects: app=web
- detail: nodes is forbidden
  kind: Node
  outcome: Forbidden
replies:
- reply:
    onLoopback: true
    result: Refused
  request:
    namespace: shop
    path: /
    pod: web
    port: 8080
time: "2026-01-01T10:00:00.25Z"
