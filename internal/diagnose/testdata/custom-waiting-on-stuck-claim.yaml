# Recorded by test/cases with -update.
# want: Stalled Applied StorageClassNotFound
# says: fast-ssd
# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context landfall-sandbox (10.200.0.1:6443)
kind: Snapshot
objects:
- apiVersion: v1
  count: 3
  eventTime: null
  firstTimestamp: "2026-12-25T06:46:17Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data
    namespace: t-custom-waiting-on-stuck-claim-rczhm
    resourceVersion: "6015"
    uid: bdb69b5a-c1c4-4bf0-9e56-1035d950076c
  kind: Event
  lastTimestamp: "2026-12-25T06:46:22Z"
  message: storageclass.storage.k8s.io "fast-ssd" not found
  metadata:
    creationTimestamp: "2026-12-25T06:46:17Z"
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
      time: "2026-12-25T06:46:23Z"
    name: data.18f46c41141c09f1
    namespace: t-custom-waiting-on-stuck-claim-rczhm
    resourceVersion: "6112"
    uid: 5e9064d8-8dbc-4574-abb3-0d77d1456279
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"data","namespace":"t-custom-waiting-on-stuck-claim-rczhm"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Mi"}},"storageClassName":"fast-ssd"}}'
    creationTimestamp: "2026-12-25T06:46:17Z"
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
      time: "2026-12-25T06:46:17Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:ownerReferences:
            .: {}
            k:{"uid":"833b9e34-7616-4998-9582-f3bb72f81c17"}: {}
      manager: kubectl-patch
      operation: Update
      time: "2026-12-25T06:46:20Z"
    name: data
    namespace: t-custom-waiting-on-stuck-claim-rczhm
    ownerReferences:
    - apiVersion: toy.example.com/v1
      blockOwnerDeletion: true
      controller: true
      kind: Widget
      name: w
      uid: 833b9e34-7616-4998-9582-f3bb72f81c17
    resourceVersion: "6058"
    uid: bdb69b5a-c1c4-4bf0-9e56-1035d950076c
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Mi
    storageClassName: fast-ssd
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: toy.example.com/v1
  kind: Widget
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"toy.example.com/v1","kind":"Widget","metadata":{"annotations":{},"name":"w","namespace":"t-custom-waiting-on-stuck-claim-rczhm"},"spec":{"size":1}}'
    creationTimestamp: "2026-12-25T06:46:16Z"
    generation: 1
    managedFields:
    - apiVersion: toy.example.com/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          .: {}
          f:phase: {}
      manager: toy-operator
      operation: Apply
      subresource: status
      time: "2026-12-25T06:46:21Z"
    - apiVersion: toy.example.com/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:size: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:46:16Z"
    name: w
    namespace: t-custom-waiting-on-stuck-claim-rczhm
    resourceVersion: "6079"
    uid: 833b9e34-7616-4998-9582-f3bb72f81c17
  spec:
    size: 1
  status:
    phase: Pending
question:
  objects:
  - apiVersion: toy.example.com/v1
    kind: Widget
    name: w
    namespace: t-custom-waiting-on-stuck-claim-rczhm
  stallAfter: 2s
reads:
- kind: '*'
  namespace: t-custom-waiting-on-stuck-claim-rczhm
  outcome: Complete
  owner: 833b9e34-7616-4998-9582-f3bb72f81c17
- about: bdb69b5a-c1c4-4bf0-9e56-1035d950076c
  kind: Event
  namespace: t-custom-waiting-on-stuck-claim-rczhm
  outcome: Complete
- kind: Pod
  namespace: t-custom-waiting-on-stuck-claim-rczhm
  outcome: Complete
- kind: StorageClass.storage.k8s.io
  outcome: Complete
- kind: Widget.toy.example.com
  name: w
  namespace: t-custom-waiting-on-stuck-claim-rczhm
  outcome: Complete
time: "2026-12-25T06:46:25.599Z"
