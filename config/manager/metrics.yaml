apiVersion: v1
kind: Service
metadata:
  name: landfall-metrics
  namespace: landfall-system
  labels:
    app.kubernetes.io/component: manager
spec:
  selector:
    app.kubernetes.io/name: landfall
    app.kubernetes.io/component: manager
  ports:
    - name: https
      port: 8443
      targetPort: https
