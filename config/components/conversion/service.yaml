apiVersion: v1
kind: Service
metadata:
  name: landfall-webhook
  namespace: landfall-system
spec:
  selector:
    app.kubernetes.io/name: landfall
    app.kubernetes.io/component: manager
  ports:
    # By name, so that pods from before conversion was turned on get no requests.
    - name: webhook
      port: 443
      targetPort: webhook
