# Recorded by test/cases with -update.
# want: Stalled Routed GatewayNotReady
# says: envoy
# Replay this with: kubectl landfall why --from FILE
apiVersion: snapshot.landfall.dev/v1
cluster: context landfall-sandbox (10.200.0.1:6443)
kind: Snapshot
objects:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:46:13Z"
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
            k:{"uid":"ef54b3d5-c0dc-4fd5-902d-7fc654dc4391"}: {}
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
      time: "2026-12-25T06:46:12Z"
    - apiVersion: v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:conditions:
            k:{"type":"ContainersReady"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:status: {}
              f:type: {}
            k:{"type":"Initialized"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:status: {}
              f:type: {}
            k:{"type":"PodReadyToStartContainers"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:status: {}
              f:type: {}
            k:{"type":"PodScheduled"}:
              f:observedGeneration: {}
            k:{"type":"Ready"}:
              .: {}
              f:lastProbeTime: {}
              f:lastTransitionTime: {}
              f:observedGeneration: {}
              f:status: {}
              f:type: {}
          f:containerStatuses: {}
          f:hostIP: {}
          f:hostIPs: {}
          f:observedGeneration: {}
          f:phase: {}
          f:podIP: {}
          f:podIPs:
            .: {}
            k:{"ip":"10.244.0.114"}:
              .: {}
              f:ip: {}
          f:resources: {}
          f:startTime: {}
      manager: kubelet
      operation: Update
      subresource: status
      time: "2026-12-25T06:46:20Z"
    name: web-59464d86f8-jn8tj
    namespace: t-ttproute-missing-gateway-class-m6qn4
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-59464d86f8
      uid: ef54b3d5-c0dc-4fd5-902d-7fc654dc4391
    resourceVersion: "6060"
    uid: c50e885f-eb05-47c0-9747-3983a26cd202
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
        name: kube-api-access-d8jfb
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
    - name: kube-api-access-d8jfb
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
      lastTransitionTime: "2026-12-25T06:46:16Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:46:14Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:46:17Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:46:17Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:46:13Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://05d7cfca5e3d4477e0ce25067b152d92db8a729a4703ad445be3c737e3f54a97
      image: localhost:5001/testapp:v1
      imageID: localhost:5001/testapp@sha256:3a5731118b808b08f6ad29227cdc3f54df43082ca6ed5425fd23eb0cd809b7f6
      lastState: {}
      name: app
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:46:17Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 65532
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-d8jfb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.114
    podIPs:
    - ip: 10.244.0.114
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T06:46:14Z"
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"web","namespace":"t-ttproute-missing-gateway-class-m6qn4"},"spec":{"ports":[{"port":80,"targetPort":8080}],"selector":{"app":"web"}}}'
    creationTimestamp: "2026-12-25T06:46:13Z"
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
      time: "2026-12-25T06:46:13Z"
    name: web
    namespace: t-ttproute-missing-gateway-class-m6qn4
    resourceVersion: "5912"
    uid: e11b4fc8-f3d9-4a2c-b03b-2c62da1a15c7
  spec:
    clusterIP: 10.96.150.141
    clusterIPs:
    - 10.96.150.141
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
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"t-ttproute-missing-gateway-class-m6qn4"},"spec":{"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5001/testapp:v1","name":"app","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}'
    creationTimestamp: "2026-12-25T06:46:12Z"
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
      time: "2026-12-25T06:46:12Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            f:deployment.kubernetes.io/revision: {}
        f:status:
          f:availableReplicas: {}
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
          f:readyReplicas: {}
          f:replicas: {}
          f:terminatingReplicas: {}
          f:updatedReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:46:21Z"
    name: web
    namespace: t-ttproute-missing-gateway-class-m6qn4
    resourceVersion: "6076"
    uid: b583df45-3909-4c4a-8a25-d7cf03567620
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
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T06:46:21Z"
      lastUpdateTime: "2026-12-25T06:46:21Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T06:46:12Z"
      lastUpdateTime: "2026-12-25T06:46:21Z"
      message: ReplicaSet "web-59464d86f8" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    terminatingReplicas: 0
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T06:46:12Z"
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
            k:{"uid":"b583df45-3909-4c4a-8a25-d7cf03567620"}: {}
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
      time: "2026-12-25T06:46:12Z"
    - apiVersion: apps/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:status:
          f:availableReplicas: {}
          f:fullyLabeledReplicas: {}
          f:observedGeneration: {}
          f:readyReplicas: {}
          f:replicas: {}
          f:terminatingReplicas: {}
      manager: kube-controller-manager
      operation: Update
      subresource: status
      time: "2026-12-25T06:46:21Z"
    name: web-59464d86f8
    namespace: t-ttproute-missing-gateway-class-m6qn4
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: b583df45-3909-4c4a-8a25-d7cf03567620
    resourceVersion: "6068"
    uid: ef54b3d5-c0dc-4fd5-902d-7fc654dc4391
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
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    terminatingReplicas: 0
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.0.114
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: sandbox
    targetRef:
      kind: Pod
      name: web-59464d86f8-jn8tj
      namespace: t-ttproute-missing-gateway-class-m6qn4
      uid: c50e885f-eb05-47c0-9747-3983a26cd202
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:46:17Z"
    creationTimestamp: "2026-12-25T06:46:13Z"
    generateName: web-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    managedFields:
    - apiVersion: discovery.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:addressType: {}
        f:endpoints: {}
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
            k:{"uid":"e11b4fc8-f3d9-4a2c-b03b-2c62da1a15c7"}: {}
        f:ports: {}
      manager: kube-controller-manager
      operation: Update
      time: "2026-12-25T06:46:21Z"
    name: web-dws6j
    namespace: t-ttproute-missing-gateway-class-m6qn4
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: e11b4fc8-f3d9-4a2c-b03b-2c62da1a15c7
    resourceVersion: "6067"
    uid: 4e2fbe3b-9e3e-4734-9817-5c644f5804a7
  ports:
  - name: ""
    port: 8080
    protocol: TCP
- apiVersion: gateway.networking.k8s.io/v1
  kind: Gateway
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"Gateway","metadata":{"annotations":{},"name":"edge","namespace":"t-ttproute-missing-gateway-class-m6qn4"},"spec":{"gatewayClassName":"envoy","listeners":[{"name":"http","port":80,"protocol":"HTTP"}]}}'
    creationTimestamp: "2026-12-25T06:46:13Z"
    generation: 1
    managedFields:
    - apiVersion: gateway.networking.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:gatewayClassName: {}
          f:listeners:
            .: {}
            k:{"name":"http"}:
              .: {}
              f:allowedRoutes:
                .: {}
                f:namespaces:
                  .: {}
                  f:from: {}
              f:name: {}
              f:port: {}
              f:protocol: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:46:13Z"
    name: edge
    namespace: t-ttproute-missing-gateway-class-m6qn4
    resourceVersion: "5941"
    uid: 571c005c-6e22-498c-92ab-9d2614b36b64
  spec:
    gatewayClassName: envoy
    listeners:
    - allowedRoutes:
        namespaces:
          from: Same
      name: http
      port: 80
      protocol: HTTP
  status:
    conditions:
    - lastTransitionTime: "1970-01-01T00:00:00Z"
      message: Waiting for controller
      reason: Pending
      status: Unknown
      type: Accepted
    - lastTransitionTime: "1970-01-01T00:00:00Z"
      message: Waiting for controller
      reason: Pending
      status: Unknown
      type: Programmed
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{},"name":"web","namespace":"t-ttproute-missing-gateway-class-m6qn4"},"spec":{"parentRefs":[{"name":"edge"}],"rules":[{"backendRefs":[{"name":"web","port":80}]}]}}'
    creationTimestamp: "2026-12-25T06:46:13Z"
    generation: 1
    managedFields:
    - apiVersion: gateway.networking.k8s.io/v1
      fieldsType: FieldsV1
      fieldsV1:
        f:metadata:
          f:annotations:
            .: {}
            f:kubectl.kubernetes.io/last-applied-configuration: {}
        f:spec:
          .: {}
          f:parentRefs: {}
          f:rules: {}
      manager: kubectl-client-side-apply
      operation: Update
      time: "2026-12-25T06:46:13Z"
    name: web
    namespace: t-ttproute-missing-gateway-class-m6qn4
    resourceVersion: "5936"
    uid: 11e447ed-ff03-4a14-9832-0e13fff511f9
  spec:
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: edge
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: web
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
  status:
    parents: null
question:
  objects:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: t-ttproute-missing-gateway-class-m6qn4
  stallAfter: 2s
reads:
- kind: Deployment.apps
  name: web
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: EndpointSlice.discovery.k8s.io
  labels: kubernetes.io/service-name=web
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: Gateway.gateway.networking.k8s.io
  name: edge
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: GatewayClass.gateway.networking.k8s.io
  name: envoy
  outcome: Complete
- kind: HTTPRoute.gateway.networking.k8s.io
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: HorizontalPodAutoscaler.autoscaling
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: Ingress.networking.k8s.io
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: NetworkPolicy.networking.k8s.io
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: Pod
  labels: app=web
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: ReplicaSet.apps
  labels: app=web
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
- kind: Service
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
  selects: app=web
- kind: Service
  name: web
  namespace: t-ttproute-missing-gateway-class-m6qn4
  outcome: Complete
time: "2026-12-25T06:46:24.267Z"
