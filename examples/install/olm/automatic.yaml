# Serves every namespace, and takes each new release of the fast channel by itself.
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: landfall
  namespace: landfall-system
spec: {}
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: landfall
  namespace: landfall-system
spec:
  name: landfall
  source: landfall
  sourceNamespace: olm
  channel: fast
  installPlanApproval: Automatic
