apiVersion: v1
kind: ServiceAccount
metadata: {name: traefik}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: landfall-test-traefik}
rules:
  - {apiGroups: [""], resources: [services, secrets, configmaps, nodes, namespaces], verbs: [get, list, watch]}
  - {apiGroups: [discovery.k8s.io, networking.k8s.io, gateway.networking.k8s.io], resources: ["*"], verbs: [get, list, watch]}
  - {apiGroups: [networking.k8s.io, gateway.networking.k8s.io], resources: ["*/status"], verbs: [update]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: landfall-test-traefik}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: landfall-test-traefik}
subjects: [{kind: ServiceAccount, name: traefik, namespace: $NAMESPACE}]
---
apiVersion: v1
kind: ConfigMap
metadata: {name: traefik}
data:
  middlewares.yaml: |
    http:
      middlewares:
        login:
          redirectRegex: {regex: "^.*", replacement: "http://login.example.com/"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: traefik}
spec:
  selector: {matchLabels: {app: traefik}}
  template:
    metadata: {labels: {app: traefik}}
    spec:
      serviceAccountName: traefik
      securityContext: {sysctls: [{name: net.ipv4.ip_unprivileged_port_start, value: "0"}]}
      containers:
        - name: traefik
          image: $IMAGE
          args:
            - --global.checknewversion=false
            - --global.sendanonymoususage=false
            - --entrypoints.web.address=:80
            - --entrypoints.websecure.address=:443
            - --entrypoints.websecure.http.tls=true
            - --ping
            - --providers.providersthrottleduration=500ms
            - --providers.file.directory=/etc/traefik-dynamic
            - --providers.kubernetesingress.ingressendpoint.ip=$ADDRESS
            - --providers.kubernetesgateway.statusaddress.ip=$ADDRESS
          # Starved of CPU, it would learn of a stopping pod only after the drain pause.
          resources: {requests: {cpu: 500m}}
          readinessProbe: {httpGet: {path: /ping, port: 8080}, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 30}
          volumeMounts: [{name: dynamic, mountPath: /etc/traefik-dynamic}]
      volumes: [{name: dynamic, configMap: {name: traefik}}]
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata:
  name: traefik
  annotations: {ingressclass.kubernetes.io/is-default-class: "true"}
spec: {controller: traefik.io/ingress-controller}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: traefik}
spec: {controllerName: traefik.io/gateway-controller}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: traefik}
spec:
  gatewayClassName: traefik
  listeners: [{name: web, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}]
