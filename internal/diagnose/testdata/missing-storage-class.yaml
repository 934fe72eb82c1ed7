# Recorded by test/cases with -update.
# want: Stalled Scheduled StorageClassNotFound
# says: fast-ssd
# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context landfall-sandbox (10.200.0.1:6443)
kind: Snapshot
objects:
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:44:53Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: data
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4294"
    uid: 2ca8657d-bbf5-4c35-b988-c72bd065d74e
  kind: Event
  lastTimestamp: "2026-12-25T06:44:53Z"
  message: storageclass.storage.k8s.io "fast-ssd" not found
  metadata:
    creationTimestamp: "2026-12-25T06:44:53Z"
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
      time: "2026-12-25T06:44:53Z"
    name: data.18f46c2d7c1c1851
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4299"
    uid: 57968a7f-bc7d-4049-b746-12003e6689db
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T06:44:54.557087Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-54f988cf97-fmk9s
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4326"
    uid: a2c92ef2-922e-431a-a9ac-f641d4aa9df7
  kind: Event
  lastTimestamp: null
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T06:44:54Z"
    managedFields:
    - apiVersion: events.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:action: {}
        f:eventTime: {}
        f:note: {}
        f:reason: {}
        f:regarding: {}
        f:reportingController: {}
        f:reportingInstance: {}
        f:type: {}
      manager: kube-scheduler
      operation: Update
      time: "2026-12-25T06:44:54Z"
    name: web-54f988cf97-fmk9s.18f46c2da6e602b2
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4330"
    uid: 4d3d6b08-927d-49fe-b0aa-92b8fc9c5ba9
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T06:44:55.407724Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-54f988cf97-fmk9s
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4332"
    uid: a2c92ef2-922e-431a-a9ac-f641d4aa9df7
  kind: Event
  lastTimestamp: null
  message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
    not found'
  metadata:
    creationTimestamp: "2026-12-25T06:44:55Z"
    managedFields:
    - apiVersion: events.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:action: {}
        f:eventTime: {}
        f:note: {}
        f:reason: {}
        f:regarding: {}
        f:reportingController: {}
        f:reportingInstance: {}
        f:series:
          .: {}
          f:count: {}
          f:lastObservedTime: {}
        f:type: {}
      manager: kube-scheduler
      operation: Update
      time: "2026-12-25T06:44:56Z"
    name: web-54f988cf97-fmk9s.18f46c2dd999b624
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4413"
    uid: 3d2ac458-30a9-4863-bf08-d77b39c93a1c
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  series:
    count: 2
    lastObservedTime: "2026-12-25T06:44:56.605142Z"
  source: {}
  type: Warning
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"annotations":{},"name":"data","namespace":"t-cases-missing-storage-class-rk9zz"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"1Mi"}},"storageClassName":"fast-ssd"}}'
    creationTimestamp: "2026-12-25T06:44:53Z"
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
      time: "2026-12-25T06:44:53Z"
    name: data
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4294"
    uid: 2ca8657d-bbf5-4c35-b988-c72bd065d74e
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:44:54Z"
    generateName: web-54f988cf97-
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f988cf97
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:generateName: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"1327413a-2402-4e10-9951-4c7d60e5941c"}: {}
        f:spec:
          f:containers:
            k:{"name":"app"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
          f:volumes:
            .: {}
            k:{"name":"data"}:
              .: {}
              f:name: {}
              f:persistentVolumeClaim:
                .: {}
                f:claimName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:44:54Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            .: {}
            k:{"type":"PodScheduled"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:message: {}
              f:observedGeneration: {}
              f:reason: {}
              f:status: {}
              f:type: {}
      manager: kube-scheduler
      operation: Update
      subresource: status
      time: "2026-12-25T06:44:54Z"
    name: web-54f988cf97-fmk9s
    namespace: t-cases-missing-storage-class-rk9zz
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-54f988cf97
      uid: 1327413a-2402-4e10-9951-4c7d60e5941c
    resourceVersion: "4332"
    uid: a2c92ef2-922e-431a-a9ac-f641d4aa9df7
  spec:
    containers:
    - image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: app
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8r9c4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 1
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data
    - name: kube-api-access-8r9c4
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:44:54Z"
      message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.
        not found'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"t-cases-missing-storage-class-rk9zz"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5001/testapp:v1","name":"app"}],"terminationGracePeriodSeconds":1,"volumes":[{"name":"data","persistentVolumeClaim":{"claimName":"data"}}]}}}}'
    creationTimestamp: "2026-12-25T06:44:54Z"
    generation: 1
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:conditions:
            .: {}
            k:{"type":"Available"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
            k:{"type":"Progressing"}:
              .: {}
              f:lastTransitionTime: {}
              f:lastUpdateTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
              f:type: {}
          f:observedGeneration: {}
          f:replicas: {}
          f:terminatingReplicas: {}
          f:unavailableReplicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:44:54Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          f:progressDeadlineSeconds: {}
          f:replicas: {}
          f:revisionHistoryLimit: {}
          f:selector: {}
          f:strategy:
            f:rollingUpdate:
              .: {}
              f:maxSurge: {}
              f:maxUnavailable: {}
            f:type: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
              f:volumes:
                .: {}
                k:{"name":"data"}:
                  .: {}
                  f:name: {}
                  f:persistentVolumeClaim:
                    .: {}
                    f:claimName: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:44:54Z"
    name: web
    namespace: t-cases-missing-storage-class-rk9zz
    resourceVersion: "4337"
    uid: f9bc49af-68a4-416c-822c-7fd2a62e5659
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:44:54Z"
      lastUpdateTime: "2026-12-25T06:44:54Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T06:44:54Z"
      lastUpdateTime: "2026-12-25T06:44:54Z"
      message: ReplicaSet "web-54f988cf97" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    terminatingReplicas: 0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T06:44:54Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 54f988cf97
    managedFields:
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:deployment.kubernetes.io/desired-replicas: {}
            f:deployment.kubernetes.io/max-replicas: {}
            f:deployment.kubernetes.io/revision: {}
          f:labels:
            .: {}
            f:app: {}
            f:pod-template-hash: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"f9bc49af-68a4-416c-822c-7fd2a62e5659"}: {}
        f:spec:
          f:replicas: {}
          f:selector: {}
          f:template:
            f:metadata:
              f:labels:
                .: {}
                f:app: {}
                f:pod-template-hash: {}
            f:spec:
              f:containers:
                k:{"name":"app"}:
                  .: {}
                  f:image: {}
                  f:imagePullPolicy: {}
                  f:name: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
              f:volumes:
                .: {}
                k:{"name":"data"}:
                  .: {}
                  f:name: {}
                  f:persistentVolumeClaim:
                    .: {}
                    f:claimName: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:44:54Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:replicas: {}
          f:terminatingReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:44:54Z"
    name: web-54f988cf97
    namespace: t-cases-missing-storage-class-rk9zz
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: f9bc49af-68a4-416c-822c-7fd2a62e5659
    resourceVersion: "4336"
    uid: 1327413a-2402-4e10-9951-4c7d60e5941c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 54f988cf97
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 54f988cf97
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: app
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: data
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
    terminatingReplicas: 0
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"annotations":{},"name":"t-cases-claim-awaits-consumer-z65qn"},"provisioner":"disk.example.com","volumeBindingMode":"WaitForFirstConsumer"}'
    creationTimestamp: "2026-12-25T06:44:56Z"
    managedFields:
    - apiVersion: storage.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:provisioner: {}
        f:reclaimPolicy: {}
        f:volumeBindingMode: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:44:56Z"
    name: t-cases-claim-awaits-consumer-z65qn
    resourceVersion: "4411"
    uid: 2953125f-a151-4ad2-a0e3-fd3f7e7278a9
  provisioner: disk.example.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"storage.k8s.io/v1","kind":"StorageClass","metadata":{"annotations":{},"name":"t-cases-provisioner-absent-jf9c7"},"provisioner":"disk.example.com","volumeBindingMode":"WaitForFirstConsumer"}'
    creationTimestamp: "2026-12-25T06:44:55Z"
    managedFields:
    - apiVersion: storage.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:provisioner: {}
        f:reclaimPolicy: {}
        f:volumeBindingMode: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:44:55Z"
    name: t-cases-provisioner-absent-jf9c7
    resourceVersion: "4359"
    uid: 3b6b3f29-03fa-4319-bc24-4dd57f644088
  provisioner: disk.example.com
  reclaimPolicy: Delete
  volumeBindingMode: WaitForFirstConsumer
question:
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: t-cases-missing-storage-class-rk9zz
  stallAfter: 2s
reads:
- kind: Deployment.apps
  name: web
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- about: 2ca8657d-bbf5-4c35-b988-c72bd065d74e
  kind: Event
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- about: a2c92ef2-922e-431a-a9ac-f641d4aa9df7
  kind: Event
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- kind: HorizontalPodAutoscaler.autoscaling
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- kind: PersistentVolumeClaim
  name: data
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- kind: Pod
  labels: app=web
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- kind: ReplicaSet.apps
  labels: app=web
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
- kind: Service
  namespace: t-cases-missing-storage-class-rk9zz
  outcome: Complete
  selects: app=web
- kind: StorageClass.storage.k8s.io
  outcome: Complete
time: "2026-12-25T06:44:58.751Z"
