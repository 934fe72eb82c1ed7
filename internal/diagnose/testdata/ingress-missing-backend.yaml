# Recorded by test/cases with -update.
# want: Stalled Routed BackendNotFound
# says: wbe
# says: the nearest is "web"
# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context landfall-sandbox (10.200.0.1:6443)
kind: Snapshot
objects:
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"web","namespace":"t-cases-ingress-missing-backend-w7rv4"},"spec":{"ports":[{"port":80,"targetPort":8080}],"selector":{"app":"web"}}}'
    creationTimestamp: "2026-12-25T06:45:35Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:internalTrafficPolicy: {}
          f:ports:
            .: {}
            k:{"port":80,"protocol":"TCP"}:
              .: {}
              f:port: {}
              f:protocol: {}
              f:targetPort: {}
          f:selector: {}
          f:sessionAffinity: {}
          f:type: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:45:35Z"
    name: web
    namespace: t-cases-ingress-missing-backend-w7rv4
    resourceVersion: "5345"
    uid: 6ceecc5e-d277-4d07-a1b5-6bb6bd595a2b
  spec:
    clusterIP: 10.96.117.70
    clusterIPs:
    - 10.96.117.70
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: 8080
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{},"name":"web","namespace":"t-cases-ingress-missing-backend-w7rv4"},"spec":{"defaultBackend":{"service":{"name":"wbe","port":{"number":80}}}}}'
    creationTimestamp: "2026-12-25T06:45:37Z"
    generation: 1
    managedFields:
    - apiVersion: networking.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:defaultBackend:
            .: {}
            f:service:
              .: {}
              f:name: {}
              f:port: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:45:37Z"
    name: web
    namespace: t-cases-ingress-missing-backend-w7rv4
    resourceVersion: "5378"
    uid: 25dc6621-3b78-4b76-88e3-786914f6e6e7
  spec:
    defaultBackend:
      service:
        name: wbe
        port:
          number: 80
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"networking.k8s.io/v1","kind":"IngressClass","metadata":{"annotations":{},"name":"t-es-ingress-missing-certificate-plcdp"},"spec":{"controller":"example.com/none"}}'
    creationTimestamp: "2026-12-25T06:45:37Z"
    generation: 1
    managedFields:
    - apiVersion: networking.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:controller: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:45:37Z"
    name: t-es-ingress-missing-certificate-plcdp
    resourceVersion: "5375"
    uid: 3e9bc91a-4d3f-44d6-83a0-8b1bcff1626d
  spec:
    controller: example.com/none
question:
  objects:
  - apiVersion: networking.k8s.io/v1
    kind: Ingress
    name: web
    namespace: t-cases-ingress-missing-backend-w7rv4
  stallAfter: 2s
reads:
- about: 25dc6621-3b78-4b76-88e3-786914f6e6e7
  kind: Event
  namespace: t-cases-ingress-missing-backend-w7rv4
  outcome: Complete
- kind: Ingress.networking.k8s.io
  name: web
  namespace: t-cases-ingress-missing-backend-w7rv4
  outcome: Complete
- kind: IngressClass.networking.k8s.io
  outcome: Complete
- kind: Service
  namespace: t-cases-ingress-missing-backend-w7rv4
  outcome: Complete
- kind: Service
  name: wbe
  namespace: t-cases-ingress-missing-backend-w7rv4
  outcome: Complete
time: "2026-12-25T06:45:42.339Z"
