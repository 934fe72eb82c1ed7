# The default install, which also serves v1beta1.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: landfall-system
resources:
  - ../default
components:
  - ../components/conversion
