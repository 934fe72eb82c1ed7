apiVersion: v1
kind: ServiceAccount
metadata: {name: metrics-server}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: landfall-test-metrics-server}
rules:
  - {apiGroups: [""], resources: [pods, nodes, nodes/metrics, configmaps], verbs: [get, list, watch]}
  - {apiGroups: [authentication.k8s.io], resources: [tokenreviews], verbs: [create]}
  - {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews], verbs: [create]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: landfall-test-metrics-server}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: landfall-test-metrics-server}
subjects: [{kind: ServiceAccount, name: metrics-server, namespace: $NAMESPACE}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: metrics-server}
spec:
  selector: {matchLabels: {app: metrics-server}}
  template:
    metadata: {labels: {app: metrics-server}}
    spec:
      serviceAccountName: metrics-server
      containers:
        - name: metrics-server
          image: $IMAGE
          args:
            - --cert-dir=/tmp
            - --secure-port=8443
            - --metric-resolution=10s
            - --kubelet-request-timeout=8s
            - --kubelet-preferred-address-types=InternalIP
            - --kubelet-insecure-tls=$INSECURE
          readinessProbe: {httpGet: {path: /readyz, port: 8443, scheme: HTTPS}, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 30}
---
apiVersion: v1
kind: Service
metadata: {name: metrics-server}
spec:
  selector: {app: metrics-server}
  ports: [{port: 443, targetPort: 8443}]
