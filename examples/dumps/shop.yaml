# A broken namespace, saved from the sandbox with kubectl get -o yaml. Try:
#   kubectl landfall why --from examples/dumps/shop.yaml
apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"cart","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"cart"}},"template":{"metadata":{"labels":{"app":"cart"}},"spec":{"containers":[{"image":"localhost:5001/testapp:v1","name":"cart","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-25T06:34:17Z"
    generation: 1
    name: cart
    namespace: shop
    resourceVersion: "14712"
    uid: 6626136c-b4d1-40b4-bbf0-e69780666178
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cart
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cart
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: cart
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
    - lastTransitionTime: "2026-12-25T06:34:24Z"
      lastUpdateTime: "2026-12-25T06:34:24Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T06:34:18Z"
      lastUpdateTime: "2026-12-25T06:34:24Z"
      message: ReplicaSet "cart-7d857958c5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    terminatingReplicas: 0
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"payments","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"payments"}},"template":{"metadata":{"labels":{"app":"payments"}},"spec":{"containers":[{"args":["-exit=1","-print=fatal: cannot reach the ledger: connection refused"],"image":"localhost:5001/testapp:v1","name":"payments","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-25T06:34:19Z"
    generation: 1
    name: payments
    namespace: shop
    resourceVersion: "19485"
    uid: 1234e817-617c-4661-a68b-35895505da48
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: payments
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: payments
      spec:
        containers:
        - args:
          - -exit=1
          - '-print=fatal: cannot reach the ledger: connection refused'
          image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: payments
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
    - lastTransitionTime: "2026-12-25T06:34:19Z"
      lastUpdateTime: "2026-12-25T06:35:03Z"
      message: ReplicaSet "payments-6c977d5d74" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T06:37:27Z"
      lastUpdateTime: "2026-12-25T06:37:27Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    replicas: 1
    terminatingReplicas: 0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"search","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"search"}},"template":{"metadata":{"labels":{"app":"search"}},"spec":{"containers":[{"image":"localhost:5001/testapp:v1","name":"search","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-25T06:34:18Z"
    generation: 1
    name: search
    namespace: shop
    resourceVersion: "14545"
    uid: edb8f141-b192-4c01-88d8-6e309ebc4392
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: search
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: search
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: search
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
    - lastTransitionTime: "2026-12-25T06:34:22Z"
      lastUpdateTime: "2026-12-25T06:34:22Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T06:34:18Z"
      lastUpdateTime: "2026-12-25T06:34:22Z"
      message: ReplicaSet "search-6445554655" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    terminatingReplicas: 0
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "2"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"replicas":2,"selector":{"matchLabels":{"app":"web"}},"template":{"metadata":{"labels":{"app":"web"}},"spec":{"containers":[{"image":"localhost:5001/testapp:v1","name":"web","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-25T06:34:16Z"
    generation: 2
    name: web
    namespace: shop
    resourceVersion: "14715"
    uid: c794c585-24a9-4219-9631-147bede1db95
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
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
        - image: localhost:5001/testapp:v3
          imagePullPolicy: IfNotPresent
          name: web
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
    availableReplicas: 2
    conditions:
    - lastTransitionTime: "2026-12-25T06:34:24Z"
      lastUpdateTime: "2026-12-25T06:34:24Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T06:34:17Z"
      lastUpdateTime: "2026-12-25T06:34:24Z"
      message: ReplicaSet "web-6897cc9499" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 2
    readyReplicas: 2
    replicas: 3
    terminatingReplicas: 0
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{},"name":"worker","namespace":"shop"},"spec":{"replicas":1,"selector":{"matchLabels":{"app":"worker"}},"template":{"metadata":{"labels":{"app":"worker"}},"spec":{"containers":[{"env":[{"name":"DB_URL","valueFrom":{"configMapKeyRef":{"key":"DB_URL","name":"database"}}}],"image":"localhost:5001/testapp:v1","name":"worker","ports":[{"containerPort":8080,"name":"http"}]}],"terminationGracePeriodSeconds":1}}}}
    creationTimestamp: "2026-12-25T06:34:19Z"
    generation: 1
    name: worker
    namespace: shop
    resourceVersion: "14317"
    uid: bbcf5300-3c9b-4376-8068-533b2bebed4e
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: worker
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: worker
      spec:
        containers:
        - env:
          - name: DB_URL
            valueFrom:
              configMapKeyRef:
                key: DB_URL
                name: database
          image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: worker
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
    - lastTransitionTime: "2026-12-25T06:34:19Z"
      lastUpdateTime: "2026-12-25T06:34:19Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T06:34:19Z"
      lastUpdateTime: "2026-12-25T06:34:19Z"
      message: ReplicaSet "worker-7446ff8cd4" is progressing.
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
    creationTimestamp: "2026-12-25T06:34:18Z"
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7d857958c5
    name: cart-7d857958c5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cart
      uid: 6626136c-b4d1-40b4-bbf0-e69780666178
    resourceVersion: "14708"
    uid: 10479efd-122e-4c02-ac84-2117548ba049
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cart
        pod-template-hash: 7d857958c5
    template:
      metadata:
        labels:
          app: cart
          pod-template-hash: 7d857958c5
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: cart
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T06:34:19Z"
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6c977d5d74
    name: payments-6c977d5d74
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: payments
      uid: 1234e817-617c-4661-a68b-35895505da48
    resourceVersion: "19484"
    uid: c5312633-8b86-4d1c-98cc-81e4717042ce
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: payments
        pod-template-hash: 6c977d5d74
    template:
      metadata:
        labels:
          app: payments
          pod-template-hash: 6c977d5d74
      spec:
        containers:
        - args:
          - -exit=1
          - '-print=fatal: cannot reach the ledger: connection refused'
          image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: payments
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T06:34:18Z"
    generation: 1
    labels:
      app: search
      pod-template-hash: "6445554655"
    name: search-6445554655
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: search
      uid: edb8f141-b192-4c01-88d8-6e309ebc4392
    resourceVersion: "14536"
    uid: b7f8e1cf-7ef1-48d7-933d-35e5e73958dc
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: search
        pod-template-hash: "6445554655"
    template:
      metadata:
        labels:
          app: search
          pod-template-hash: "6445554655"
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: search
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "2"
    creationTimestamp: "2026-12-25T06:34:24Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 6897cc9499
    name: web-6897cc9499
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c794c585-24a9-4219-9631-147bede1db95
    resourceVersion: "14701"
    uid: 8d954a33-9d07-484b-b7bd-b77dccc793d1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 6897cc9499
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 6897cc9499
      spec:
        containers:
        - image: localhost:5001/testapp:v3
          imagePullPolicy: IfNotPresent
          name: web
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
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T06:34:16Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 74cdfb67d5
    name: web-74cdfb67d5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c794c585-24a9-4219-9631-147bede1db95
    resourceVersion: "14652"
    uid: d5141a19-67f0-412a-82bf-c3c560146169
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: web
        pod-template-hash: 74cdfb67d5
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 74cdfb67d5
      spec:
        containers:
        - image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: web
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
    availableReplicas: 2
    fullyLabeledReplicas: 2
    observedGeneration: 1
    readyReplicas: 2
    replicas: 2
    terminatingReplicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T06:34:19Z"
    generation: 1
    labels:
      app: worker
      pod-template-hash: 7446ff8cd4
    name: worker-7446ff8cd4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: worker
      uid: bbcf5300-3c9b-4376-8068-533b2bebed4e
    resourceVersion: "14277"
    uid: 7757b315-4ccf-4d20-83ff-01d59ca8902a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: worker
        pod-template-hash: 7446ff8cd4
    template:
      metadata:
        labels:
          app: worker
          pod-template-hash: 7446ff8cd4
      spec:
        containers:
        - env:
          - name: DB_URL
            valueFrom:
              configMapKeyRef:
                key: DB_URL
                name: database
          image: localhost:5001/testapp:v1
          imagePullPolicy: IfNotPresent
          name: worker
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
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    generateName: cart-7d857958c5-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 7d857958c5
    name: cart-7d857958c5-xvhsz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-7d857958c5
      uid: 10479efd-122e-4c02-ac84-2117548ba049
    resourceVersion: "19034"
    uid: 32db90e7-c2bd-4236-86ff-442b0912b457
  spec:
    containers:
    - image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: cart
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mltzs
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
    - name: kube-api-access-mltzs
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
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:18Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:18Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://577db42636fad0ef2707e79f407b04dd74c4ff911e62d28507587a63f9c09d62
      image: localhost:5001/testapp:v1
      imageID: localhost:5001/testapp@sha256:bb4b9ad8fa504ed490d63dc253351d7866d91ab306022ba9122d25079c19a3b1
      lastState: {}
      name: cart
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:34:20Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 65532
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-mltzs
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.213
    podIPs:
    - ip: 10.244.0.213
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T06:34:18Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    generateName: payments-6c977d5d74-
    generation: 1
    labels:
      app: payments
      pod-template-hash: 6c977d5d74
    name: payments-6c977d5d74-lfgf4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: payments-6c977d5d74
      uid: c5312633-8b86-4d1c-98cc-81e4717042ce
    resourceVersion: "19483"
    uid: 1d69eaf6-9261-46da-95df-8d4e9b0a65c6
  spec:
    containers:
    - args:
      - -exit=1
      - '-print=fatal: cannot reach the ledger: connection refused'
      image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: payments
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8wk78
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
    - name: kube-api-access-8wk78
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
      lastTransitionTime: "2026-12-25T06:34:22Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:37:27Z"
      message: 'containers with unready status: [payments]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:37:27Z"
      message: 'containers with unready status: [payments]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://f4fd2a8670e243d41a39d67e2f1cc8488e8598cc7333de3c602ffeb9a68376a5
      image: localhost:5001/testapp:v1
      imageID: localhost:5001/testapp@sha256:3a5731118b808b08f6ad29227cdc3f54df43082ca6ed5425fd23eb0cd809b7f6
      lastState:
        terminated:
          containerID: containerd://906f41e978334a0e1c9359c098a791657bf9097f140424626a196ce428cc4e39
          exitCode: 1
          finishedAt: "2026-12-25T06:35:57Z"
          reason: Error
          startedAt: "2026-12-25T06:35:57Z"
      name: payments
      ready: false
      resources: {}
      restartCount: 5
      started: false
      state:
        terminated:
          containerID: containerd://f4fd2a8670e243d41a39d67e2f1cc8488e8598cc7333de3c602ffeb9a68376a5
          exitCode: 1
          finishedAt: "2026-12-25T06:37:26Z"
          reason: Error
          startedAt: "2026-12-25T06:37:26Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 65532
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8wk78
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.221
    podIPs:
    - ip: 10.244.0.221
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T06:34:20Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    generateName: search-6445554655-
    generation: 1
    labels:
      app: search
      pod-template-hash: "6445554655"
    name: search-6445554655-677k8
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: search-6445554655
      uid: b7f8e1cf-7ef1-48d7-933d-35e5e73958dc
    resourceVersion: "19040"
    uid: 84f639dd-7354-452e-bcc3-394098ae454f
  spec:
    containers:
    - image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: search
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zm6td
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
    - name: kube-api-access-zm6td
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
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:20Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://efb277454137b12aeec94931d7ca82d3f8071d8e9be846920cfb4848952b1459
      image: localhost:5001/testapp:v1
      imageID: localhost:5001/testapp@sha256:bb4b9ad8fa504ed490d63dc253351d7866d91ab306022ba9122d25079c19a3b1
      lastState: {}
      name: search
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:34:20Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 65532
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zm6td
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.214
    podIPs:
    - ip: 10.244.0.214
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T06:34:19Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:24Z"
    generateName: web-6897cc9499-
    generation: 1
    labels:
      app: web
      pod-template-hash: 6897cc9499
    name: web-6897cc9499-mqwqk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-6897cc9499
      uid: 8d954a33-9d07-484b-b7bd-b77dccc793d1
    resourceVersion: "19400"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  spec:
    containers:
    - image: localhost:5001/testapp:v3
      imagePullPolicy: IfNotPresent
      name: web
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sstjl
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
    - name: kube-api-access-sstjl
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
      lastTransitionTime: "2026-12-25T06:34:26Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:24Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:24Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:24Z"
      message: 'containers with unready status: [web]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:24Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: localhost:5001/testapp:v3
      imageID: ""
      lastState: {}
      name: web
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: 'Back-off pulling image "localhost:5001/testapp:v3": ErrImagePull:
            rpc error: code = NotFound desc = failed to pull and unpack image "localhost:5001/testapp:v3":
            failed to resolve reference "localhost:5001/testapp:v3": localhost:5001/testapp:v3:
            not found'
          reason: ImagePullBackOff
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-sstjl
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.228
    podIPs:
    - ip: 10.244.0.228
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T06:34:24Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:17Z"
    generateName: web-74cdfb67d5-
    generation: 1
    labels:
      app: web
      pod-template-hash: 74cdfb67d5
    name: web-74cdfb67d5-kkjpv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-74cdfb67d5
      uid: d5141a19-67f0-412a-82bf-c3c560146169
    resourceVersion: "19151"
    uid: 6725cf9a-e242-4de8-b732-3a4762d11508
  spec:
    containers:
    - image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: web
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xsqjx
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
    - name: kube-api-access-xsqjx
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
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:18Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:18Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://cf5d1d81faf9c2564f47fbbc8229e67088912bcc1b22f83696020050a4c9625f
      image: localhost:5001/testapp:v1
      imageID: localhost:5001/testapp@sha256:bb4b9ad8fa504ed490d63dc253351d7866d91ab306022ba9122d25079c19a3b1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:34:19Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 65532
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xsqjx
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.212
    podIPs:
    - ip: 10.244.0.212
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T06:34:18Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:17Z"
    generateName: web-74cdfb67d5-
    generation: 1
    labels:
      app: web
      pod-template-hash: 74cdfb67d5
    name: web-74cdfb67d5-sh7rn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-74cdfb67d5
      uid: d5141a19-67f0-412a-82bf-c3c560146169
    resourceVersion: "19065"
    uid: bac94667-3a49-4560-b0ee-16dfdf6d6c42
  spec:
    containers:
    - image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: web
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-snsmz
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
    - name: kube-api-access-snsmz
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
      lastTransitionTime: "2026-12-25T06:34:18Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:17Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:17Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: containerd://22866b69dbb18ae389dd7b8279349cfbc8f88e6d69a00a2383eabc9de96582ea
      image: localhost:5001/testapp:v1
      imageID: localhost:5001/testapp@sha256:bb4b9ad8fa504ed490d63dc253351d7866d91ab306022ba9122d25079c19a3b1
      lastState: {}
      name: web
      ready: true
      resources: {}
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T06:34:19Z"
      user:
        linux:
          gid: 0
          supplementalGroups:
          - 0
          uid: 65532
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-snsmz
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Running
    podIP: 10.244.0.211
    podIPs:
    - ip: 10.244.0.211
    qosClass: BestEffort
    resources:
      limits:
        memory: 9007199254740988Ki
    startTime: "2026-12-25T06:34:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    generateName: worker-7446ff8cd4-
    generation: 1
    labels:
      app: worker
      pod-template-hash: 7446ff8cd4
    name: worker-7446ff8cd4-n8dnn
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: worker-7446ff8cd4
      uid: 7757b315-4ccf-4d20-83ff-01d59ca8902a
    resourceVersion: "14547"
    uid: f315c5c5-60c1-4404-915e-b034d6d22855
  spec:
    containers:
    - env:
      - name: DB_URL
        valueFrom:
          configMapKeyRef:
            key: DB_URL
            name: database
      image: localhost:5001/testapp:v1
      imagePullPolicy: IfNotPresent
      name: worker
      ports:
      - containerPort: 8080
        name: http
        protocol: TCP
      resources: {}
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-45qwb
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
    - name: kube-api-access-45qwb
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
      lastTransitionTime: "2026-12-25T06:34:21Z"
      observedGeneration: 1
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      message: 'containers with unready status: [worker]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      message: 'containers with unready status: [worker]'
      observedGeneration: 1
      reason: ContainersNotReady
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T06:34:19Z"
      observedGeneration: 1
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: localhost:5001/testapp:v1
      imageID: ""
      lastState: {}
      name: worker
      ready: false
      restartCount: 0
      started: false
      state:
        waiting:
          message: couldn't find key DB_URL in ConfigMap shop/database
          reason: CreateContainerConfigError
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-45qwb
        readOnly: true
        recursiveReadOnly: Disabled
    hostIP: 10.200.0.1
    hostIPs:
    - ip: 10.200.0.1
    observedGeneration: 1
    phase: Pending
    podIP: 10.244.0.215
    podIPs:
    - ip: 10.244.0.215
    qosClass: BestEffort
    resources: {}
    startTime: "2026-12-25T06:34:19Z"
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"cart","namespace":"shop"},"spec":{"ports":[{"port":80,"targetPort":"http"}],"selector":{"app":"cart"}}}
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: cart
    namespace: shop
    resourceVersion: "14156"
    uid: 7256d2c3-87c5-4fed-8080-7797272b56c9
  spec:
    clusterIP: 10.96.90.196
    clusterIPs:
    - 10.96.90.196
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: http
    selector:
      app: cart
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"search","namespace":"shop"},"spec":{"ports":[{"port":80,"targetPort":"web"}],"selector":{"app":"search"}}}
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: search
    namespace: shop
    resourceVersion: "14213"
    uid: 6f2510f0-5f99-4e46-ad4d-e9eb1da48f73
  spec:
    clusterIP: 10.96.137.150
    clusterIPs:
    - 10.96.137.150
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: web
    selector:
      app: search
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      kubectl.kubernetes.io/last-applied-configuration: |
        {"apiVersion":"v1","kind":"Service","metadata":{"annotations":{},"name":"web","namespace":"shop"},"spec":{"ports":[{"port":80,"targetPort":"http"}],"selector":{"app":"web"}}}
    creationTimestamp: "2026-12-25T06:34:17Z"
    name: web
    namespace: shop
    resourceVersion: "14091"
    uid: c52cbac7-f6db-4f7e-a040-6e1c9c448302
  spec:
    clusterIP: 10.96.79.150
    clusterIPs:
    - 10.96.79.150
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 80
      protocol: TCP
      targetPort: http
    selector:
      app: web
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.0.213
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: sandbox
    targetRef:
      kind: Pod
      name: cart-7d857958c5-xvhsz
      namespace: shop
      uid: 32db90e7-c2bd-4236-86ff-442b0912b457
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:34:20Z"
    creationTimestamp: "2026-12-25T06:34:18Z"
    generateName: cart-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: cart
    name: cart-nww2d
    namespace: shop
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: cart
      uid: 7256d2c3-87c5-4fed-8080-7797272b56c9
    resourceVersion: "14709"
    uid: f3f9932c-0a77-4740-bf00-4e67cc19cf79
  ports:
  - name: ""
    port: 8080
    protocol: TCP
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.0.214
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: sandbox
    targetRef:
      kind: Pod
      name: search-6445554655-677k8
      namespace: shop
      uid: 84f639dd-7354-452e-bcc3-394098ae454f
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:34:20Z"
    creationTimestamp: "2026-12-25T06:34:19Z"
    generateName: search-
    generation: 2
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: search
    name: search-4rmts
    namespace: shop
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: search
      uid: 6f2510f0-5f99-4e46-ad4d-e9eb1da48f73
    resourceVersion: "14539"
    uid: 69a91d7d-f766-4699-a98c-0ff1cbbc2267
  ports: null
