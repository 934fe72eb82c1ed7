# The default install with every optional feature turned on, but for the deprecated v1beta1.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: landfall-system
resources:
  - ../default
components:
  - ../components/secret-watching
  - ../components/dns
  - ../components/buckets
