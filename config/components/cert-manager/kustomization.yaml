# Has cert-manager issue the conversion webhook's certificate. List it after the conversion component.
# For another namespace than landfall-system, patch the annotation below and the Certificate's dnsNames.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - certificates.yaml
patches:
  - target:
      kind: CustomResourceDefinition
      name: webservices.landfall.dev
    patch: |-
      - op: add
        path: /metadata/annotations/cert-manager.io~1inject-ca-from
        value: landfall-system/landfall-webhook
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --conversion-cert-dir=/etc/landfall-webhook
      - op: add
        path: /spec/template/spec/containers/0/volumeMounts/-
        value: {name: webhook-tls, mountPath: /etc/landfall-webhook, readOnly: true}
      - op: add
        path: /spec/template/spec/volumes/-
        value: {name: webhook-tls, secret: {secretName: landfall-webhook-tls}}
  # The operator then needs neither its own keys nor the right to change the CRD.
  - target:
      name: landfall-webhook-(keys|trust)
    patch: |-
      $patch: delete
      apiVersion: v1
      kind: Any
      metadata: {name: any}
