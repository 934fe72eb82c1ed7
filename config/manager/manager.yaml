apiVersion: v1
kind: Namespace
metadata:
  name: landfall-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
    # It holds the providers and keys that a reinstall must find again.
    landfall.dev/keep: "true"
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: landfall-manager
  namespace: landfall-system
spec:
  # One leads. The other keeps its cache full, and takes over at once.
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: landfall
      app.kubernetes.io/component: manager
  template:
    metadata:
      # NetworkPolicies admit the probe by these two labels.
      labels:
        app.kubernetes.io/name: landfall
        app.kubernetes.io/component: manager
    spec:
      serviceAccountName: landfall-manager
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: landfall
              app.kubernetes.io/component: manager
          # Shards and earlier releases have those labels too.
          matchLabelKeys: [pod-template-hash]
      volumes:
        - name: config
          configMap:
            name: landfall-manager
      containers:
        - name: manager
          image: controller
          imagePullPolicy: IfNotPresent
          args:
            - --config=/etc/landfall/config.yaml
            - --leader-elect
          volumeMounts:
            - name: config
              mountPath: /etc/landfall
              readOnly: true
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
          ports:
            - name: health
              containerPort: 8081
            - name: https
              containerPort: 8443
          livenessProbe:
            httpGet:
              path: /healthz
              port: health
            periodSeconds: 20
            timeoutSeconds: 5
          readinessProbe:
            httpGet:
              path: /readyz
              port: health
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
            limits:
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
