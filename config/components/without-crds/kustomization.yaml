# For an install whose CRDs and user roles come from another. List it after the features.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
patches:
  - target:
      kind: CustomResourceDefinition
    patch: &delete |-
      $patch: delete
      apiVersion: v1
      kind: Any
      metadata: {name: any}
  - target:
      kind: ClusterRole
      name: landfall-(.*viewer|editor|plugin|metrics-reader)
    patch: *delete
