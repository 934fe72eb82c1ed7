# Recorded by test/cases with -update.
# want: Stalled Routed BackendPortNotFound
# says: 8080
# says: only 80
# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context landfall-sandbox (10.200.0.1:6443)
kind: Snapshot
objects:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:45:36.096969Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-59464d86f8-bfgjh
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5342"
    uid: e301db50-6428-41be-ba73-dcfdba626e26
  kind: Event
  lastTimestamp: null
  message: Successfully assigned t-cases-ingress-wrong-port-zjv5q/web-59464d86f8-bfgjh
    to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:45:36Z"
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
      time: "2026-12-25T06:45:36Z"
    name: web-59464d86f8-bfgjh.18f46c3752de787c
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5363"
    uid: 473c773a-8b95-426e-b05f-0f5d14ce8fdc
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:45:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: web-59464d86f8-bfgjh
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5353"
    uid: e301db50-6428-41be-ba73-dcfdba626e26
  kind: Event
  lastTimestamp: "2026-12-25T06:45:39Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:45:41Z"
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
        f:reportingInstance: {}
        f:source:
          f:component: {}
          f:host: {}
        f:type: {}
      manager: kubelet
      operation: Update
      time: "2026-12-25T06:45:41Z"
    name: web-59464d86f8-bfgjh.18f46c38023b0507
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5450"
    uid: 666aeb8e-f6fe-4a21-b6f1-d4d152d2207c
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:45:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: web-59464d86f8-bfgjh
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5353"
    uid: e301db50-6428-41be-ba73-dcfdba626e26
  kind: Event
  lastTimestamp: "2026-12-25T06:45:39Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T06:45:41Z"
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
        f:reportingInstance: {}
        f:source:
          f:component: {}
          f:host: {}
        f:type: {}
      manager: kubelet
      operation: Update
      time: "2026-12-25T06:45:41Z"
    name: web-59464d86f8-bfgjh.18f46c381009a0b6
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5455"
    uid: 55680f8a-5d82-46a9-b675-d9b721ba745f
  reason: Created
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:45:39Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{app}
    kind: Pod
    name: web-59464d86f8-bfgjh
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5353"
    uid: e301db50-6428-41be-ba73-dcfdba626e26
  kind: Event
  lastTimestamp: "2026-12-25T06:45:39Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T06:45:41Z"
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
        f:reportingInstance: {}
        f:source:
          f:component: {}
          f:host: {}
        f:type: {}
      manager: kubelet
      operation: Update
      time: "2026-12-25T06:45:41Z"
    name: web-59464d86f8-bfgjh.18f46c383361a68f
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5463"
    uid: 9f15cad8-ca76-4e30-958b-334422340c48
  reason: Started
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
      volumes.kubernetes.io/controller-managed-attach-detach: "true"
    creationTimestamp: "2026-12-25T06:42:51Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: sandbox
      kubernetes.io/os: linux
    managedFields:
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:volumes.kubernetes.io/controller-managed-attach-detach: {}
          f:labels:
            .: {}
            f:beta.kubernetes.io/arch: {}
            f:beta.kubernetes.io/os: {}
            f:kubernetes.io/arch: {}
            f:kubernetes.io/hostname: {}
            f:kubernetes.io/os: {}
      manager: kubelet
      operation: Update
      time: "2026-12-25T06:42:51Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:node.alpha.kubernetes.io/ttl: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:42:52Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"DiskPressure"}:
              f:lastHeartbeatTime: {}
            k:{"type":"MemoryPressure"}:
              f:lastHeartbeatTime: {}
            k:{"type":"PIDPressure"}:
              f:lastHeartbeatTime: {}
            k:{"type":"Ready"}:
              f:lastHeartbeatTime: {}
              f:message: {}
              f:reason: {}
              f:status: {}
          f:images: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T06:44:23Z"
    name: sandbox
    resourceVersion: "3401"
    uid: b9bfe2ba-e9e8-49fa-b1f6-f79e115eaab9
  spec: {}
  status:
    addresses:
    - address: 10.200.0.1
      type: InternalIP
    - address: sandbox
      type: Hostname
    allocatable:
      cpu: "2"
      ephemeral-storage: "270500745216"
      hugepages-1Gi: "0"
      hugepages-2Mi: "0"
      memory: 24578788Ki
      pods: "250"
    capacity:
      cpu: "2"
      ephemeral-storage: "270553174016"
      hugepages-1Gi: "0"
      hugepages-2Mi: "0"
      memory: 24681188Ki
      pods: "250"
    conditions:
    - lastHeartbeatTime: "2026-12-25T06:44:23Z"
      lastTransitionTime: "2026-12-25T06:42:51Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T06:44:23Z"
      lastTransitionTime: "2026-12-25T06:42:51Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T06:44:23Z"
      lastTransitionTime: "2026-12-25T06:42:51Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T06:44:23Z"
      lastTransitionTime: "2026-12-25T06:42:51Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    declaredFeatures:
    - ExtendWebSocketsToKubelet
    - InPlacePodLevelResourcesVerticalScaling
    - InPlacePodVerticalScalingInitContainers
    - RestartAllContainersOnContainerExits
    features:
      supplementalGroupsPolicy: true
    images:
    - names:
      - localhost:5001/sandbox/coredns@sha256:36cdaf88c477b562024cbb0fd6b2a3a6c4627d2b2f316cc33332dca87f86ad38
      - localhost:5001/sandbox/coredns:latest
      sizeBytes: 55651506
    - names:
      - localhost:5001/landfall-manager@sha256:2a6b2f17df04a69ba4ed19b1d54973741a22fef58f8c657612a5ff82fe21294f
      - localhost:5001/landfall-manager:2a6b2f17df04
      sizeBytes: 38284475
    - names:
      - localhost:5001/testapp@sha256:3a5731118b808b08f6ad29227cdc3f54df43082ca6ed5425fd23eb0cd809b7f6
      - localhost:5001/testapp:v1
      sizeBytes: 3142305
    - names:
      - localhost:5001/testapp@sha256:7b86148d15841295c0e6bced0b73cc1c188b40e3fd3c1f3950bf46e9ec493391
      - localhost:5001/testapp:v2
      sizeBytes: 3142305
    - names:
      - localhost:5001/sandbox/pause@sha256:f240c184a30c0f6fa26a99eb72959a70c3c497dbff88adc398ec270fcf211554
      - localhost:5001/sandbox/pause:latest
      sizeBytes: 1440943
    nodeInfo:
      architecture: amd64
      bootID: b7d1c7f0-ae5a-48b3-8a72-4991eddd3ad7
      containerRuntimeVersion: containerd://2.4.2+unknown
      kernelVersion: 7.3.0-fc-v793
      kubeProxyVersion: ""
      kubeletVersion: v1.37.2
      machineID: 3d1219c7c4c5404aaa1f6d2a48adfda4
      operatingSystem: linux
      osImage: Debian GNU/Linux 12 (bookworm)
      runningInUserNamespace: false
      systemUUID: 3d1219c7c4c5404aaa1f6d2a48adfda4
    runtimeHandlers:
    - features:
        recursiveReadOnlyMounts: true
        userNamespaces: false
      name: ""
    - features:
        recursiveReadOnlyMounts: true
        userNamespaces: false
      name: runc
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:45:35Z"
    generateName: web-59464d86f8-
    generation: 1
    labels:
      app: web
      pod-template-hash: 59464d86f8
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
            k:{"uid":"beabd152-ce5d-4208-abaf-388191b2e728"}: {}
        f:spec:
          f:containers:
            k:{"name":"app"}:
              .: {}
              f:image: {}
              f:imagePullPolicy: {}
              f:name: {}
              f:ports:
                .: {}
                k:{"containerPort":8080,"protocol":"TCP"}:
                  .: {}
                  f:containerPort: {}
                  f:name: {}
                  f:protocol: {}
              f:resources: {}
              f:terminationMessagePath: {}
              f:terminationMessagePolicy: {}
          f:dnsPolicy: {}
          f:enableServiceLinks: {}
          f:restartPolicy: {}
          f:schedulerName: {}
          f:securityContext: {}
          f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:45:34Z"
    name: web-59464d86f8-bfgjh
    namespace: t-cases-ingress-wrong-port-zjv5q
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-59464d86f8
      uid: beabd152-ce5d-4208-abaf-388191b2e728
    resourceVersion: "5353"
    uid: e301db50-6428-41be-ba73-dcfdba626e26
  spec:
    containers:
    - image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: app
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mn5p5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: sandbox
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
    - name: kube-api-access-mn5p5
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
      lastTransitionTime: "2026-12-25T06:45:35Z"
      status: "True"
      type: PodScheduled
    phase: Pending
    qosClass: BestEffort
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"web","namespace":"t-cases-ingress-wrong-port-zjv5q"},"spec":{"ports":[{"port":80,"targetPort":8080}],"selector":{"app":"web"}}}'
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
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5358"
    uid: 04e43fbe-8020-4b0e-ac04-f3b2b901188f
  spec:
    clusterIP: 10.96.158.196
    clusterIPs:
    - 10.96.158.196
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
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"t-cases-ingress-wrong-port-zjv5q"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5001/testapp:v1","name":"app","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}'
    creationTimestamp: "2026-12-25T06:45:33Z"
    generation: 1
    managedFields:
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
                  f:ports:
                    .: {}
                    k:{"containerPort":8080,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:45:33Z"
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
      time: "2026-12-25T06:45:37Z"
    name: web
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5373"
    uid: 917c4f06-581b-42de-b6e2-ae9deb23a576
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
          ports:
          - containerPort: 8080
            name: http
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T06:45:35Z"
      lastUpdateTime: "2026-12-25T06:45:35Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T06:45:34Z"
      lastUpdateTime: "2026-12-25T06:45:36Z"
      message: ReplicaSet "web-59464d86f8" is progressing.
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
    creationTimestamp: "2026-12-25T06:45:34Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 59464d86f8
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
            k:{"uid":"917c4f06-581b-42de-b6e2-ae9deb23a576"}: {}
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
                  f:ports:
                    .: {}
                    k:{"containerPort":8080,"protocol":"TCP"}:
                      .: {}
                      f:containerPort: {}
                      f:name: {}
                      f:protocol: {}
                  f:resources: {}
                  f:terminationMessagePath: {}
                  f:terminationMessagePolicy: {}
              f:dnsPolicy: {}
              f:restartPolicy: {}
              f:schedulerName: {}
              f:securityContext: {}
              f:terminationGracePeriodSeconds: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:45:34Z"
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
      time: "2026-12-25T06:45:36Z"
    name: web-59464d86f8
    namespace: t-cases-ingress-wrong-port-zjv5q
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 917c4f06-581b-42de-b6e2-ae9deb23a576
    resourceVersion: "5365"
    uid: beabd152-ce5d-4208-abaf-388191b2e728
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 59464d86f8
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 59464d86f8
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: app
          ports:
          - containerPort: 8080
            name: http
            protocol: TCP
          resources: {}
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 1
  status:
    fullyLabeledReplicas: 1
    observedGeneration: 1
    replicas: 1
    terminatingReplicas: 0
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints: null
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:45:35Z"
    creationTimestamp: "2026-12-25T06:45:36Z"
    generateName: web-
    generation: 1
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    managedFields:
    - apiVersion: discovery.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:addressType: {}
        f:metadata:
          f:annotations:
            .: {}
            f:endpoints.kubernetes.io/last-change-trigger-time: {}
          f:generateName: {}
          f:labels:
            .: {}
            f:endpointslice.kubernetes.io/managed-by: {}
            f:kubernetes.io/service-name: {}
          f:ownerReferences:
            .: {}
            k:{"uid":"04e43fbe-8020-4b0e-ac04-f3b2b901188f"}: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:45:36Z"
    name: web-sfm54
    namespace: t-cases-ingress-wrong-port-zjv5q
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: 04e43fbe-8020-4b0e-ac04-f3b2b901188f
    resourceVersion: "5371"
    uid: b02f0e36-3720-4e24-902d-f9e2f82aac9a
  ports: null
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{},"name":"web","namespace":"t-cases-ingress-wrong-port-zjv5q"},"spec":{"defaultBackend":{"service":{"name":"web","port":{"number":8080}}}}}'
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
    namespace: t-cases-ingress-wrong-port-zjv5q
    resourceVersion: "5385"
    uid: 507ea254-0608-4788-bfc6-17058b791d54
  spec:
    defaultBackend:
      service:
        name: web
        port:
          number: 8080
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
    namespace: t-cases-ingress-wrong-port-zjv5q
  stallAfter: 2s
reads:
- kind: Deployment.apps
  name: web
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- kind: EndpointSlice.discovery.k8s.io
  labels: kubernetes.io/service-name=web
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- about: 507ea254-0608-4788-bfc6-17058b791d54
  kind: Event
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- about: e301db50-6428-41be-ba73-dcfdba626e26
  kind: Event
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- kind: Ingress.networking.k8s.io
  name: web
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- kind: IngressClass.networking.k8s.io
  outcome: Complete
- kind: Node
  name: sandbox
  outcome: Complete
- kind: Pod
  labels: app=web
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- kind: ReplicaSet.apps
  labels: app=web
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- kind: ReplicaSet.apps
  name: web-59464d86f8
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
- kind: Service
  name: web
  namespace: t-cases-ingress-wrong-port-zjv5q
  outcome: Complete
time: "2026-12-25T06:45:45.056Z"
