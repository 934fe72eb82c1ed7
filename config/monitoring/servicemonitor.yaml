apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: landfall
spec:
  # The job takes the Service's name, landfall-metrics, which the rules and the dashboard select on.
  selector:
    matchLabels:
      app.kubernetes.io/name: landfall
      app.kubernetes.io/component: manager
  endpoints:
    - port: https
      scheme: https
      interval: 30s
      authorization:
        credentials:
          name: landfall-metrics-reader
          key: token
      tlsConfig:
        # The certificate is self-signed. If you mount your own, set ca and serverName instead.
        insecureSkipVerify: true
