# v1beta1 is a copy of v1, so it has every field, default and rule that v1 has. Then one field is renamed.
- op: copy
  from: /spec/versions/0
  path: /spec/versions/-
- op: replace
  path: /spec/versions/1/name
  value: v1beta1
- op: replace
  path: /spec/versions/1/storage
  value: false
- op: add
  path: /spec/versions/1/deprecated
  value: true
- op: add
  path: /spec/versions/1/deprecationWarning
  value: "landfall.dev/v1beta1 WebService is deprecated: use landfall.dev/v1, where spec.count is spec.replicas"
- op: move
  from: /spec/versions/1/schema/openAPIV3Schema/properties/spec/properties/replicas
  path: /spec/versions/1/schema/openAPIV3Schema/properties/spec/properties/count
- op: replace
  path: /spec/versions/1/schema/openAPIV3Schema/properties/spec/properties/count/description
  value: count is a fixed number of pods. In v1 it is called replicas.
- op: replace
  path: /spec/versions/1/subresources/scale/specReplicasPath
  value: .spec.count
# The API server refuses versions whose schemas differ while their selectableFields are equal. Another order is enough.
- op: move
  from: /spec/versions/1/selectableFields/1
  path: /spec/versions/1/selectableFields/0
- op: add
  path: /spec/conversion
  value:
    strategy: Webhook
    webhook:
      conversionReviewVersions: [v1]
      clientConfig:
        service: {namespace: landfall-system, name: landfall-webhook, path: /convert, port: 443}
