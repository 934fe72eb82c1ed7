# The catalog, in the namespace where OLM looks for those that serve the whole cluster.
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: landfall
  namespace: olm
spec:
  displayName: Landfall
  sourceType: grpc
  image: registry.example.com/landfall-catalog:latest
  grpcPodConfig:
    securityContextConfig: restricted
    # The image holds only files, which OLM serves with its own opm.
    extractContent:
      catalogDir: /configs
  updateStrategy:
    registryPoll:
      interval: 30m
