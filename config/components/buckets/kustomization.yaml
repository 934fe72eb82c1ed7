# Turns on S3 buckets. It lets the operator read the Secrets in its own namespace.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - landfall.dev_bucketproviders.yaml
  - landfall.dev_buckets.yaml
  - rbac.yaml
patches:
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --controllers=+bucket
