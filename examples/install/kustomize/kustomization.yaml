# An install for one team, in its own namespace, beside another that has brought the CRDs.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: team-shop
resources:
  - ../../../config/default
components:
  - ../../../config/components/secret-watching
  - ../../../config/components/without-crds
  - ../../../config/components/own-namespace
images:
  - name: controller
    newName: registry.example.com/landfall-manager
    newTag: dev
patches:
  # What is left outside the namespace needs a name that no other install has.
  - target:
      name: landfall-metrics-auth
    patch: |-
      - {op: replace, path: /metadata/name, value: "landfall-metrics-auth:team-shop"}
