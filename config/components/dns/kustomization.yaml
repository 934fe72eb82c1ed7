# Turns on DNS records for exposed hosts. It lets the operator read the Secrets in its own namespace.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - landfall.dev_dnsproviders.yaml
  - landfall.dev_dnsrecords.yaml
  - rbac.yaml
patches:
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --controllers=+dnsrecord
