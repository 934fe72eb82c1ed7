apiVersion: v1
kind: ConfigMap
metadata: {name: collector}
data:
  config.yaml: |
    receivers:
      otlp:
        protocols:
          grpc: {endpoint: "0.0.0.0:4317"}
          http: {endpoint: "0.0.0.0:4318"}
    exporters:
      file: {path: /dev/stdout, flush_interval: 200ms}
    service:
      pipelines:
        traces: {receivers: [otlp], exporters: [file]}
---
apiVersion: v1
kind: Service
metadata: {name: collector}
spec:
  selector: {app: collector}
  ports: [{name: grpc, port: 4317}, {name: http, port: 4318}]
---
apiVersion: v1
kind: Pod
metadata:
  name: collector
  labels: {app: collector}
spec:
  terminationGracePeriodSeconds: 1
  containers:
    - name: collector
      image: $IMAGE
      args: [--config=/config/config.yaml]
      readinessProbe: {tcpSocket: {port: 4318}, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 30}
      volumeMounts: [{name: config, mountPath: /config}]
  volumes: [{name: config, configMap: {name: collector}}]
