# What the bundle installs. OLM names the OperatorGroup's namespaces in an annotation, which is empty for all.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: landfall-system
resources:
  - ../../default
patches:
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value:
          name: WATCH_NAMESPACES
          valueFrom: {fieldRef: {fieldPath: "metadata.annotations['olm.targetNamespaces']"}}
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --namespaces=$(WATCH_NAMESPACES)