- addressType: IPv4
  apiVersion: discovery.k8s.io/v1
  endpoints:
  - addresses:
    - 10.244.0.211
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: sandbox
    targetRef:
      kind: Pod
      name: web-74cdfb67d5-sh7rn
      namespace: shop
      uid: bac94667-3a49-4560-b0ee-16dfdf6d6c42
  - addresses:
    - 10.244.0.212
    conditions:
      ready: true
      serving: true
      terminating: false
    nodeName: sandbox
    targetRef:
      kind: Pod
      name: web-74cdfb67d5-kkjpv
      namespace: shop
      uid: 6725cf9a-e242-4de8-b732-3a4762d11508
  - addresses:
    - 10.244.0.228
    conditions:
      ready: false
      serving: false
      terminating: false
    nodeName: sandbox
    targetRef:
      kind: Pod
      name: web-6897cc9499-mqwqk
      namespace: shop
      uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: EndpointSlice
  metadata:
    annotations:
      endpoints.kubernetes.io/last-change-trigger-time: "2026-12-25T06:34:24Z"
    creationTimestamp: "2026-12-25T06:34:17Z"
    generateName: web-
    generation: 4
    labels:
      endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
      kubernetes.io/service-name: web
    name: web-h7nl9
    namespace: shop
    ownerReferences:
    - apiVersion: v1
      blockOwnerDeletion: true
      controller: true
      kind: Service
      name: web
      uid: c52cbac7-f6db-4f7e-a040-6e1c9c448302
    resourceVersion: "14918"
    uid: 5758e819-c3df-4ac4-9643-c1e679854f78
  ports:
  - name: ""
    port: 8080
    protocol: TCP
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:18.595914Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cart-7d857958c5-xvhsz
    namespace: shop
    resourceVersion: "14143"
    uid: 32db90e7-c2bd-4236-86ff-442b0912b457
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/cart-7d857958c5-xvhsz to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: cart-7d857958c5-xvhsz.18f46b9994a8b4b7
    namespace: shop
    resourceVersion: "14170"
    uid: f91c36bb-3175-4769-86be-5d3c222fb815
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cart}
    kind: Pod
    name: cart-7d857958c5-xvhsz
    namespace: shop
    resourceVersion: "14157"
    uid: 32db90e7-c2bd-4236-86ff-442b0912b457
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: cart-7d857958c5-xvhsz.18f46b99d767dab9
    namespace: shop
    resourceVersion: "14330"
    uid: 351f22c4-c6fd-4ad7-a4db-b2e053df1beb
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
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cart}
    kind: Pod
    name: cart-7d857958c5-xvhsz
    namespace: shop
    resourceVersion: "14157"
    uid: 32db90e7-c2bd-4236-86ff-442b0912b457
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: cart-7d857958c5-xvhsz.18f46b99da3a5805
    namespace: shop
    resourceVersion: "14356"
    uid: 07631945-c964-48bd-a2ee-304f94f8b1b8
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
  firstTimestamp: "2026-12-25T06:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{cart}
    kind: Pod
    name: cart-7d857958c5-xvhsz
    namespace: shop
    resourceVersion: "14157"
    uid: 32db90e7-c2bd-4236-86ff-442b0912b457
  kind: Event
  lastTimestamp: "2026-12-25T06:34:20Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: cart-7d857958c5-xvhsz.18f46b99edf18d4e
    namespace: shop
    resourceVersion: "14364"
    uid: 00188c01-bd6c-4b37-9436-40dd56856429
  reason: Started
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: cart-7d857958c5
    namespace: shop
    resourceVersion: "14131"
    uid: 10479efd-122e-4c02-ac84-2117548ba049
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: 'Created pod: cart-7d857958c5-xvhsz'
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: cart-7d857958c5.18f46b9985ce1953
    namespace: shop
    resourceVersion: "14151"
    uid: f20d7419-8f47-4850-b422-f24c07ac89df
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: cart
    namespace: shop
    resourceVersion: "14119"
    uid: 6626136c-b4d1-40b4-bbf0-e69780666178
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: Scaled up replica set cart-7d857958c5 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: cart.18f46b99844b5fa8
    namespace: shop
    resourceVersion: "14164"
    uid: 1256f058-eb99-4d0c-b38c-e96995645700
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:20.078897Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: payments-6c977d5d74-lfgf4
    namespace: shop
    resourceVersion: "14297"
    uid: 1d69eaf6-9261-46da-95df-8d4e9b0a65c6
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/payments-6c977d5d74-lfgf4 to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: payments-6c977d5d74-lfgf4.18f46b99ed0d5778
    namespace: shop
    resourceVersion: "14328"
    uid: 01a43bb0-e4ee-453b-9a87-49588f67d650
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{payments}
    kind: Pod
    name: payments-6c977d5d74-lfgf4
    namespace: shop
    resourceVersion: "14310"
    uid: 1d69eaf6-9261-46da-95df-8d4e9b0a65c6
  kind: Event
  lastTimestamp: "2026-12-25T06:37:26Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:23Z"
    name: payments-6c977d5d74-lfgf4.18f46b9a75dc74c7
    namespace: shop
    resourceVersion: "19475"
    uid: f9d6096b-9420-4d68-a2e2-57dd6d9745b0
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{payments}
    kind: Pod
    name: payments-6c977d5d74-lfgf4
    namespace: shop
    resourceVersion: "14310"
    uid: 1d69eaf6-9261-46da-95df-8d4e9b0a65c6
  kind: Event
  lastTimestamp: "2026-12-25T06:37:26Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T06:34:23Z"
    name: payments-6c977d5d74-lfgf4.18f46b9a769dcab2
    namespace: shop
    resourceVersion: "19477"
    uid: d6576c8d-55b0-4213-b59b-cbc17a1c89fa
  reason: Created
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:22Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{payments}
    kind: Pod
    name: payments-6c977d5d74-lfgf4
    namespace: shop
    resourceVersion: "14310"
    uid: 1d69eaf6-9261-46da-95df-8d4e9b0a65c6
  kind: Event
  lastTimestamp: "2026-12-25T06:37:26Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T06:34:23Z"
    name: payments-6c977d5d74-lfgf4.18f46b9a7e4c5efc
    namespace: shop
    resourceVersion: "19478"
    uid: 81334ddd-75d6-4ff2-a5ef-97fcbaca13bf
  reason: Started
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:24Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{payments}
    kind: Pod
    name: payments-6c977d5d74-lfgf4
    namespace: shop
    resourceVersion: "14310"
    uid: 1d69eaf6-9261-46da-95df-8d4e9b0a65c6
  kind: Event
  lastTimestamp: "2026-12-25T06:37:27Z"
  message: Back-off restarting failed container payments in pod payments-6c977d5d74-lfgf4_shop(1d69eaf6-9261-46da-95df-8d4e9b0a65c6)
  metadata:
    creationTimestamp: "2026-12-25T06:34:25Z"
    name: payments-6c977d5d74-lfgf4.18f46b9b04b6ea51
    namespace: shop
    resourceVersion: "19482"
    uid: aad6e856-f7ef-4211-9e93-3f8087037a34
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: payments-6c977d5d74
    namespace: shop
    resourceVersion: "14272"
    uid: c5312633-8b86-4d1c-98cc-81e4717042ce
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: 'Created pod: payments-6c977d5d74-lfgf4'
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: payments-6c977d5d74.18f46b99e7ab15d5
    namespace: shop
    resourceVersion: "14363"
    uid: fbd2bcad-d110-4954-8cbb-6ea7d95016d1
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: payments
    namespace: shop
    resourceVersion: "14254"
    uid: 1234e817-617c-4661-a68b-35895505da48
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Scaled up replica set payments-6c977d5d74 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: payments.18f46b99dd105bae
    namespace: shop
    resourceVersion: "14321"
    uid: 5cf21ff0-238b-4443-af07-7418e851c577
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:19.051404Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: search-6445554655-677k8
    namespace: shop
    resourceVersion: "14200"
    uid: 84f639dd-7354-452e-bcc3-394098ae454f
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/search-6445554655-677k8 to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: search-6445554655-677k8.18f46b99afcefa4a
    namespace: shop
    resourceVersion: "14214"
    uid: 1ecc3794-697e-4f4e-9f63-7d234187ee3c
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{search}
    kind: Pod
    name: search-6445554655-677k8
    namespace: shop
    resourceVersion: "14208"
    uid: 84f639dd-7354-452e-bcc3-394098ae454f
  kind: Event
  lastTimestamp: "2026-12-25T06:34:20Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: search-6445554655-677k8.18f46b99f515f5bf
    namespace: shop
    resourceVersion: "14368"
    uid: 3118831a-9d43-46c8-8da5-93d1526364cd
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
  firstTimestamp: "2026-12-25T06:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{search}
    kind: Pod
    name: search-6445554655-677k8
    namespace: shop
    resourceVersion: "14208"
    uid: 84f639dd-7354-452e-bcc3-394098ae454f
  kind: Event
  lastTimestamp: "2026-12-25T06:34:20Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: search-6445554655-677k8.18f46b99f7082dcf
    namespace: shop
    resourceVersion: "14370"
    uid: 3d554069-d6bf-4853-8ad8-7d0582ca771f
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
  firstTimestamp: "2026-12-25T06:34:20Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{search}
    kind: Pod
    name: search-6445554655-677k8
    namespace: shop
    resourceVersion: "14208"
    uid: 84f639dd-7354-452e-bcc3-394098ae454f
  kind: Event
  lastTimestamp: "2026-12-25T06:34:20Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: search-6445554655-677k8.18f46b9a04da204e
    namespace: shop
    resourceVersion: "14375"
    uid: 9ac2f070-2562-4184-a446-fdf08bf0efb0
  reason: Started
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: search-6445554655
    namespace: shop
    resourceVersion: "14194"
    uid: b7f8e1cf-7ef1-48d7-933d-35e5e73958dc
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: 'Created pod: search-6445554655-677k8'
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: search-6445554655.18f46b99a85c5c09
    namespace: shop
    resourceVersion: "14204"
    uid: 5de88d58-0751-48a9-a748-2c7b8f9d2751
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: search
    namespace: shop
    resourceVersion: "14184"
    uid: edb8f141-b192-4c01-88d8-6e309ebc4392
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: Scaled up replica set search-6445554655 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: search.18f46b99a7797c5c
    namespace: shop
    resourceVersion: "14201"
    uid: 282477cb-a5dd-468e-a879-ef2c6303a493
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:24.788415Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-6897cc9499-mqwqk
    namespace: shop
    resourceVersion: "14690"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/web-6897cc9499-mqwqk to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:24Z"
    name: web-6897cc9499-mqwqk.18f46b9b05c2cb30
    namespace: shop
    resourceVersion: "14702"
    uid: 68decbf7-cad4-4144-bfb4-b9e0f7dea74a
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-6897cc9499-mqwqk
    namespace: shop
    resourceVersion: "14697"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: Event
  lastTimestamp: "2026-12-25T06:37:30Z"
  message: Pulling image "localhost:5001/testapp:v3"
  metadata:
    creationTimestamp: "2026-12-25T06:34:26Z"
    name: web-6897cc9499-mqwqk.18f46b9b5e34306f
    namespace: shop
    resourceVersion: "19490"
    uid: e37b1764-b0e9-48e3-a9c3-e3067c1d336f
  reason: Pulling
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-6897cc9499-mqwqk
    namespace: shop
    resourceVersion: "14697"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: Event
  lastTimestamp: "2026-12-25T06:37:30Z"
  message: 'Failed to pull image "localhost:5001/testapp:v3": rpc error: code = NotFound
    desc = failed to pull and unpack image "localhost:5001/testapp:v3": failed to
    resolve reference "localhost:5001/testapp:v3": localhost:5001/testapp:v3: not
    found'
  metadata:
    creationTimestamp: "2026-12-25T06:34:26Z"
    name: web-6897cc9499-mqwqk.18f46b9b5ff0b0d4
    namespace: shop
    resourceVersion: "19491"
    uid: bdaf031f-b7f5-4842-9d98-b061357de67a
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Warning
- apiVersion: v1
  count: 5
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-6897cc9499-mqwqk
    namespace: shop
    resourceVersion: "14697"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: Event
  lastTimestamp: "2026-12-25T06:37:30Z"
  message: 'Error: ErrImagePull'
  metadata:
    creationTimestamp: "2026-12-25T06:34:26Z"
    name: web-6897cc9499-mqwqk.18f46b9b5ff289ed
    namespace: shop
    resourceVersion: "19492"
    uid: 6c51d1c0-2288-4138-a5ef-5f2e1c21d7c3
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Warning
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-6897cc9499-mqwqk
    namespace: shop
    resourceVersion: "14697"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: Event
  lastTimestamp: "2026-12-25T06:37:16Z"
  message: Back-off pulling image "localhost:5001/testapp:v3"
  metadata:
    creationTimestamp: "2026-12-25T06:34:26Z"
    name: web-6897cc9499-mqwqk.18f46b9b81cbcbca
    namespace: shop
    resourceVersion: "19462"
    uid: 7391368f-5650-472e-a946-5ddb4f1d47c2
  reason: BackOff
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 11
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:26Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-6897cc9499-mqwqk
    namespace: shop
    resourceVersion: "14697"
    uid: 229a90cf-e6ff-4a2b-81b0-8f092f84f2d8
  kind: Event
  lastTimestamp: "2026-12-25T06:37:16Z"
  message: 'Error: ImagePullBackOff'
  metadata:
    creationTimestamp: "2026-12-25T06:34:26Z"
    name: web-6897cc9499-mqwqk.18f46b9b81cce93d
    namespace: shop
    resourceVersion: "19463"
    uid: 41ffa9df-9ec5-4159-a479-869d59d39ba9
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:24Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-6897cc9499
    namespace: shop
    resourceVersion: "14680"
    uid: 8d954a33-9d07-484b-b7bd-b77dccc793d1
  kind: Event
  lastTimestamp: "2026-12-25T06:34:24Z"
  message: 'Created pod: web-6897cc9499-mqwqk'
  metadata:
    creationTimestamp: "2026-12-25T06:34:24Z"
    name: web-6897cc9499.18f46b9b00d2c1bb
    namespace: shop
    resourceVersion: "14699"
    uid: bdb7a3d4-2e46-4f55-927a-40caa7113ba2
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:18.168642Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-74cdfb67d5-kkjpv
    namespace: shop
    resourceVersion: "14113"
    uid: 6725cf9a-e242-4de8-b732-3a4762d11508
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/web-74cdfb67d5-kkjpv to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: web-74cdfb67d5-kkjpv.18f46b997b310ed5
    namespace: shop
    resourceVersion: "14137"
    uid: 36c1573e-3223-4d0b-944f-5f8b1eb29f17
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-74cdfb67d5-kkjpv
    namespace: shop
    resourceVersion: "14124"
    uid: 6725cf9a-e242-4de8-b732-3a4762d11508
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: web-74cdfb67d5-kkjpv.18f46b99d46f10ae
    namespace: shop
    resourceVersion: "14312"
    uid: b7555be5-468f-46cb-923a-7f6cf3ba57d8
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
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-74cdfb67d5-kkjpv
    namespace: shop
    resourceVersion: "14124"
    uid: 6725cf9a-e242-4de8-b732-3a4762d11508
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: web-74cdfb67d5-kkjpv.18f46b99d8d4182b
    namespace: shop
    resourceVersion: "14352"
    uid: 31893766-eb13-4a3b-9ded-7f941a4cd4a3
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
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-74cdfb67d5-kkjpv
    namespace: shop
    resourceVersion: "14124"
    uid: 6725cf9a-e242-4de8-b732-3a4762d11508
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T06:34:20Z"
    name: web-74cdfb67d5-kkjpv.18f46b99e6ee3d23
    namespace: shop
    resourceVersion: "14358"
    uid: 6b0f18fa-d57b-4ec6-8170-95066ec2c302
  reason: Started
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:17.845292Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: web-74cdfb67d5-sh7rn
    namespace: shop
    resourceVersion: "14099"
    uid: bac94667-3a49-4560-b0ee-16dfdf6d6c42
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/web-74cdfb67d5-sh7rn to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:17Z"
    name: web-74cdfb67d5-sh7rn.18f46b9967eb1a29
    namespace: shop
    resourceVersion: "14107"
    uid: dabf3602-9a59-40ac-a891-3284b1050291
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-74cdfb67d5-sh7rn
    namespace: shop
    resourceVersion: "14104"
    uid: bac94667-3a49-4560-b0ee-16dfdf6d6c42
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: web-74cdfb67d5-sh7rn.18f46b999d0e6130
    namespace: shop
    resourceVersion: "14192"
    uid: db6b93a1-23f0-4b47-9a44-51712d9864b1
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
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-74cdfb67d5-sh7rn
    namespace: shop
    resourceVersion: "14104"
    uid: bac94667-3a49-4560-b0ee-16dfdf6d6c42
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: Container created
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: web-74cdfb67d5-sh7rn.18f46b999ef36a4f
    namespace: shop
    resourceVersion: "14206"
    uid: 946a5b76-be2f-4fc7-a3e4-97c3fa34276a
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
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{web}
    kind: Pod
    name: web-74cdfb67d5-sh7rn
    namespace: shop
    resourceVersion: "14104"
    uid: bac94667-3a49-4560-b0ee-16dfdf6d6c42
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Container started
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: web-74cdfb67d5-sh7rn.18f46b99b195391d
    namespace: shop
    resourceVersion: "14216"
    uid: 1f541725-0eed-4303-8c28-ba338f7df6da
  reason: Started
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:17Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-74cdfb67d5
    namespace: shop
    resourceVersion: "14053"
    uid: d5141a19-67f0-412a-82bf-c3c560146169
  kind: Event
  lastTimestamp: "2026-12-25T06:34:17Z"
  message: 'Created pod: web-74cdfb67d5-sh7rn'
  metadata:
    creationTimestamp: "2026-12-25T06:34:17Z"
    name: web-74cdfb67d5.18f46b9966017a7f
    namespace: shop
    resourceVersion: "14116"
    uid: 360f1b6f-3293-49f1-921a-2648227b446d
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:18Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: web-74cdfb67d5
    namespace: shop
    resourceVersion: "14053"
    uid: d5141a19-67f0-412a-82bf-c3c560146169
  kind: Event
  lastTimestamp: "2026-12-25T06:34:18Z"
  message: 'Created pod: web-74cdfb67d5-kkjpv'
  metadata:
    creationTimestamp: "2026-12-25T06:34:18Z"
    name: web-74cdfb67d5.18f46b997224981c
    namespace: shop
    resourceVersion: "14130"
    uid: 421ae457-d656-498b-bd01-96ff3eecd362
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:17Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: shop
    resourceVersion: "14048"
    uid: c794c585-24a9-4219-9631-147bede1db95
  kind: Event
  lastTimestamp: "2026-12-25T06:34:17Z"
  message: Scaled up replica set web-74cdfb67d5 from 0 to 2
  metadata:
    creationTimestamp: "2026-12-25T06:34:17Z"
    name: web.18f46b993c5630eb
    namespace: shop
    resourceVersion: "14075"
    uid: 807511d4-a9c2-4603-91e8-336a418bebbb
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:24Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: web
    namespace: shop
    resourceVersion: "14673"
    uid: c794c585-24a9-4219-9631-147bede1db95
  kind: Event
  lastTimestamp: "2026-12-25T06:34:24Z"
  message: Scaled up replica set web-6897cc9499 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T06:34:24Z"
    name: web.18f46b9afd16b694
    namespace: shop
    resourceVersion: "14691"
    uid: 68d1a2ba-35fb-4ae5-9305-28bafdeda47e
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T06:34:19.415938Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: worker-7446ff8cd4-n8dnn
    namespace: shop
    resourceVersion: "14245"
    uid: f315c5c5-60c1-4404-915e-b034d6d22855
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/worker-7446ff8cd4-n8dnn to sandbox
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: worker-7446ff8cd4-n8dnn.18f46b99c58944dc
    namespace: shop
    resourceVersion: "14265"
    uid: 90b6a128-adec-4745-b79d-08f281423bfe
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-sandbox
  source: {}
  type: Normal
