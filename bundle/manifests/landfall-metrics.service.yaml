# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: v1
kind: Service
metadata:
  labels:
    app.kubernetes.io/component: manager
    app.kubernetes.io/name: landfall
  name: landfall-metrics
spec:
  ports:
  - name: https
    port: 8443
    targetPort: https
  selector:
    app.kubernetes.io/component: manager
    app.kubernetes.io/name: landfall
