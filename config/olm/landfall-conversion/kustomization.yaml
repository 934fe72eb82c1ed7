# The bundle that serves v1beta1 too. OLM brings the webhook's Service and certificate.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: landfall-system
resources:
  - ../landfall
components:
  - ../../components/conversion
patches:
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --conversion-cert-dir=/tmp/k8s-webhook-server/serving-certs
  - target:
      name: landfall-webhook(-keys|-trust)?
    patch: |-
      $patch: delete
      apiVersion: v1
      kind: Any
      metadata: {name: any}
