# Recorded by test/cases with -update.
# want: Stalled Applied ClaimUnbound
# says: no storage class
# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context landfall-sandbox (10.200.0.1:6443)
kind: Snapshot
objects:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:44:58Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data
    namespace: t-cases-claim-without-class-25tnr
    resourceVersion: "4434"
    uid: 72bfa718-0e59-402b-bcae-d7e8438cea0a
  kind: Event
  lastTimestamp: "2026-12-25T06:44:58Z"
  message: no persistent volumes available for this claim and no storage class is
    set
  metadata:
    creationTimestamp: "2026-12-25T06:44:59Z"
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:count: {}
        f:firstTimestamp: {}
        f:involvedObject: {}
        f:lastTimestamp: {}
        f:message: {}
        f:reason: {}
        f:reportingComponent: {}
        f:source:
          f:component: {}
        f:type: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:44:59Z"
    name: data.18f46c2ea6a33133
    namespace: t-cases-claim-without-class-25tnr
    resourceVersion: "4448"
    uid: 28e68e55-49ac-4395-9261-fb28b40f3f6d
  reason: FailedBinding
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Normal
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"data","namespace":"t-cases-claim-without-class-25tnr"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Mi"}},"storageClassName":""}}'
    creationTimestamp: "2026-12-25T06:44:58Z"
    finalizers:
    - kubernetes.io/pvc-protection
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:accessModes: {}
          f:resources:
            f:requests:
              .: {}
              f:storage: {}
          f:storageClassName: {}
          f:volumeMode: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:44:58Z"
    name: data
    namespace: t-cases-claim-without-class-25tnr
    resourceVersion: "4434"
    uid: 72bfa718-0e59-402b-bcae-d7e8438cea0a
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: ""
    volumeMode: Filesystem
  status:
    phase: Pending
question:
  objects:
  - apiVersion: v1
    kind: PersistentVolumeClaim
    name: data
    namespace: t-cases-claim-without-class-25tnr
  stallAfter: 2s
reads:
- about: 72bfa718-0e59-402b-bcae-d7e8438cea0a
  kind: Event
  namespace: t-cases-claim-without-class-25tnr
  outcome: Complete
- kind: PersistentVolumeClaim
  name: data
  namespace: t-cases-claim-without-class-25tnr
  outcome: Complete
- kind: Pod
  namespace: t-cases-claim-without-class-25tnr
  outcome: Complete
time: "2026-12-25T06:45:01.852Z"