- apiVersion: v1
  count: 17
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: worker-7446ff8cd4-n8dnn
    namespace: shop
    resourceVersion: "14252"
    uid: f315c5c5-60c1-4404-915e-b034d6d22855
  kind: Event
  lastTimestamp: "2026-12-25T06:37:33Z"
  message: Container image "localhost:5001/testapp:v1" already present on machine
    and can be accessed by the pod
  metadata:
    creationTimestamp: "2026-12-25T06:34:21Z"
    name: worker-7446ff8cd4-n8dnn.18f46b9a26b50e03
    namespace: shop
    resourceVersion: "19495"
    uid: 762c5ecd-d2dc-4b44-b57d-bfa3686801c5
  reason: Pulled
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Normal
- apiVersion: v1
  count: 17
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:21Z"
  involvedObject:
    apiVersion: v1
    fieldPath: spec.containers{worker}
    kind: Pod
    name: worker-7446ff8cd4-n8dnn
    namespace: shop
    resourceVersion: "14252"
    uid: f315c5c5-60c1-4404-915e-b034d6d22855
  kind: Event
  lastTimestamp: "2026-12-25T06:37:33Z"
  message: 'Error: couldn''t find key DB_URL in ConfigMap shop/database'
  metadata:
    creationTimestamp: "2026-12-25T06:34:21Z"
    name: worker-7446ff8cd4-n8dnn.18f46b9a26b78d53
    namespace: shop
    resourceVersion: "19496"
    uid: 0b5d6bad-120f-4fea-ae11-278a33b63fb8
  reason: Failed
  reportingComponent: kubelet
  reportingInstance: sandbox
  source:
    component: kubelet
    host: sandbox
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: worker-7446ff8cd4
    namespace: shop
    resourceVersion: "14239"
    uid: 7757b315-4ccf-4d20-83ff-01d59ca8902a
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: 'Created pod: worker-7446ff8cd4-n8dnn'
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: worker-7446ff8cd4.18f46b99c084cee2
    namespace: shop
    resourceVersion: "14260"
    uid: ae7791b0-8dba-4e6e-bc7f-2c84428338c2
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T06:34:19Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: worker
    namespace: shop
    resourceVersion: "14231"
    uid: bbcf5300-3c9b-4376-8068-533b2bebed4e
  kind: Event
  lastTimestamp: "2026-12-25T06:34:19Z"
  message: Scaled up replica set worker-7446ff8cd4 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T06:34:19Z"
    name: worker.18f46b99bcbb93f2
    namespace: shop
    resourceVersion: "14248"
    uid: 4864b49c-9e75-479c-9762-0960273226fe
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
data:
  db_url: postgres://db.shop:5432/shop
kind: ConfigMap
metadata:
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: |
      {"apiVersion":"v1","data":{"db_url":"postgres://db.shop:5432/shop"},"kind":"ConfigMap","metadata":{"annotations":{},"name":"database","namespace":"shop"}}
  creationTimestamp: "2026-12-25T06:34:16Z"
  name: database
  namespace: shop
  resourceVersion: "14035"
  uid: bd6ed9ea-7da2-4bb4-a50c-ce70d436f5d9
