apiVersion: v1
kind: ServiceAccount
metadata: {name: prometheus}
---
apiVersion: v1
kind: Service
metadata: {name: prometheus}
spec:
  selector: {app: prometheus}
  ports: [{port: 9090}]
---
apiVersion: v1
kind: Pod
metadata:
  name: prometheus
  labels: {app: prometheus}
spec:
  serviceAccountName: prometheus
  terminationGracePeriodSeconds: 1
  containers:
    - name: prometheus
      image: $IMAGE
      args: [--config.file=/config/prometheus.yaml, --storage.tsdb.path=/data]
      readinessProbe: {httpGet: {path: /-/ready, port: 9090}, periodSeconds: 1, timeoutSeconds: 5, failureThreshold: 30}
      volumeMounts: [{name: config, mountPath: /config}, {name: data, mountPath: /data}]
  volumes:
    - {name: config, secret: {secretName: prometheus}}
    - {name: data, emptyDir: {}}
