# Closes the operator's pods to all but Prometheus and the API server.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - policy.yaml
