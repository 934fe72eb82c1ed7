# What a person writes of the ClusterServiceVersion. `make bundle` derives the rest from config/.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  labels:
    operatorframework.io/arch.amd64: supported
    operatorframework.io/arch.arm64: supported
    operatorframework.io/os.linux: supported
  annotations:
    capabilities: Basic Install
    categories: Application Runtime,Integration & Delivery
    description: Runs web services, and calls one Ready once a real request has been answered.
    operatorframework.io/suggested-namespace: landfall-system
spec:
  displayName: Landfall
  description: |
    A `WebService` needs only an image. Landfall runs it, exposes it and scales it, and follows each change through
    seven stages: Observed, Applied, Scheduled, Started, Healthy, Routed and Served.

    `Ready` means that the new revision has answered a real request. When a change stops, status names the stage and the cause.

    Uninstalling the operator leaves every service running.
  keywords: [deployment, rollout, web service]
  provider:
    name: Landfall
  maturity: alpha
  minKubeVersion: 1.34.0
  customresourcedefinitions:
    owned:
      - kind: WebService
        displayName: Web Service
        resources:
          - {kind: ConfigMap, version: v1}
          - {kind: ControllerRevision, version: v1}
          - {kind: Deployment, version: v1}
          - {kind: HorizontalPodAutoscaler, version: v2}
          - {kind: Ingress, version: v1}
          - {kind: NetworkPolicy, version: v1}
          - {kind: PodDisruptionBudget, version: v1}
          - {kind: Service, version: v1}
          - {kind: ServiceAccount, version: v1}
