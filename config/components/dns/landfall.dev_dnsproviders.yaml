---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    controller-gen.kubebuilder.io/version: v0.23.0
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    landfall.dev/keep: "true"
  name: dnsproviders.landfall.dev
spec:
  group: landfall.dev
  names:
    kind: DNSProvider
    listKind: DNSProviderList
    plural: dnsproviders
    singular: dnsprovider
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.server
      name: Server
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1
    schema:
      openAPIV3Schema:
        description: DNSProvider is a name server that takes RFC 2136 updates. Only
          one in the operator's namespace is honoured.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: spec is how to reach it, and who may use it.
            properties:
              allowedHosts:
                description: allowedHosts narrow the zones, if set. "*" stands for
                  any text and "{namespace}" for the record's.
                items:
                  maxLength: 253
                  pattern: ^([-a-z0-9.*]|\{namespace\})+$
                  type: string
                maxItems: 256
                minItems: 1
                type: array
                x-kubernetes-list-type: set
              allowedNamespaces:
                description: allowedNamespaces may use the provider. "*" stands for
                  any text. Clean-up needs no place here.
                items:
                  maxLength: 63
                  pattern: ^[-a-z0-9*]+$
                  type: string
                maxItems: 1024
                type: array
                x-kubernetes-list-type: set
              clusterID:
                description: |-
                  clusterID is part of every ownership mark and bucket name. The default is the UID of
                  the kube-system namespace. Set it to the old one in a cluster that replaces another.
                maxLength: 63
                minLength: 1
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                type: string
              grants:
                description: grants let a re-created namespace claim what an earlier
                  one of its name left.
                items:
                  description: Grant lets one namespace claim one bucket or host.
                  properties:
                    externalID:
                      description: externalID is the bucket's name or the host.
                      maxLength: 253
                      minLength: 1
                      type: string
                    namespaceUID:
                      description: namespaceUID is the UID of the namespace that may
                        claim it, so that the grant does not pass to a later one.
                      maxLength: 64
                      minLength: 1
                      type: string
                  required:
                  - externalID
                  - namespaceUID
                  type: object
                maxItems: 1024
                type: array
                x-kubernetes-list-map-keys:
                - externalID
                x-kubernetes-list-type: map
              requestsPerSecond:
                default: 20
                description: requestsPerSecond limits the operator's calls, retries
                  included. A burst may be as large.
                format: int32
                maximum: 1000
                minimum: 1
                type: integer
              server:
                description: server is the zones' primary, as host or host:port. It
                  is reached over TCP.
                maxLength: 260
                minLength: 1
                pattern: ^([-A-Za-z0-9.]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?$
                type: string
              timeoutSeconds:
                default: 10
                description: timeoutSeconds limits one call.
                format: int32
                maximum: 30
                minimum: 1
                type: integer
              tsig:
                description: tsig is the key that signs every message.
                properties:
                  algorithm:
                    default: hmac-sha256
                    description: algorithm is the key's algorithm.
                    enum:
                    - hmac-sha256
                    - hmac-sha384
                    - hmac-sha512
                    type: string
                  keyName:
                    description: keyName is the key's name on the server.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[-A-Za-z0-9_]+(\.[-A-Za-z0-9_]+)*\.?$
                    type: string
                  secretName:
                    description: secretName names a Secret beside the provider. Its
                      key "secret" holds the base64 text from the server's key file.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                required:
                - keyName
                - secretName
                type: object
              zones:
                description: zones are where records may be made. A host goes into
                  the longest that holds it.
                items:
                  maxLength: 253
                  pattern: ^([A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?\.)*[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?\.?$
                  type: string
                maxItems: 32
                minItems: 1
                type: array
                x-kubernetes-list-type: set
            required:
            - server
            - tsig
            - zones
            type: object
            x-kubernetes-validations:
            - message: 'clusterID cannot be changed: what exists is named and marked
                by it'
              rule: has(self.clusterID) == has(oldSelf.clusterID) && (!has(self.clusterID)
                || self.clusterID == oldSelf.clusterID)
          status:
            default: {}
            description: status says whether it works.
            properties:
              conditions:
                description: conditions hold Ready, which is true while the server
                  answers and accepts the credentials.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                default: -1
                description: observedGeneration is the generation that this status
                  describes, or -1 before the first.
                format: int64
                minimum: -1
                type: integer
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
