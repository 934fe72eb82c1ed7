apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: landfall-system
labels:
  - pairs:
      app.kubernetes.io/name: landfall
resources:
  - ../crd
  - ../rbac
  - ../manager
