# Confines the operator to the namespace that it runs in, with Roles. List it last.
# The namespace is someone else's to make and delete.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: Deployment
      name: landfall-manager
    patch: |-
      - op: add
        path: /spec/template/spec/containers/0/args/-
        value: --namespaces=$(POD_NAMESPACE)
  - target:
      kind: ClusterRole
      labelSelector: landfall.dev/grant=watched
    patch: |-
      - {op: replace, path: /kind, value: Role}
      - {op: add, path: /metadata/namespace, value: landfall-system}
  - target:
      kind: ClusterRoleBinding
      labelSelector: landfall.dev/grant=watched
    patch: |-
      - {op: replace, path: /kind, value: RoleBinding}
      - {op: add, path: /metadata/namespace, value: landfall-system}
      - {op: replace, path: /roleRef/kind, value: Role}
  - target:
      labelSelector: landfall.dev/grant=unconfined
    patch: &delete |-
      $patch: delete
      apiVersion: v1
      kind: Any
      metadata: {name: any}
  - target:
      kind: Namespace
    patch: *delete
