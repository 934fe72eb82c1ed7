# Serves WebServices as v1beta1 too, through a conversion webhook whose certificates the operator keeps.
# Objects are still stored as v1, so nothing that works without the webhook comes to depend on it.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - service.yaml
  - certificates.yaml
patches:
  - target:
      kind: CustomResourceDefinition
      name: webservices.landfall.dev
    path: crd.patch.yaml
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --conversion-bind-address=:9443
      - op: add
        path: /spec/template/spec/containers/0/ports/-
        value: {name: webhook, containerPort: 9443}
      # A stopping pod keeps converting until the Service has dropped it.
      - op: add
        path: /spec/template/spec/containers/0/lifecycle
        value: {preStop: {sleep: {seconds: 5}}}
