# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    controller-gen.kubebuilder.io/version: v0.23.0
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: landfall
    landfall.dev/keep: "true"
  name: webservices.landfall.dev
spec:
  group: landfall.dev
  names:
    categories:
    - landfall
    kind: WebService
    listKind: WebServiceList
    plural: webservices
    shortNames:
    - ws
    singular: webservice
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.stage
      name: Stage
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.replicaSummary
      name: Replicas
      type: string
    - jsonPath: .status.url
      name: URL
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.version
      name: Version
      priority: 1
      type: string
    - jsonPath: .status.release.step
      name: Step
      priority: 1
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1
    schema:
      openAPIV3Schema:
        description: |-
          WebService is a container image that is run, exposed and scaled. It is Ready
          once a real request has been answered.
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
            description: spec is what should run. The operator never writes it.
            properties:
              allowedCallers:
                description: |-
                  allowedCallers are the only sources that may connect besides the operator's
                  probe. The default is any. With expose, list the proxy's pods too. An unknown
                  field and an empty namespaceSelector are refused. To admit every namespace,
                  select those on which the label kubernetes.io/metadata.name Exists.
                items:
                  description: |-
                    NetworkPolicyPeer describes a peer to allow traffic to/from. Only certain combinations of
                    fields are allowed
                  properties:
                    ipBlock:
                      description: |-
                        ipBlock defines policy on a particular IPBlock. If this field is set then
                        neither of the other fields can be.
                      nullable: true
                      properties:
                        cidr:
                          description: |-
                            cidr is a string representing the IPBlock
                            Valid examples are "192.168.1.0/24" or "2001:db8::/64"
                          maxLength: 49
                          type: string
                          x-kubernetes-validations:
                          - message: must be a range such as 10.0.0.0/24; for one
                              address add /32, or /128 in IPv6
                            rule: isCIDR(self)
                          - message: 'must be the start of its range: write 10.0.0.0/24
                              for the range, or 10.0.0.5/32 for one address'
                            rule: '!isCIDR(self) || cidr(self) == cidr(self).masked()'
                        except:
                          description: |-
                            except is a slice of CIDRs that should not be included within an IPBlock
                            Valid examples are "192.168.1.0/24" or "2001:db8::/64"
                            Except values will be rejected if they are outside the cidr range
                          items:
                            maxLength: 49
                            type: string
                            x-kubernetes-validations:
                            - message: must be a range such as 10.0.0.0/24; for one
                                address add /32, or /128 in IPv6
                              rule: isCIDR(self)
                            - message: 'must be the start of its range: write 10.0.0.0/24
                                for the range, or 10.0.0.5/32 for one address'
                              rule: '!isCIDR(self) || cidr(self) == cidr(self).masked()'
                          maxItems: 256
                          nullable: true
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - cidr
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-validations:
                      - message: has a field that is unknown or has no value; its
                          fields are cidr, except
                        rule: 'size(dyn(self)) == (has(self.cidr) ? 1 : 0) + (has(self.except)
                          ? 1 : 0)'
                      - message: each range under except must be a smaller part of
                          cidr
                        rule: '!has(self.except) || !isCIDR(self.cidr) || self.except.all(e,
                          !isCIDR(e) || (cidr(self.cidr).containsCIDR(e) && cidr(e).prefixLength()
                          > cidr(self.cidr).prefixLength()))'
                    namespaceSelector:
                      description: |-
                        namespaceSelector selects namespaces using cluster-scoped labels. This field follows
                        standard label selector semantics; if present but empty, it selects all namespaces.

                        If podSelector is also set, then the NetworkPolicyPeer as a whole selects
                        the pods matching podSelector in the namespaces selected by namespaceSelector.
                        Otherwise it selects all pods in the namespaces selected by namespaceSelector.
                      nullable: true
                      properties:
                        matchExpressions:
                          description: matchExpressions is a list of label selector
                            requirements. The requirements are ANDed.
                          items:
                            description: |-
                              A label selector requirement is a selector that contains values, a key, and an operator that
                              relates the key and values.
                            properties:
                              key:
                                description: key is the label key that the selector
                                  applies to.
                                maxLength: 317
                                pattern: ^([a-z0-9]([-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                                type: string
                              operator:
                                description: |-
                                  operator represents a key's relationship to a set of values.
                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                enum:
                                - In
                                - NotIn
                                - Exists
                                - DoesNotExist
                                type: string
                              values:
                                description: |-
                                  values is an array of string values. If the operator is In or NotIn,
                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                  the values array must be empty. This array is replaced during a strategic
                                  merge patch.
                                items:
                                  pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - key
                            - operator
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            x-kubernetes-validations:
                            - message: has a field that is unknown or has no value;
                                its fields are key, operator, values
                              rule: 'size(dyn(self)) == (has(self.key) ? 1 : 0) +
                                (has(self.operator) ? 1 : 0) + (has(self.values) ?
                                1 : 0)'
                            - message: In and NotIn need values, and Exists and DoesNotExist
                                take none
                              rule: (self.operator in ['In', 'NotIn']) == (has(self.values)
                                && size(self.values) > 0)
                          maxItems: 64
                          nullable: true
                          type: array
                          x-kubernetes-list-type: atomic
                        matchLabels:
                          additionalProperties:
                            maxLength: 63
                            nullable: true
                            pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                            type: string
                          description: |-
                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                          maxProperties: 64
                          nullable: true
                          type: object
                          x-kubernetes-validations:
                          - message: 'a label has no value: give it one, or "" for
                              the empty value'
                            rule: self.all(key, type(self[key]) == string)
                          - message: a key is not a label's name, such as team or
                              example.com/team
                            rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))
                      type: object
                      x-kubernetes-map-type: atomic
                      x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-validations:
                      - message: has a field that is unknown or has no value; its
                          fields are matchExpressions, matchLabels
                        rule: 'size(dyn(self)) == (has(self.matchExpressions) ? 1
                          : 0) + (has(self.matchLabels) ? 1 : 0)'
                      - message: 'selects by no label, and would admit every namespace:
                          name one, or if that is meant write {matchExpressions: [{key:
                          kubernetes.io/metadata.name, operator: Exists}]}'
                        rule: (has(self.matchLabels) && size(self.matchLabels) > 0)
                          || (has(self.matchExpressions) && size(self.matchExpressions)
                          > 0)
                    podSelector:
                      description: |-
                        podSelector is a label selector which selects pods. This field follows standard label
                        selector semantics; if present but empty, it selects all pods.

                        If namespaceSelector is also set, then the NetworkPolicyPeer as a whole selects
                        the pods matching podSelector in the Namespaces selected by NamespaceSelector.
                        Otherwise it selects the pods matching podSelector in the policy's own namespace.
                      nullable: true
                      properties:
                        matchExpressions:
                          description: matchExpressions is a list of label selector
                            requirements. The requirements are ANDed.
                          items:
                            description: |-
                              A label selector requirement is a selector that contains values, a key, and an operator that
                              relates the key and values.
                            properties:
                              key:
                                description: key is the label key that the selector
                                  applies to.
                                maxLength: 317
                                pattern: ^([a-z0-9]([-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$
                                type: string
                              operator:
                                description: |-
                                  operator represents a key's relationship to a set of values.
                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                enum:
                                - In
                                - NotIn
                                - Exists
                                - DoesNotExist
                                type: string
                              values:
                                description: |-
                                  values is an array of string values. If the operator is In or NotIn,
                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                  the values array must be empty. This array is replaced during a strategic
                                  merge patch.
                                items:
                                  pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                                  type: string
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - key
                            - operator
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            x-kubernetes-validations:
                            - message: has a field that is unknown or has no value;
                                its fields are key, operator, values
                              rule: 'size(dyn(self)) == (has(self.key) ? 1 : 0) +
                                (has(self.operator) ? 1 : 0) + (has(self.values) ?
                                1 : 0)'
                            - message: In and NotIn need values, and Exists and DoesNotExist
                                take none
                              rule: (self.operator in ['In', 'NotIn']) == (has(self.values)
                                && size(self.values) > 0)
                          maxItems: 64
                          nullable: true
                          type: array
                          x-kubernetes-list-type: atomic
                        matchLabels:
                          additionalProperties:
                            maxLength: 63
                            nullable: true
                            pattern: ^([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?$
                            type: string
                          description: |-
                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                          maxProperties: 64
                          nullable: true
                          type: object
                          x-kubernetes-validations:
                          - message: 'a label has no value: give it one, or "" for
                              the empty value'
                            rule: self.all(key, type(self[key]) == string)
                          - message: a key is not a label's name, such as team or
                              example.com/team
                            rule: self.all(key, key.matches('^([a-z0-9]([-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$'))
                      type: object
                      x-kubernetes-map-type: atomic
                      x-kubernetes-preserve-unknown-fields: true
                      x-kubernetes-validations:
                      - message: has a field that is unknown or has no value; its
                          fields are matchExpressions, matchLabels
                        rule: 'size(dyn(self)) == (has(self.matchExpressions) ? 1
                          : 0) + (has(self.matchLabels) ? 1 : 0)'
                      - message: 'selects by no label: name one, or write podSelector:
                          {} for every pod'
                        rule: size(dyn(self)) == 0 || (has(self.matchLabels) && size(self.matchLabels)
                          > 0) || (has(self.matchExpressions) && size(self.matchExpressions)
                          > 0)
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                  x-kubernetes-validations:
                  - message: set ipBlock, or else podSelector, namespaceSelector or
                      both
                    rule: has(self.ipBlock) != (has(self.podSelector) || has(self.namespaceSelector))
                  - message: has a field that is unknown or has no value; its fields
                      are ipBlock, namespaceSelector, podSelector
                    rule: 'size(dyn(self)) == (has(self.ipBlock) ? 1 : 0) + (has(self.namespaceSelector)
                      ? 1 : 0) + (has(self.podSelector) ? 1 : 0)'
                maxItems: 64
                minItems: 1
                type: array
                x-kubernetes-list-type: atomic
              annotations:
                additionalProperties:
                  type: string
                description: annotations go on the Deployment and on the pods.
                maxProperties: 64
                type: object
                x-kubernetes-validations:
                - message: 'may hold 256 KiB in all: move large data to files or a
                    ConfigMap'
                  rule: self.map(k, self[k].size()).sum() <= 262144
              args:
                description: args replaces the image's arguments.
                items:
                  maxLength: 131072
                  type: string
                maxItems: 256
                type: array
                x-kubernetes-list-type: atomic
                x-kubernetes-validations:
                - message: 'may hold 256 KiB in all: move large data to files or a
                    ConfigMap'
                  rule: self.map(a, a.size()).sum() <= 262144
              autoscaling:
                description: autoscaling has a HorizontalPodAutoscaler set the number
                  of pods.
                properties:
                  behavior:
                    description: behavior limits how fast the count changes.
                    properties:
                      scaleDown:
                        description: |-
                          scaleDown is scaling policy for scaling Down.
                          If not set, the default value is to allow to scale down to minReplicas pods, with a
                          300 second stabilization window (i.e., the highest recommendation for
                          the last 300sec is used).
                        properties:
                          policies:
                            description: |-
                              policies is a list of potential scaling polices which can be used during scaling.
                              If not set, use the default values:
                              - For scale up: allow doubling the number of pods, or an absolute change of 4 pods in a 15s window.
                              - For scale down: allow all pods to be removed in a 15s window.
                            items:
                              description: HPAScalingPolicy is a single policy which
                                must hold true for a specified past interval.
                              properties:
                                periodSeconds:
                                  description: |-
                                    periodSeconds specifies the window of time for which the policy should hold true.
                                    PeriodSeconds must be greater than zero and less than or equal to 1800 (30 min).
                                  format: int32
                                  type: integer
                                type:
                                  description: type is used to specify the scaling
                                    policy.
                                  type: string
                                value:
                                  description: |-
                                    value contains the amount of change which is permitted by the policy.
                                    It must be greater than zero
                                  format: int32
                                  type: integer
                              required:
                              - periodSeconds
                              - type
                              - value
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          selectPolicy:
                            description: |-
                              selectPolicy is used to specify which policy should be used.
                              If not set, the default value Max is used.
                            type: string
                          stabilizationWindowSeconds:
                            description: |-
                              stabilizationWindowSeconds is the number of seconds for which past recommendations should be
                              considered while scaling up or scaling down.
                              StabilizationWindowSeconds must be greater than or equal to zero and less than or equal to 3600 (one hour).
                              If not set, use the default values:
                              - For scale up: 0 (i.e. no stabilization is done).
                              - For scale down: 300 (i.e. the stabilization window is 300 seconds long).
                            format: int32
                            type: integer
                          tolerance:
                            description: |-
                              tolerance is the tolerance on the ratio between the current and desired
                              metric value under which no updates are made to the desired number of
                              replicas (e.g. 0.01 for 1%). Must be greater than or equal to zero. If not
                              set, the default cluster-wide tolerance is applied (by default 10%).

                              For example, if autoscaling is configured with a memory consumption target of 100Mi,
                              and scale-down and scale-up tolerances of 5% and 1% respectively, scaling will be
                              triggered when the actual consumption falls below 95Mi or exceeds 101Mi.
                            maxItems: 0
                            maxLength: 64
                            maxProperties: 0
                            minItems: 1
                            minProperties: 1
                            not:
                              enum:
                              - true
                              - false
                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                      scaleUp:
                        description: |-
                          scaleUp is scaling policy for scaling Up.
                          If not set, the default value is the higher of:
                            * increase no more than 4 pods per 60 seconds
                            * double the number of pods per 60 seconds
                          No stabilization is used.
                        properties:
                          policies:
                            description: |-
                              policies is a list of potential scaling polices which can be used during scaling.
                              If not set, use the default values:
                              - For scale up: allow doubling the number of pods, or an absolute change of 4 pods in a 15s window.
                              - For scale down: allow all pods to be removed in a 15s window.
                            items:
                              description: HPAScalingPolicy is a single policy which
                                must hold true for a specified past interval.
                              properties:
                                periodSeconds:
                                  description: |-
                                    periodSeconds specifies the window of time for which the policy should hold true.
                                    PeriodSeconds must be greater than zero and less than or equal to 1800 (30 min).
                                  format: int32
                                  type: integer
                                type:
                                  description: type is used to specify the scaling
                                    policy.
                                  type: string
                                value:
                                  description: |-
                                    value contains the amount of change which is permitted by the policy.
                                    It must be greater than zero
                                  format: int32
                                  type: integer
                              required:
                              - periodSeconds
                              - type
                              - value
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          selectPolicy:
                            description: |-
                              selectPolicy is used to specify which policy should be used.
                              If not set, the default value Max is used.
                            type: string
                          stabilizationWindowSeconds:
                            description: |-
                              stabilizationWindowSeconds is the number of seconds for which past recommendations should be
                              considered while scaling up or scaling down.
                              StabilizationWindowSeconds must be greater than or equal to zero and less than or equal to 3600 (one hour).
                              If not set, use the default values:
                              - For scale up: 0 (i.e. no stabilization is done).
                              - For scale down: 300 (i.e. the stabilization window is 300 seconds long).
                            format: int32
                            type: integer
                          tolerance:
                            description: |-
                              tolerance is the tolerance on the ratio between the current and desired
                              metric value under which no updates are made to the desired number of
                              replicas (e.g. 0.01 for 1%). Must be greater than or equal to zero. If not
                              set, the default cluster-wide tolerance is applied (by default 10%).

                              For example, if autoscaling is configured with a memory consumption target of 100Mi,
                              and scale-down and scale-up tolerances of 5% and 1% respectively, scaling will be
                              triggered when the actual consumption falls below 95Mi or exceeds 101Mi.
                            maxItems: 0
                            maxLength: 64
                            maxProperties: 0
                            minItems: 1
                            minProperties: 1
                            not:
                              enum:
                              - true
                              - false
                            pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                            x-kubernetes-preserve-unknown-fields: true
                        type: object
                    type: object
                  maxReplicas:
                    description: maxReplicas is the most pods.
                    format: int32
                    minimum: 1
                    type: integer
                  metrics:
                    description: metrics are further targets.
                    items:
                      description: |-
                        MetricSpec specifies how to scale based on a single metric
                        (only `type` and one other matching field should be set at once).
                      properties:
                        containerResource:
                          description: |-
                            containerResource refers to a resource metric (such as those specified in
                            requests and limits) known to Kubernetes describing a single container in
                            each pod of the current scale target (e.g. CPU or memory). Such metrics are
                            built in to Kubernetes, and have special scaling options on top of those
                            available to normal per-pod metrics using the "pods" source.
                          properties:
                            container:
                              description: container is the name of the container
                                in the pods of the scaling target
                              type: string
                            name:
                              description: name is the name of the resource in question.
                              type: string
                            target:
                              description: target specifies the target value for the
                                given metric
                              properties:
                                averageUtilization:
                                  description: |-
                                    averageUtilization is the target value of the average of the
                                    resource metric across all relevant pods, represented as a percentage of
                                    the requested value of the resource for the pods.
                                    Currently only valid for Resource metric source type
                                  format: int32
                                  type: integer
                                averageValue:
                                  description: |-
                                    averageValue is the target value of the average of the
                                    metric across all relevant pods (as a quantity)
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                                type:
                                  description: type represents whether the metric
                                    type is Utilization, Value, or AverageValue
                                  type: string
                                value:
                                  description: value is the target value of the metric
                                    (as a quantity).
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                              required:
                              - type
                              type: object
                          required:
                          - container
                          - name
                          - target
                          type: object
                        external:
                          description: |-
                            external refers to a global metric that is not associated
                            with any Kubernetes object. It allows autoscaling based on information
                            coming from components running outside of cluster
                            (for example length of queue in cloud messaging service, or
                            QPS from loadbalancer running outside of cluster).
                          properties:
                            metric:
                              description: metric identifies the target metric by
                                name and selector
                              properties:
                                name:
                                  description: name is the name of the given metric
                                  type: string
                                selector:
                                  description: |-
                                    selector is the string-encoded form of a standard kubernetes label selector for the given metric
                                    When set, it is passed as an additional parameter to the metrics server for more specific metrics scoping.
                                    When unset, just the metricName will be used to gather metrics.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                              required:
                              - name
                              type: object
                            target:
                              description: target specifies the target value for the
                                given metric
                              properties:
                                averageUtilization:
                                  description: |-
                                    averageUtilization is the target value of the average of the
                                    resource metric across all relevant pods, represented as a percentage of
                                    the requested value of the resource for the pods.
                                    Currently only valid for Resource metric source type
                                  format: int32
                                  type: integer
                                averageValue:
                                  description: |-
                                    averageValue is the target value of the average of the
                                    metric across all relevant pods (as a quantity)
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                                type:
                                  description: type represents whether the metric
                                    type is Utilization, Value, or AverageValue
                                  type: string
                                value:
                                  description: value is the target value of the metric
                                    (as a quantity).
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                              required:
                              - type
                              type: object
                          required:
                          - metric
                          - target
                          type: object
                        object:
                          description: |-
                            object refers to a metric describing a single kubernetes object
                            (for example, hits-per-second on an Ingress object).
                          properties:
                            describedObject:
                              description: describedObject specifies the descriptions
                                of a object,such as kind,name apiVersion
                              properties:
                                apiVersion:
                                  description: apiVersion is the API version of the
                                    referent
                                  type: string
                                kind:
                                  description: 'kind is the kind of the referent;
                                    More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds'
                                  type: string
                                name:
                                  description: 'name is the name of the referent;
                                    More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names'
                                  type: string
                              required:
                              - kind
                              - name
                              type: object
                            metric:
                              description: metric identifies the target metric by
                                name and selector
                              properties:
                                name:
                                  description: name is the name of the given metric
                                  type: string
                                selector:
                                  description: |-
                                    selector is the string-encoded form of a standard kubernetes label selector for the given metric
                                    When set, it is passed as an additional parameter to the metrics server for more specific metrics scoping.
                                    When unset, just the metricName will be used to gather metrics.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                              required:
                              - name
                              type: object
                            target:
                              description: target specifies the target value for the
                                given metric
                              properties:
                                averageUtilization:
                                  description: |-
                                    averageUtilization is the target value of the average of the
                                    resource metric across all relevant pods, represented as a percentage of
                                    the requested value of the resource for the pods.
                                    Currently only valid for Resource metric source type
                                  format: int32
                                  type: integer
                                averageValue:
                                  description: |-
                                    averageValue is the target value of the average of the
                                    metric across all relevant pods (as a quantity)
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                                type:
                                  description: type represents whether the metric
                                    type is Utilization, Value, or AverageValue
                                  type: string
                                value:
                                  description: value is the target value of the metric
                                    (as a quantity).
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                              required:
                              - type
                              type: object
                          required:
                          - describedObject
                          - metric
                          - target
                          type: object
                        pods:
                          description: |-
                            pods refers to a metric describing each pod in the current scale target
                            (for example, transactions-processed-per-second).  The values will be
                            averaged together before being compared to the target value.
                          properties:
                            metric:
                              description: metric identifies the target metric by
                                name and selector
                              properties:
                                name:
                                  description: name is the name of the given metric
                                  type: string
                                selector:
                                  description: |-
                                    selector is the string-encoded form of a standard kubernetes label selector for the given metric
                                    When set, it is passed as an additional parameter to the metrics server for more specific metrics scoping.
                                    When unset, just the metricName will be used to gather metrics.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                              required:
                              - name
                              type: object
                            target:
                              description: target specifies the target value for the
                                given metric
                              properties:
                                averageUtilization:
                                  description: |-
                                    averageUtilization is the target value of the average of the
                                    resource metric across all relevant pods, represented as a percentage of
                                    the requested value of the resource for the pods.
                                    Currently only valid for Resource metric source type
                                  format: int32
                                  type: integer
                                averageValue:
                                  description: |-
                                    averageValue is the target value of the average of the
                                    metric across all relevant pods (as a quantity)
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                                type:
                                  description: type represents whether the metric
                                    type is Utilization, Value, or AverageValue
                                  type: string
                                value:
                                  description: value is the target value of the metric
                                    (as a quantity).
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                              required:
                              - type
                              type: object
                          required:
                          - metric
                          - target
                          type: object
                        resource:
                          description: |-
                            resource refers to a resource metric (such as those specified in
                            requests and limits) known to Kubernetes describing each pod in the
                            current scale target (e.g. CPU or memory). Such metrics are built in to
                            Kubernetes, and have special scaling options on top of those available
                            to normal per-pod metrics using the "pods" source.
                          properties:
                            name:
                              description: name is the name of the resource in question.
                              type: string
                            target:
                              description: target specifies the target value for the
                                given metric
                              properties:
                                averageUtilization:
                                  description: |-
                                    averageUtilization is the target value of the average of the
                                    resource metric across all relevant pods, represented as a percentage of
                                    the requested value of the resource for the pods.
                                    Currently only valid for Resource metric source type
                                  format: int32
                                  type: integer
                                averageValue:
                                  description: |-
                                    averageValue is the target value of the average of the
                                    metric across all relevant pods (as a quantity)
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                                type:
                                  description: type represents whether the metric
                                    type is Utilization, Value, or AverageValue
                                  type: string
                                value:
                                  description: value is the target value of the metric
                                    (as a quantity).
                                  maxItems: 0
                                  maxLength: 64
                                  maxProperties: 0
                                  minItems: 1
                                  minProperties: 1
                                  not:
                                    enum:
                                    - true
                                    - false
                                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                                  x-kubernetes-preserve-unknown-fields: true
                              required:
                              - type
                              type: object
                          required:
                          - name
                          - target
                          type: object
                        type:
                          description: |-
                            type is the type of metric source.  It should be one of "ContainerResource", "External",
                            "Object", "Pods" or "Resource", each mapping to a matching field in the object.
                          type: string
                      required:
                      - type
                      type: object
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: atomic
                  minReplicas:
                    description: minReplicas is the fewest pods. The default is the
                      tier's replicas, or 1.
                    format: int32
                    minimum: 1
                    type: integer
                  name:
                    description: name replaces the WebService's name, to adopt an
                      autoscaler that has another.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  targetCPUPercent:
                    description: |-
                      targetCPUPercent is the CPU use to aim for, as a share of the pods' request.
                      With no metrics either, it is 80.
                    format: int32
                    minimum: 1
                    type: integer
                required:
                - maxReplicas
                type: object
                x-kubernetes-validations:
                - fieldPath: .minReplicas
                  message: minReplicas must not exceed maxReplicas
                  rule: '!has(self.minReplicas) || self.minReplicas <= self.maxReplicas'
              bucket:
                description: bucket makes an S3 bucket, and gives the app its name,
                  endpoint and region. An administrator must have turned it on.
                properties:
                  deletionPolicy:
                    default: Retain
                    description: deletionPolicy says what becomes of the bucket and
                      its data when it is no longer asked for.
                    enum:
                    - Retain
                    - Delete
                    type: string
                  provider:
                    description: provider names a BucketProvider in the operator's
                      namespace.
                    maxLength: 63
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    type: string
                    x-kubernetes-validations:
                    - message: cannot be changed, because the data would not move
                      rule: self == oldSelf
                required:
                - provider
                type: object
              check:
                description: |-
                  check is the real request that must be answered for Ready. Without it, any
                  answer below 500 to GET / counts.
                properties:
                  bodyContains:
                    description: bodyContains is text that must be in the first 64
                      KiB of each pod's answer.
                    maxLength: 256
                    minLength: 1
                    type: string
                  failureThreshold:
                    description: failureThreshold is how many failures in a row make
                      the check fail. The default is 3.
                    format: int32
                    maximum: 100
                    minimum: 1
                    type: integer
                  grpcService:
                    description: |-
                      grpcService is the service to ask gRPC's health service about, which must then report SERVING.
                      Without it the whole server is asked about, and one that has no health service passes by saying so.
                    maxLength: 253
                    minLength: 1
                    type: string
                  path:
                    description: path is what to GET, with a query if need be. The
                      default is "/".
                    maxLength: 1024
                    minLength: 1
                    pattern: ^/([-A-Za-z0-9._~!$&'()*+,;=:@/?]|%[0-9A-Fa-f]{2})*$
                    type: string
                  periodSeconds:
                    description: periodSeconds is the time between checks of a service
                      that answers. The default is 10.
                    format: int32
                    maximum: 3600
                    minimum: 1
                    type: integer
                  statuses:
                    description: |-
                      statuses are the status codes that count as an answer. The default is any below 500, except that
                      a new revision must not answer 404 where the serving one answers below 400.
                    items:
                      format: int32
                      maximum: 599
                      minimum: 200
                      type: integer
                    maxItems: 32
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: set
                  timeoutSeconds:
                    description: timeoutSeconds bounds each request. The default is
                      3.
                    format: int32
                    maximum: 30
                    minimum: 1
                    type: integer
                  type:
                    default: HTTP
                    description: type is the kind of request.
                    enum:
                    - HTTP
                    - HTTPS
                    - H2C
                    - GRPC
                    - TCP
                    - None
                    type: string
                type: object
                x-kubernetes-validations:
                - message: path, statuses and bodyContains apply only to the types
                    HTTP, HTTPS and H2C
                  rule: self.type in ['HTTP', 'HTTPS', 'H2C'] || !(has(self.path)
                    || has(self.statuses) || has(self.bodyContains))
                - message: grpcService applies only to the type GRPC
                  rule: self.type == 'GRPC' || !has(self.grpcService)
              command:
                description: command replaces the image's entry point.
                items:
                  maxLength: 131072
                  type: string
                maxItems: 256
                type: array
                x-kubernetes-list-type: atomic
                x-kubernetes-validations:
                - message: 'may hold 256 KiB in all: move large data to files or a
                    ConfigMap'
                  rule: self.map(a, a.size()).sum() <= 262144
              containerName:
                description: containerName names the app's container. The default
                  is "app".
                maxLength: 63
                minLength: 1
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                type: string
              disruptionBudget:
                description: disruptionBudget limits how many pods a drain may take
                  at once.
                properties:
                  maxUnavailable:
                    anyOf:
                    - type: integer
                    - type: string
                    description: maxUnavailable is how many pods, or what percentage,
                      may be down at once. The default is 1.
                    x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                    - message: must be at least 1, or from 1% to 100%
                      rule: 'type(self) == int ? (self >= 1 && self <= 1000000) :
                        self.matches(''^([1-9][0-9]?|100)%$'')'
                  name:
                    description: name replaces the WebService's name, to adopt a budget
                      that has another.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                type: object
              dns:
                description: dns points each host under expose at the route's address.
                  An administrator must have turned it on.
                properties:
                  provider:
                    description: provider names a DNSProvider in the operator's namespace.
                    maxLength: 63
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    type: string
                  ttlSeconds:
                    default: 300
                    description: ttlSeconds is the records' time to live.
                    format: int32
                    maximum: 86400
                    minimum: 1
                    type: integer
                required:
                - provider
                type: object
              drainSeconds:
                default: 5
                description: |-
                  drainSeconds is how long a stopping pod keeps serving before it gets SIGTERM,
                  so that proxies can drop it first. It is added to the grace period. 0, or a
                  preStop hook in podTemplate, turns it off.
                format: int32
                maximum: 3600
                minimum: 0
                type: integer
              driftPolicy:
                default: Repair
                description: driftPolicy says what happens when someone else changes
                  a field that the operator set.
                enum:
                - Repair
                - Report
                type: string
              env:
                description: env sets environment variables.
                items:
                  description: EnvVar represents an environment variable present in
                    a Container.
                  properties:
                    name:
                      description: |-
                        Name of the environment variable.
                        May consist of any printable ASCII characters except '='.
                      type: string
                    value:
                      description: |-
                        Variable references $(VAR_NAME) are expanded
                        using the previously defined environment variables in the container and
                        any service environment variables. If a variable cannot be resolved,
                        the reference in the input string will be unchanged. Double $$ are reduced
                        to a single $, which allows for escaping the $(VAR_NAME) syntax: i.e.
                        "$$(VAR_NAME)" will produce the string literal "$(VAR_NAME)".
                        Escaped references will never be expanded, regardless of whether the variable
                        exists or not.
                        Defaults to "".
                      type: string
                    valueFrom:
                      description: Source for the environment variable's value. Cannot
                        be used if value is not empty.
                      properties:
                        configMapKeyRef:
                          description: Selects a key of a ConfigMap.
                          properties:
                            key:
                              description: |-
                                The key to select from the ConfigMap's Data field.
                                Keys in the BinaryData field are not currently propagated to container env vars.
                              type: string
                            name:
                              default: ""
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the ConfigMap or its key
                                must be defined
                              type: boolean
                          required:
                          - key
                          type: object
                          x-kubernetes-map-type: atomic
                        fieldRef:
                          description: |-
                            Selects a field of the pod: supports metadata.name, metadata.namespace, `metadata.labels['<KEY>']`, `metadata.annotations['<KEY>']`,
                            spec.nodeName, spec.serviceAccountName, status.hostIP, status.podIP, status.podIPs.
                          properties:
                            apiVersion:
                              description: Version of the schema the FieldPath is
                                written in terms of, defaults to "v1".
                              type: string
                            fieldPath:
                              description: Path of the field to select in the specified
                                API version.
                              type: string
                          required:
                          - fieldPath
                          type: object
                          x-kubernetes-map-type: atomic
                        fileKeyRef:
                          description: |-
                            FileKeyRef selects a key of the env file.
                            Requires the EnvFiles feature gate to be enabled.
                          properties:
                            key:
                              description: |-
                                The key within the env file. An invalid key will prevent the pod from starting.
                                The keys defined within a source may consist of any printable ASCII characters except '='.
                                During Alpha stage of the EnvFiles feature gate, the key size is limited to 128 characters.
                              type: string
                            optional:
                              default: false
                              description: |-
                                Specify whether the file or its key must be defined. If the file or key
                                does not exist, then the env var is not published.
                                If optional is set to true and the specified key does not exist,
                                the environment variable will not be set in the Pod's containers.

                                If optional is set to false and the specified key does not exist,
                                an error will be returned during Pod creation.
                              type: boolean
                            path:
                              description: |-
                                The path within the volume from which to select the file.
                                Must be relative and may not contain the '..' path or start with '..'.
                              type: string
                            volumeName:
                              description: The name of the volume mount containing
                                the env file.
                              type: string
                          required:
                          - key
                          - path
                          - volumeName
                          type: object
                          x-kubernetes-map-type: atomic
                        resourceFieldRef:
                          description: |-
                            Selects a resource of the container: only resources limits and requests
                            (limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory and requests.ephemeral-storage) are currently supported.
                          properties:
                            containerName:
                              description: 'Container name: required for volumes,
                                optional for env vars'
                              type: string
                            divisor:
                              description: Specifies the output format of the exposed
                                resources, defaults to "1"
                              maxItems: 0
                              maxLength: 64
                              maxProperties: 0
                              minItems: 1
                              minProperties: 1
                              not:
                                enum:
                                - true
                                - false
                              pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                              x-kubernetes-preserve-unknown-fields: true
                            resource:
                              description: 'Required: resource to select'
                              type: string
                          required:
                          - resource
                          type: object
                          x-kubernetes-map-type: atomic
                        secretKeyRef:
                          description: Selects a key of a secret in the pod's namespace
                          properties:
                            key:
                              description: The key of the secret to select from.  Must
                                be a valid secret key.
                              type: string
                            name:
                              default: ""
                              description: |-
                                Name of the referent.
                                This field is effectively required, but due to backwards compatibility is
                                allowed to be empty. Instances of this type with an empty value here are
                                almost certainly wrong.
                                More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                              type: string
                            optional:
                              description: Specify whether the Secret or its key must
                                be defined
                              type: boolean
                          required:
                          - key
                          type: object
                          x-kubernetes-map-type: atomic
                      type: object
                  required:
                  - name
                  type: object
                  x-kubernetes-validations:
                  - message: name must not be empty
                    rule: self.name != ''
                  - message: set value or valueFrom, not both
                    rule: '!has(self.valueFrom) || !has(self.value) || self.value
                      == '''''
                maxItems: 512
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
                x-kubernetes-validations:
                - message: 'may hold 256 KiB in all: move large data to files or a
                    ConfigMap'
                  rule: 'self.map(e, has(e.value) ? e.value.size() : 0).sum() <= 262144'
              envFrom:
                description: envFrom sets environment variables from whole ConfigMaps
                  and Secrets.
                items:
                  description: EnvFromSource represents the source of a set of ConfigMaps
                    or Secrets
                  properties:
                    configMapRef:
                      description: The ConfigMap to select from
                      properties:
                        name:
                          default: ""
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the ConfigMap must be defined
                          type: boolean
                      type: object
                      x-kubernetes-map-type: atomic
                    prefix:
                      description: |-
                        Optional text to prepend to the name of each environment variable.
                        May consist of any printable ASCII characters except '='.
                      type: string
                    secretRef:
                      description: The Secret to select from
                      properties:
                        name:
                          default: ""
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                        optional:
                          description: Specify whether the Secret must be defined
                          type: boolean
                      type: object
                      x-kubernetes-map-type: atomic
                  type: object
                  x-kubernetes-validations:
                  - message: set one of configMapRef and secretRef
                    rule: has(self.configMapRef) != has(self.secretRef)
                maxItems: 64
                type: array
                x-kubernetes-list-type: atomic
              expose:
                description: expose routes outside requests to the Service, by an
                  Ingress or an HTTPRoute.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: annotations go on the Ingress or HTTPRoute, for cert-manager,
                      external-dns and the like.
                    maxProperties: 64
                    type: object
                  gateways:
                    description: gateways are the Gateways that the HTTPRoute attaches
                      to.
                    items:
                      description: GatewayRef names a Gateway.
                      properties:
                        name:
                          description: name is the Gateway's name.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                        namespace:
                          description: namespace is the Gateway's namespace. The default
                            is the WebService's.
                          maxLength: 63
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                          type: string
                        sectionName:
                          description: sectionName picks one listener.
                          maxLength: 253
                          minLength: 1
                          pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                          type: string
                      required:
                      - name
                      type: object
                    maxItems: 8
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: list a Gateway once, or once for each sectionName
                      rule: self.all(a, self.exists_one(b, a.name == b.name && has(a.__namespace__)
                        == has(b.__namespace__) && (!has(a.__namespace__) || a.__namespace__
                        == b.__namespace__) && (!has(a.sectionName) || !has(b.sectionName)
                        || a.sectionName == b.sectionName)))
                  hosts:
                    description: hosts are the names to answer for.
                    items:
                      description: Host is a DNS name, which may start with "*.".
                        Upper case is read as lower case.
                      maxLength: 253
                      minLength: 1
                      pattern: ^(\*\.)?([A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?\.)*[A-Za-z]([-A-Za-z0-9]*[A-Za-z0-9])?$
                      type: string
                      x-kubernetes-validations:
                      - message: must be only the name, such as shop.example.com,
                          with no scheme, port, path or final dot
                        rule: '!self.matches(''[:/]|[.]$'')'
                    maxItems: 16
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: set
                    x-kubernetes-validations:
                    - message: each host may be listed once, in upper or lower case
                      rule: self.all(a, self.exists_one(b, a.lowerAscii() == b.lowerAscii()))
                  ingressClassName:
                    description: ingressClassName picks the Ingress controller. The
                      default is the cluster's default class.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  name:
                    description: name replaces the WebService's name, to adopt a route
                      that has another.
                    maxLength: 253
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                    type: string
                  paths:
                    description: paths are the prefixes to route on each host. The
                      default is "/".
                    items:
                      description: PathPrefix is the start of a URL's path.
                      maxLength: 512
                      minLength: 1
                      pattern: ^/[-A-Za-z0-9._~!$&'()*+,;=:@/]*$
                      type: string
                      x-kubernetes-validations:
                      - message: must not hold an empty, '.' or '..' segment
                        rule: '!self.contains(''//'') && !self.matches(''/[.][.]?(/|$)'')'
                    maxItems: 16
                    type: array
                    x-kubernetes-list-type: set
                  tls:
                    description: tls has the Ingress serve HTTPS for all hosts.
                    properties:
                      secretName:
                        description: secretName names the Secret that holds it. Leave
                          it out for the controller's default certificate.
                        maxLength: 253
                        minLength: 1
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        type: string
                    type: object
                required:
                - hosts
                type: object
                x-kubernetes-validations:
                - message: set ingressClassName for an Ingress or gateways for an
                    HTTPRoute, not both
                  rule: '!has(self.gateways) || !has(self.ingressClassName)'
                - message: 'tls applies only to an Ingress: with gateways, the Gateway''s
                    listener holds the certificate'
                  rule: '!has(self.gateways) || !has(self.tls)'
              extraPorts:
                description: extraPorts are further ports on the container and the
                  Service, such as one for metrics.
                items:
                  description: Port is a further port on the container and the Service.
                  properties:
                    appProtocol:
                      description: appProtocol tells proxies what the port speaks,
                        such as kubernetes.io/h2c.
                      maxLength: 253
                      minLength: 1
                      type: string
                    name:
                      description: name names the port on both.
                      maxLength: 15
                      minLength: 1
                      pattern: ^([0-9]+-?)*[a-z](-?[a-z0-9])*$
                      type: string
                    port:
                      description: port is where the container listens.
                      format: int32
                      maximum: 65535
                      minimum: 1
                      type: integer
                    protocol:
                      default: TCP
                      description: protocol is TCP, UDP or SCTP.
                      enum:
                      - TCP
                      - UDP
                      - SCTP
                      type: string
                    servicePort:
                      description: servicePort is the port on the Service. The default
                        is port.
                      format: int32
                      maximum: 65535
                      minimum: 1
                      type: integer
                  required:
                  - name
                  - port
                  type: object
                maxItems: 16
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
                x-kubernetes-validations:
                - message: each port may be listed once
                  rule: self.all(a, self.exists_one(b, a.port == b.port && a.protocol
                    == b.protocol))
                - message: 'a port is taken twice on the Service: give each extra
                    port its own servicePort'
                  rule: 'self.all(a, self.all(b, a.port == b.port || a.protocol !=
                    b.protocol || (has(a.servicePort) ? a.servicePort : a.port) !=
                    (has(b.servicePort) ? b.servicePort : b.port)))'
              files:
                description: files are config files given inline. Keep secrets in
                  a Secret, under mounts.
                items:
                  description: File is a config file given inline.
                  properties:
                    content:
                      description: content is the file's text. All files together
                        may hold up to 1 MiB.
                      maxLength: 1048576
                      type: string
                    path:
                      description: path is where the file appears.
                      maxLength: 512
                      minLength: 2
                      pattern: ^/[^:]+$
                      type: string
                  required:
                  - path
                  type: object
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - path
                x-kubernetes-list-type: map
                x-kubernetes-validations:
                - message: may hold 1 MiB in all, as a ConfigMap does
                  rule: 'self.map(f, has(f.content) ? f.content.size() : 0).sum()
                    <= 1048576'
              image:
                description: image is the container image to run.
                maxLength: 1024
                minLength: 1
                pattern: ^\S+$
                type: string
              imagePullSecrets:
                description: imagePullSecrets name the Secrets that hold registry
                  credentials.
                items:
                  description: |-
                    LocalObjectReference contains enough information to let you locate the
                    referenced object inside the same namespace.
                  properties:
                    name:
                      default: ""
                      description: |-
                        Name of the referent.
                        This field is effectively required, but due to backwards compatibility is
                        allowed to be empty. Instances of this type with an empty value here are
                        almost certainly wrong.
                        More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                      maxLength: 253
                      type: string
                  type: object
                  x-kubernetes-map-type: atomic
                maxItems: 16
                type: array
                x-kubernetes-list-type: atomic
                x-kubernetes-validations:
                - message: each Secret may be listed once
                  rule: self.all(a, self.exists_one(b, a.name == b.name))
              labels:
                additionalProperties:
                  type: string
                description: labels go on every child and on the pods.
                maxProperties: 64
                type: object
              livenessProbe:
                description: livenessProbe restarts the container when it fails.
                properties:
                  exec:
                    description: Exec specifies a command to execute in the container.
                    properties:
                      command:
                        description: |-
                          Command is the command line to execute inside the container, the working directory for the
                          command  is root ('/') in the container's filesystem. The command is simply exec'd, it is
                          not run inside a shell, so traditional shell instructions ('|', etc) won't work. To use
                          a shell, you need to explicitly call out to that shell.
                          Exit status of 0 is treated as live/healthy and non-zero is unhealthy.
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                  failureThreshold:
                    description: |-
                      Minimum consecutive failures for the probe to be considered failed after having succeeded.
                      Defaults to 3. Minimum value is 1.
                    format: int32
                    type: integer
                  grpc:
                    description: GRPC specifies a GRPC HealthCheckRequest.
                    properties:
                      mode:
                        description: |-
                          mode specifies the connection mode for the gRPC health probe.
                          Set to "TLS" to use TLS without certificate verification.
                          Set to "Plaintext" to use a plaintext (insecure) connection explicitly.
                          If not specified, the probe uses a plaintext (insecure) connection.
                        type: string
                      port:
                        description: Port number of the gRPC service. Number must
                          be in the range 1 to 65535.
                        format: int32
                        type: integer
                      service:
                        default: ""
                        description: |-
                          Service is the name of the service to place in the gRPC HealthCheckRequest
                          (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).

                          If this is not specified, the default behavior is defined by gRPC.
                        type: string
                    required:
                    - port
                    type: object
                  httpGet:
                    description: HTTPGet specifies an HTTP GET request to perform.
                    properties:
                      host:
                        description: |-
                          Host name to connect to, defaults to the pod IP. You probably want to set
                          "Host" in httpHeaders instead.
                        type: string
                      httpHeaders:
                        description: Custom headers to set in the request. HTTP allows
                          repeated headers.
                        items:
                          description: HTTPHeader describes a custom header to be
                            used in HTTP probes
                          properties:
                            name:
                              description: |-
                                The header field name.
                                This will be canonicalized upon output, so case-variant names will be understood as the same header.
                              type: string
                            value:
                              description: The header field value
                              type: string
                          required:
                          - name
                          - value
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      path:
                        description: Path to access on the HTTP server.
                        type: string
                      port:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          Name or number of the port to access on the container.
                          Number must be in the range 1 to 65535.
                          Name must be an IANA_SVC_NAME.
                        x-kubernetes-int-or-string: true
                      protocol:
                        description: |-
                          Protocol selects the wire protocol for the probe connection.
                          Nil defaults to HTTP/1.1.
                        type: string
                      scheme:
                        description: |-
                          Scheme to use for connecting to the host.
                          Defaults to HTTP.
                        type: string
                    required:
                    - port
                    type: object
                  initialDelaySeconds:
                    description: |-
                      Number of seconds after the container has started before liveness probes are initiated.
                      More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes
                    format: int32
                    type: integer
                  periodSeconds:
                    description: |-
                      How often (in seconds) to perform the probe.
                      Default to 10 seconds. Minimum value is 1.
                    format: int32
                    type: integer
                  successThreshold:
                    description: |-
                      Minimum consecutive successes for the probe to be considered successful after having failed.
                      Defaults to 1. Must be 1 for liveness and startup. Minimum value is 1.
                    format: int32
                    type: integer
                  tcpSocket:
                    description: TCPSocket specifies a connection to a TCP port.
                    properties:
                      host:
                        description: 'Optional: Host name to connect to, defaults
                          to the pod IP.'
                        type: string
                      port:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          Number or name of the port to access on the container.
                          Number must be in the range 1 to 65535.
                          Name must be an IANA_SVC_NAME.
                        x-kubernetes-int-or-string: true
                    required:
                    - port
                    type: object
                  terminationGracePeriodSeconds:
                    description: |-
                      Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                      The grace period is the duration in seconds after the processes running in the pod are sent
                      a termination signal and the time when the processes are forcibly halted with a kill signal.
                      Set this value longer than the expected cleanup time for your process.
                      If this value is nil, the pod's terminationGracePeriodSeconds will be used. Otherwise, this
                      value overrides the value provided by the pod spec.
                      Value must be non-negative integer. The value zero indicates stop immediately via
                      the kill signal (no opportunity to shut down).
                      This is a beta field and requires enabling ProbeTerminationGracePeriod feature gate.
                      Minimum value is 1. spec.terminationGracePeriodSeconds is used if unset.
                    format: int64
                    type: integer
                  timeoutSeconds:
                    description: |-
                      Number of seconds after which the probe times out.
                      Defaults to 1 second. Minimum value is 1.
                      More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes
                    format: int32
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: set one of exec, httpGet, tcpSocket and grpc
                  rule: '[has(self.exec), has(self.httpGet), has(self.tcpSocket),
                    has(self.grpc)].exists_one(x, x)'
              mounts:
                description: mounts put ConfigMaps, Secrets and scratch space into
                  the container.
                items:
                  description: Mount puts a ConfigMap, a Secret or scratch space at
                    a path.
                  properties:
                    configMap:
                      description: configMap names a ConfigMap.
                      maxLength: 253
                      minLength: 1
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                    key:
                      description: key mounts just this key, as the file at path.
                      maxLength: 253
                      minLength: 1
                      pattern: ^[-._a-zA-Z0-9]+$
                      type: string
                    path:
                      description: path is the directory to fill or, with key, the
                        file.
                      maxLength: 512
                      minLength: 2
                      pattern: ^/[^:]+$
                      type: string
                    scratch:
                      description: scratch is an empty, writable directory that lasts
                        as long as the pod.
                      properties:
                        medium:
                          description: medium Memory keeps it in memory, where it
                            counts against the container's limit.
                          enum:
                          - Memory
                          type: string
                        sizeLimit:
                          description: sizeLimit is the most it may hold before the
                            pod is evicted.
                          maxItems: 0
                          maxLength: 64
                          maxProperties: 0
                          minItems: 1
                          minProperties: 1
                          not:
                            enum:
                            - true
                            - false
                          pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                    secret:
                      description: secret names a Secret.
                      maxLength: 253
                      minLength: 1
                      pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                      type: string
                  required:
                  - path
                  type: object
                  x-kubernetes-validations:
                  - message: set one of configMap, secret and scratch
                    rule: '[has(self.configMap), has(self.secret), has(self.scratch)].exists_one(x,
                      x)'
                  - message: key applies only to a ConfigMap or a Secret
                    rule: '!(has(self.key) && has(self.scratch))'
                maxItems: 32
                type: array
                x-kubernetes-list-map-keys:
                - path
                x-kubernetes-list-type: map
              paused:
                description: paused stops all changes to the children. Status is still
                  kept current.
                type: boolean
              podTemplate:
                description: |-
                  podTemplate is a strategic merge patch on the pod template, for sidecars,
                  init containers, scheduling and all else. An unknown field, a wrong type or a
                  duplicate in it stalls the WebService before any child is changed.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              port:
                default: 8080
                description: port is where the app listens, on the pod's address or
                  on all addresses.
                format: int32
                maximum: 65535
                minimum: 1
                type: integer
              portName:
                description: portName names that port on the container and the Service.
                  The default is "http".
                maxLength: 15
                minLength: 1
                pattern: ^([0-9]+-?)*[a-z](-?[a-z0-9])*$
                type: string
              readinessProbe:
                description: readinessProbe decides when a pod gets traffic. By default
                  it connects to port.
                properties:
                  exec:
                    description: Exec specifies a command to execute in the container.
                    properties:
                      command:
                        description: |-
                          Command is the command line to execute inside the container, the working directory for the
                          command  is root ('/') in the container's filesystem. The command is simply exec'd, it is
                          not run inside a shell, so traditional shell instructions ('|', etc) won't work. To use
                          a shell, you need to explicitly call out to that shell.
                          Exit status of 0 is treated as live/healthy and non-zero is unhealthy.
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                  failureThreshold:
                    description: |-
                      Minimum consecutive failures for the probe to be considered failed after having succeeded.
                      Defaults to 3. Minimum value is 1.
                    format: int32
                    type: integer
                  grpc:
                    description: GRPC specifies a GRPC HealthCheckRequest.
                    properties:
                      mode:
                        description: |-
                          mode specifies the connection mode for the gRPC health probe.
                          Set to "TLS" to use TLS without certificate verification.
                          Set to "Plaintext" to use a plaintext (insecure) connection explicitly.
                          If not specified, the probe uses a plaintext (insecure) connection.
                        type: string
                      port:
                        description: Port number of the gRPC service. Number must
                          be in the range 1 to 65535.
                        format: int32
                        type: integer
                      service:
                        default: ""
                        description: |-
                          Service is the name of the service to place in the gRPC HealthCheckRequest
                          (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).

                          If this is not specified, the default behavior is defined by gRPC.
                        type: string
                    required:
                    - port
                    type: object
                  httpGet:
                    description: HTTPGet specifies an HTTP GET request to perform.
                    properties:
                      host:
                        description: |-
                          Host name to connect to, defaults to the pod IP. You probably want to set
                          "Host" in httpHeaders instead.
                        type: string
                      httpHeaders:
                        description: Custom headers to set in the request. HTTP allows
                          repeated headers.
                        items:
                          description: HTTPHeader describes a custom header to be
                            used in HTTP probes
                          properties:
                            name:
                              description: |-
                                The header field name.
                                This will be canonicalized upon output, so case-variant names will be understood as the same header.
                              type: string
                            value:
                              description: The header field value
                              type: string
                          required:
                          - name
                          - value
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      path:
                        description: Path to access on the HTTP server.
                        type: string
                      port:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          Name or number of the port to access on the container.
                          Number must be in the range 1 to 65535.
                          Name must be an IANA_SVC_NAME.
                        x-kubernetes-int-or-string: true
                      protocol:
                        description: |-
                          Protocol selects the wire protocol for the probe connection.
                          Nil defaults to HTTP/1.1.
                        type: string
                      scheme:
                        description: |-
                          Scheme to use for connecting to the host.
                          Defaults to HTTP.
                        type: string
                    required:
                    - port
                    type: object
                  initialDelaySeconds:
                    description: |-
                      Number of seconds after the container has started before liveness probes are initiated.
                      More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes
                    format: int32
                    type: integer
                  periodSeconds:
                    description: |-
                      How often (in seconds) to perform the probe.
                      Default to 10 seconds. Minimum value is 1.
                    format: int32
                    type: integer
                  successThreshold:
                    description: |-
                      Minimum consecutive successes for the probe to be considered successful after having failed.
                      Defaults to 1. Must be 1 for liveness and startup. Minimum value is 1.
                    format: int32
                    type: integer
                  tcpSocket:
                    description: TCPSocket specifies a connection to a TCP port.
                    properties:
                      host:
                        description: 'Optional: Host name to connect to, defaults
                          to the pod IP.'
                        type: string
                      port:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          Number or name of the port to access on the container.
                          Number must be in the range 1 to 65535.
                          Name must be an IANA_SVC_NAME.
                        x-kubernetes-int-or-string: true
                    required:
                    - port
                    type: object
                  terminationGracePeriodSeconds:
                    description: |-
                      Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                      The grace period is the duration in seconds after the processes running in the pod are sent
                      a termination signal and the time when the processes are forcibly halted with a kill signal.
                      Set this value longer than the expected cleanup time for your process.
                      If this value is nil, the pod's terminationGracePeriodSeconds will be used. Otherwise, this
                      value overrides the value provided by the pod spec.
                      Value must be non-negative integer. The value zero indicates stop immediately via
                      the kill signal (no opportunity to shut down).
                      This is a beta field and requires enabling ProbeTerminationGracePeriod feature gate.
                      Minimum value is 1. spec.terminationGracePeriodSeconds is used if unset.
                    format: int64
                    type: integer
                  timeoutSeconds:
                    description: |-
                      Number of seconds after which the probe times out.
                      Defaults to 1 second. Minimum value is 1.
                      More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes
                    format: int32
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: set one of exec, httpGet, tcpSocket and grpc
                  rule: '[has(self.exec), has(self.httpGet), has(self.tcpSocket),
                    has(self.grpc)].exists_one(x, x)'
              releaseCommand:
                description: releaseCommand must succeed before a new revision's pods
                  start. A database migration is the usual one.
                properties:
                  args:
                    description: args replaces the app's arguments.
                    items:
                      maxLength: 131072
                      type: string
                    maxItems: 256
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  command:
                    description: command replaces the app's command and its arguments.
                    items:
                      maxLength: 131072
                      type: string
                    maxItems: 256
                    minItems: 1
                    type: array
                    x-kubernetes-list-type: atomic
                  timeoutSeconds:
                    description: timeoutSeconds stops the command, and fails the release,
                      after this long. By default it is never stopped.
                    format: int32
                    minimum: 1
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: set command, args or both
                  rule: has(self.command) || has(self.args)
              replicas:
                description: |-
                  replicas is a fixed number of pods; 0 is Idle. It wins over tier, and
                  autoscaling wins over it. With none of the three, the Deployment's count is left alone.
                format: int32
                minimum: 0
                type: integer
              resources:
                description: resources are the app container's requests and limits.
                properties:
                  claims:
                    description: |-
                      Claims lists the names of resources, defined in spec.resourceClaims,
                      that are used by this container.

                      This field depends on the
                      DynamicResourceAllocation feature gate.

                      This field is immutable. It can only be set for containers.
                    items:
                      description: ResourceClaim references one entry in PodSpec.ResourceClaims.
                      properties:
                        name:
                          description: |-
                            Name must match the name of one entry in pod.spec.resourceClaims of
                            the Pod where this field is used. It makes that resource available
                            inside a container.
                          type: string
                        request:
                          description: |-
                            Request is the name chosen for a request in the referenced claim.
                            If empty, everything from the claim is made available, otherwise
                            only the result of this request.
                          type: string
                      required:
                      - name
                      type: object
                    type: array
                    x-kubernetes-list-map-keys:
                    - name
                    x-kubernetes-list-type: map
                  limits:
                    additionalProperties:
                      maxItems: 0
                      maxLength: 64
                      maxProperties: 0
                      minItems: 1
                      minProperties: 1
                      not:
                        enum:
                        - true
                        - false
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                      x-kubernetes-preserve-unknown-fields: true
                    description: |-
                      Limits describes the maximum amount of compute resources allowed.
                      More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
                    type: object
                  requests:
                    additionalProperties:
                      maxItems: 0
                      maxLength: 64
                      maxProperties: 0
                      minItems: 1
                      minProperties: 1
                      not:
                        enum:
                        - true
                        - false
                      pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,3})?$
                      x-kubernetes-preserve-unknown-fields: true
                    description: |-
                      Requests describes the minimum amount of compute resources required.
                      If Requests is omitted for a container, it defaults to Limits if that is explicitly specified,
                      otherwise to an implementation-defined value. Requests cannot exceed Limits.
                      More info: https://kubernetes.io/docs/concepts/configuration/manage-resources-containers/
                    type: object
                type: object
              rollout:
                description: rollout says how a new revision replaces the old one.
                properties:
                  canary:
                    description: canary lists the shares of requests that a new revision
                      gets in turn, after its trial and before the serving pods are
                      replaced.
                    items:
                      description: CanaryStep gives a new revision a share of the
                        requests for a while.
                      properties:
                        pause:
                          description: 'pause is how long that share is held: a time
                            such as 90s or 5m, or UntilPromoted.'
                          maxLength: 32
                          minLength: 1
                          type: string
                          x-kubernetes-validations:
                          - message: must be a time such as 90s or 5m, or UntilPromoted
                            rule: self.matches('^(UntilPromoted|([0-9]{1,5}[smh])+)$')
                        percent:
                          description: percent is the share. Without an HTTPRoute
                            it is approached by a number of pods, and is at most 50
                            in effect.
                          format: int32
                          maximum: 99
                          minimum: 1
                          type: integer
                      required:
                      - pause
                      - percent
                      type: object
                    maxItems: 10
                    type: array
                    x-kubernetes-list-type: atomic
                    x-kubernetes-validations:
                    - message: no share may be below the one before it
                      rule: self.map(s, s.percent).isSorted()
                  maxSurge:
                    anyOf:
                    - type: integer
                    - type: string
                    description: maxSurge is how many pods, or what percentage, may
                      run above the count. The default is 25%.
                    x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                    - message: must be a number of pods or a percentage
                      rule: 'type(self) == int ? (self >= 0 && self <= 1000000) :
                        self.matches(''^[0-9]{1,3}%$'')'
                  maxUnavailable:
                    anyOf:
                    - type: integer
                    - type: string
                    description: maxUnavailable is how many pods, or what percentage,
                      may be missing. The default is 0.
                    x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                    - message: must be a number of pods or a percentage up to 100%
                      rule: 'type(self) == int ? (self >= 0 && self <= 1000000) :
                        self.matches(''^([0-9]{1,2}|100)%$'')'
                  minReadySeconds:
                    description: minReadySeconds is how long a new pod must stay ready
                      before it counts.
                    format: int32
                    minimum: 0
                    type: integer
                  onConfigChange:
                    description: onConfigChange is what happens when a referenced
                      ConfigMap or Secret changes. The default is Roll.
                    enum:
                    - Roll
                    - Ignore
                    type: string
                  onFailure:
                    description: onFailure is what happens when a new revision fails.
                      The default is RollBack, or Hold with Recreate.
                    enum:
                    - Hold
                    - RollBack
                    type: string
                  progressDeadlineSeconds:
                    description: |-
                      progressDeadlineSeconds stalls a rollout that makes no progress for this
                      long and shows no fault. The default is 600.
                    format: int32
                    minimum: 1
                    type: integer
                  soakSeconds:
                    description: |-
                      soakSeconds is how long a new revision must then serve, with no restart and no failed check,
                      before it is good. Until then it can be rolled back. The default is 60.
                    format: int32
                    maximum: 86400
                    minimum: 0
                    type: integer
                  strategy:
                    description: strategy is RollingUpdate, the default, or Recreate,
                      which stops the old pods first.
                    enum:
                    - RollingUpdate
                    - Recreate
                    type: string
                  trialSeconds:
                    description: |-
                      trialSeconds is how long a new revision must answer the check, in one pod that gets no user's
                      request, before the serving pods are touched. The default is 10, and 0 turns the trial off.
                    format: int32
                    maximum: 86400
                    minimum: 0
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: maxSurge and maxUnavailable apply only to RollingUpdate
                  rule: '!has(self.strategy) || self.strategy != ''Recreate'' || !(has(self.maxSurge)
                    || has(self.maxUnavailable))'
                - fieldPath: .maxSurge
                  message: with maxSurge 0, maxUnavailable must be above 0
                  rule: '!has(self.maxSurge) || !(type(self.maxSurge) == int ? self.maxSurge
                    == 0 : self.maxSurge == ''0%'') || (has(self.maxUnavailable) &&
                    !(type(self.maxUnavailable) == int ? self.maxUnavailable == 0
                    : self.maxUnavailable == ''0%''))'
                - fieldPath: .minReadySeconds
                  message: minReadySeconds must be below progressDeadlineSeconds
                  rule: '!has(self.minReadySeconds) || self.minReadySeconds < (has(self.progressDeadlineSeconds)
                    ? self.progressDeadlineSeconds : 600)'
                - fieldPath: .canary
                  message: a canary runs beside the old pods, which Recreate forbids
                  rule: '!has(self.canary) || !has(self.strategy) || self.strategy
                    != ''Recreate'''
              securityProfile:
                description: securityProfile Restricted fills in what the restricted
                  Pod Security profile asks for.
                enum:
                - Default
                - Restricted
                type: string
              service:
                description: service adjusts the Service.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: annotations go on the Service.
                    maxProperties: 64
                    type: object
                  appProtocol:
                    description: appProtocol tells proxies what the main port speaks,
                      such as kubernetes.io/h2c. The check follows it.
                    maxLength: 253
                    minLength: 1
                    type: string
                  name:
                    description: name replaces the WebService's name, to adopt a Service
                      that callers already know.
                    maxLength: 63
                    minLength: 1
                    pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                    type: string
                  port:
                    description: port is the Service's main port. The default is 80.
                    format: int32
                    maximum: 65535
                    minimum: 1
                    type: integer
                  type:
                    description: type is the Service's type. The default is ClusterIP.
                    enum:
                    - ClusterIP
                    - NodePort
                    - LoadBalancer
                    type: string
                type: object
              serviceAccount:
                description: serviceAccount makes a ServiceAccount with the WebService's
                  name, and runs the pods as it.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: annotations go on the ServiceAccount, such as the
                      one that binds a cloud identity.
                    maxProperties: 64
                    type: object
                type: object
              serviceAccountName:
                description: serviceAccountName runs the pods as a ServiceAccount
                  that already exists.
                maxLength: 253
                minLength: 1
                pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                type: string
              stallAfter:
                default: 60s
                description: stallAfter is how long a fault that may still clear is
                  Progressing before it is Stalled.
                maxLength: 32
                type: string
                x-kubernetes-validations:
                - message: must be a duration from 0s to 24h, such as 90s or 5m
                  rule: self.matches('^([0-9]{1,5}([.][0-9]+)?(ms|s|m|h))+$') && duration(self)
                    <= duration('24h')
              startupProbe:
                description: startupProbe holds the other two back until it passes.
                properties:
                  exec:
                    description: Exec specifies a command to execute in the container.
                    properties:
                      command:
                        description: |-
                          Command is the command line to execute inside the container, the working directory for the
                          command  is root ('/') in the container's filesystem. The command is simply exec'd, it is
                          not run inside a shell, so traditional shell instructions ('|', etc) won't work. To use
                          a shell, you need to explicitly call out to that shell.
                          Exit status of 0 is treated as live/healthy and non-zero is unhealthy.
                        items:
                          type: string
                        type: array
                        x-kubernetes-list-type: atomic
                    type: object
                  failureThreshold:
                    description: |-
                      Minimum consecutive failures for the probe to be considered failed after having succeeded.
                      Defaults to 3. Minimum value is 1.
                    format: int32
                    type: integer
                  grpc:
                    description: GRPC specifies a GRPC HealthCheckRequest.
                    properties:
                      mode:
                        description: |-
                          mode specifies the connection mode for the gRPC health probe.
                          Set to "TLS" to use TLS without certificate verification.
                          Set to "Plaintext" to use a plaintext (insecure) connection explicitly.
                          If not specified, the probe uses a plaintext (insecure) connection.
                        type: string
                      port:
                        description: Port number of the gRPC service. Number must
                          be in the range 1 to 65535.
                        format: int32
                        type: integer
                      service:
                        default: ""
                        description: |-
                          Service is the name of the service to place in the gRPC HealthCheckRequest
                          (see https://github.com/grpc/grpc/blob/master/doc/health-checking.md).

                          If this is not specified, the default behavior is defined by gRPC.
                        type: string
                    required:
                    - port
                    type: object
                  httpGet:
                    description: HTTPGet specifies an HTTP GET request to perform.
                    properties:
                      host:
                        description: |-
                          Host name to connect to, defaults to the pod IP. You probably want to set
                          "Host" in httpHeaders instead.
                        type: string
                      httpHeaders:
                        description: Custom headers to set in the request. HTTP allows
                          repeated headers.
                        items:
                          description: HTTPHeader describes a custom header to be
                            used in HTTP probes
                          properties:
                            name:
                              description: |-
                                The header field name.
                                This will be canonicalized upon output, so case-variant names will be understood as the same header.
                              type: string
                            value:
                              description: The header field value
                              type: string
                          required:
                          - name
                          - value
                          type: object
                        type: array
                        x-kubernetes-list-type: atomic
                      path:
                        description: Path to access on the HTTP server.
                        type: string
                      port:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          Name or number of the port to access on the container.
                          Number must be in the range 1 to 65535.
                          Name must be an IANA_SVC_NAME.
                        x-kubernetes-int-or-string: true
                      protocol:
                        description: |-
                          Protocol selects the wire protocol for the probe connection.
                          Nil defaults to HTTP/1.1.
                        type: string
                      scheme:
                        description: |-
                          Scheme to use for connecting to the host.
                          Defaults to HTTP.
                        type: string
                    required:
                    - port
                    type: object
                  initialDelaySeconds:
                    description: |-
                      Number of seconds after the container has started before liveness probes are initiated.
                      More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes
                    format: int32
                    type: integer
                  periodSeconds:
                    description: |-
                      How often (in seconds) to perform the probe.
                      Default to 10 seconds. Minimum value is 1.
                    format: int32
                    type: integer
                  successThreshold:
                    description: |-
                      Minimum consecutive successes for the probe to be considered successful after having failed.
                      Defaults to 1. Must be 1 for liveness and startup. Minimum value is 1.
                    format: int32
                    type: integer
                  tcpSocket:
                    description: TCPSocket specifies a connection to a TCP port.
                    properties:
                      host:
                        description: 'Optional: Host name to connect to, defaults
                          to the pod IP.'
                        type: string
                      port:
                        anyOf:
                        - type: integer
                        - type: string
                        description: |-
                          Number or name of the port to access on the container.
                          Number must be in the range 1 to 65535.
                          Name must be an IANA_SVC_NAME.
                        x-kubernetes-int-or-string: true
                    required:
                    - port
                    type: object
                  terminationGracePeriodSeconds:
                    description: |-
                      Optional duration in seconds the pod needs to terminate gracefully upon probe failure.
                      The grace period is the duration in seconds after the processes running in the pod are sent
                      a termination signal and the time when the processes are forcibly halted with a kill signal.
                      Set this value longer than the expected cleanup time for your process.
                      If this value is nil, the pod's terminationGracePeriodSeconds will be used. Otherwise, this
                      value overrides the value provided by the pod spec.
                      Value must be non-negative integer. The value zero indicates stop immediately via
                      the kill signal (no opportunity to shut down).
                      This is a beta field and requires enabling ProbeTerminationGracePeriod feature gate.
                      Minimum value is 1. spec.terminationGracePeriodSeconds is used if unset.
                    format: int64
                    type: integer
                  timeoutSeconds:
                    description: |-
                      Number of seconds after which the probe times out.
                      Defaults to 1 second. Minimum value is 1.
                      More info: https://kubernetes.io/docs/concepts/workloads/pods/pod-lifecycle#container-probes
                    format: int32
                    type: integer
                type: object
                x-kubernetes-validations:
                - message: set one of exec, httpGet, tcpSocket and grpc
                  rule: '[has(self.exec), has(self.httpGet), has(self.tcpSocket),
                    has(self.grpc)].exists_one(x, x)'
              terminationGracePeriodSeconds:
                description: terminationGracePeriodSeconds is how long the app has
                  to exit after SIGTERM. The default is 30.
                format: int64
                maximum: 86400
                minimum: 0
                type: integer
              tier:
                description: tier presets replicas, spread and the disruption budget.
                enum:
                - Development
                - Standard
                - Critical
                type: string
              version:
                description: |-
                  version names this release. It becomes the app.kubernetes.io/version
                  label, and status.version once it serves.
                maxLength: 63
                minLength: 1
                pattern: ^[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?$
                type: string
            required:
            - image
            type: object
            x-kubernetes-validations:
            - fieldPath: .serviceAccount
              message: set serviceAccountName to use an account, or serviceAccount
                to have one made, not both
              rule: '!(has(self.serviceAccountName) && has(self.serviceAccount))'
            - fieldPath: .extraPorts
              message: an extra port must not have the name of the main port
              rule: '!has(self.extraPorts) || self.extraPorts.all(p, p.name != (has(self.portName)
                ? self.portName : ''http''))'
            - fieldPath: .extraPorts
              message: an extra port must not repeat the main port
              rule: '!has(self.extraPorts) || self.extraPorts.all(p, p.protocol !=
                ''TCP'' || p.port != self.port)'
            - fieldPath: .extraPorts
              message: 'a port is taken twice on the Service, whose main port is 80
                unless service.port is set: give the extra port another servicePort'
              rule: '!has(self.extraPorts) || self.extraPorts.all(p, p.protocol !=
                ''TCP'' || (has(p.servicePort) ? p.servicePort : p.port) != (has(self.service)
                && has(self.service.port) ? self.service.port : 80))'
            - fieldPath: .files
              message: a path must not be both a file and a mount
              rule: '!has(self.files) || !has(self.mounts) || self.files.all(f, self.mounts.all(m,
                m.path != f.path))'
            - fieldPath: .dns
              message: dns publishes the hosts under expose, so it needs expose
              rule: '!has(self.dns) || has(self.expose)'
          status:
            default: {}
            description: status is what the operator last saw.
            properties:
              availableReplicas:
                description: availableReplicas counts the pods that have been ready
                  for minReadySeconds.
                format: int32
                type: integer
              blocker:
                description: blocker is what keeps the operator from making the children
                  match the spec.
                properties:
                  child:
                    description: child is the object concerned, such as "deployment/web".
                    maxLength: 320
                    type: string
                  message:
                    description: message describes it.
                    maxLength: 2048
                    type: string
                  reason:
                    description: reason names the kind of obstacle.
                    maxLength: 64
                    minLength: 1
                    type: string
                  since:
                    description: since is when it was first met.
                    format: date-time
                    type: string
                required:
                - reason
                type: object
              changedAt:
                description: changedAt is when this generation was stored, or when
                  changed config began a new revision.
                format: date-time
                type: string
              conditions:
                description: conditions are Ready, Progressing, Degraded and Stalled,
                  and RollbackReady while it is false.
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
                maxItems: 16
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              observedGeneration:
                default: -1
                description: observedGeneration is the generation that this status
                  describes, or -1 before the first.
                format: int64
                type: integer
              operator:
                description: operator says how to find out whether this status is
                  still being kept up to date.
                properties:
                  lease:
                    description: lease is the name of the Lease that it renews while
                      it works.
                    maxLength: 253
                    minLength: 1
                    type: string
                  namespace:
                    description: namespace is where it runs.
                    maxLength: 63
                    minLength: 1
                    type: string
                  scope:
                    description: scope is a hash of the settings that decide which
                      services it serves. The Lease has it as the label landfall.dev/scope.
                    maxLength: 63
                    type: string
                  selector:
                    description: selector is its shard's, if it has one.
                    maxLength: 8192
                    type: string
                required:
                - lease
                - namespace
                type: object
              probe:
                description: probe is the result of the operator's real requests.
                properties:
                  failure:
                    description: failure is how it failed.
                    enum:
                    - Refused
                    - Unreachable
                    - TimedOut
                    - Broken
                    - BadStatus
                    - BodyMismatch
                    - NotServing
                    type: string
                  leg:
                    description: leg is the furthest leg that answered, or else the
                      first that did not.
                    enum:
                    - Pod
                    - Service
                    - Route
                    type: string
                  message:
                    description: message says what could not be checked, or what an
                      answer does not prove.
                    maxLength: 2048
                    type: string
                  podsAnswered:
                    description: podsAnswered counts the revision's ready pods that
                      answered.
                    format: int32
                    type: integer
                  result:
                    description: result sums them up.
                    enum:
                    - Pending
                    - Answered
                    - Failed
                    - CouldNotCheck
                    type: string
                  since:
                    description: since is when the failures began.
                    format: date-time
                    type: string
                  statusCode:
                    description: statusCode is the status that did not count as an
                      answer.
                    format: int32
                    type: integer
                  target:
                    description: target is the pod, Service or URL that did not answer.
                    maxLength: 2048
                    type: string
                required:
                - result
                type: object
              readyReplicas:
                description: readyReplicas counts the pods that pass readiness.
                format: int32
                type: integer
              release:
                description: release is how the revision that the spec asks for stands.
                properties:
                  canary:
                    description: canary is how its canary stands, while there is one.
                    properties:
                      name:
                        description: name is that of its Deployment.
                        maxLength: 63
                        minLength: 1
                        type: string
                      pausedAt:
                        description: pausedAt is when the step's share was reached,
                          and its pause began.
                        format: date-time
                        type: string
                      percent:
                        description: 'percent is the share of requests that is in
                          effect: the last weight that the HTTPRoute''s Gateways took
                          up, or else its share of the ready pods.'
                        format: int32
                        type: integer
                      probe:
                        description: probe is the result of the requests to its pods.
                        properties:
                          failure:
                            description: failure is how it failed.
                            enum:
                            - Refused
                            - Unreachable
                            - TimedOut
                            - Broken
                            - BadStatus
                            - BodyMismatch
                            - NotServing
                            type: string
                          leg:
                            description: leg is the furthest leg that answered, or
                              else the first that did not.
                            enum:
                            - Pod
                            - Service
                            - Route
                            type: string
                          message:
                            description: message says what could not be checked, or
                              what an answer does not prove.
                            maxLength: 2048
                            type: string
                          podsAnswered:
                            description: podsAnswered counts the revision's ready
                              pods that answered.
                            format: int32
                            type: integer
                          result:
                            description: result sums them up.
                            enum:
                            - Pending
                            - Answered
                            - Failed
                            - CouldNotCheck
                            type: string
                          since:
                            description: since is when the failures began.
                            format: date-time
                            type: string
                          statusCode:
                            description: statusCode is the status that did not count
                              as an answer.
                            format: int32
                            type: integer
                          target:
                            description: target is the pod, Service or URL that did
                              not answer.
                            maxLength: 2048
                            type: string
                        required:
                        - result
                        type: object
                      step:
                        description: step is its place in spec.rollout.canary, from
                          1.
                        format: int32
                        type: integer
                    required:
                    - name
                    type: object
                  changedConfig:
                    description: changedConfig lists the ConfigMaps and watched Secrets
                      that have changed since the last good revision, such as "secret/db".
                    items:
                      maxLength: 320
                      type: string
                    maxItems: 8
                    type: array
                    x-kubernetes-list-type: atomic
                  jobName:
                    description: jobName names the Job of the release command, while
                      the release waits for it or has failed by it.
                    maxLength: 63
                    type: string
                  lastGoodRevision:
                    description: lastGoodRevision is the one that a rollback would
                      return to. It is shown until this one is good.
                    maxLength: 63
                    type: string
                  number:
                    description: number is its place in the history.
                    format: int64
                    type: integer
                  revision:
                    description: revision is the hash of the pod template and config
                      that the spec asks for.
                    maxLength: 63
                    minLength: 1
                    type: string
                  soakEndsAt:
                    description: soakEndsAt is when it will be good, if nothing goes
                      wrong.
                    format: date-time
                    type: string
                  step:
                    description: step is how far it has come.
                    enum:
                    - Command
                    - Trial
                    - Canary
                    - Roll
                    - Halted
                    - Soak
                    - Good
                    - Stopped
                    - RollingBack
                    - RolledBack
                    type: string
                  steps:
                    description: steps lists when each step began.
                    items:
                      description: StepTime is when a release reached a step.
                      properties:
                        at:
                          description: at is when it began.
                          format: date-time
                          type: string
                        step:
                          description: step is the step.
                          enum:
                          - Command
                          - Trial
                          - Canary
                          - Roll
                          - Halted
                          - Soak
                          - Good
                          - Stopped
                          - RollingBack
                          - RolledBack
                          type: string
                      required:
                      - at
                      - step
                      type: object
                    maxItems: 12
                    type: array
                    x-kubernetes-list-type: atomic
                  trial:
                    description: trial names the Deployment of its trial pod, while
                      there is one.
                    maxLength: 253
                    type: string
                  trialProbe:
                    description: trialProbe is the result of the requests to that
                      pod.
                    properties:
                      failure:
                        description: failure is how it failed.
                        enum:
                        - Refused
                        - Unreachable
                        - TimedOut
                        - Broken
                        - BadStatus
                        - BodyMismatch
                        - NotServing
                        type: string
                      leg:
                        description: leg is the furthest leg that answered, or else
                          the first that did not.
                        enum:
                        - Pod
                        - Service
                        - Route
                        type: string
                      message:
                        description: message says what could not be checked, or what
                          an answer does not prove.
                        maxLength: 2048
                        type: string
                      podsAnswered:
                        description: podsAnswered counts the revision's ready pods
                          that answered.
                        format: int32
                        type: integer
                      result:
                        description: result sums them up.
                        enum:
                        - Pending
                        - Answered
                        - Failed
                        - CouldNotCheck
                        type: string
                      since:
                        description: since is when the failures began.
                        format: date-time
                        type: string
                      statusCode:
                        description: statusCode is the status that did not count as
                          an answer.
                        format: int32
                        type: integer
                      target:
                        description: target is the pod, Service or URL that did not
                          answer.
                        maxLength: 2048
                        type: string
                    required:
                    - result
                    type: object
                  trialSkipped:
                    description: trialSkipped says why it had no trial. It is shown
                      until the revision is good.
                    enum:
                    - TurnedOff
                    - NothingServes
                    - Recreate
                    - NoSurge
                    - HostPort
                    - ExclusiveVolume
                    - NoRoom
                    - UnreadyPublished
                    - Undo
                    type: string
                required:
                - revision
                type: object
              replicaSummary:
                description: replicaSummary is ready and desired pods, such as "2/3".
                maxLength: 32
                type: string
              replicas:
                description: replicas counts the pods of all revisions.
                format: int32
                type: integer
              revision:
                description: revision is the hash of the pod template and config that
                  the Deployment has.
                maxLength: 63
                type: string
              rollback:
                description: rollback is set while an earlier revision runs in place
                  of the one that the spec asks for.
                properties:
                  at:
                    description: at is when it failed.
                    format: date-time
                    type: string
                  blame:
                    description: blame says where the cause lies, once that is known.
                    enum:
                    - Revision
                    - Shared
                    type: string
                  failedRevision:
                    description: failedRevision is the revision that failed.
                    maxLength: 63
                    minLength: 1
                    type: string
                  message:
                    description: message describes the cause.
                    maxLength: 2048
                    type: string
                  reason:
                    description: reason names the cause.
                    maxLength: 64
                    type: string
                  stage:
                    description: stage is where its pods stopped.
                    enum:
                    - Observed
                    - Applied
                    - Scheduled
                    - Started
                    - Healthy
                    - Routed
                    - Served
                    - Deleted
                    type: string
                  step:
                    description: step is the step of the release at which it failed.
                      At Command or Trial, no user's request had reached it.
                    enum:
                    - Command
                    - Trial
                    - Canary
                    - Roll
                    - Halted
                    - Soak
                    - Good
                    - Stopped
                    - RollingBack
                    - RolledBack
                    type: string
                required:
                - failedRevision
                type: object
              route:
                description: route is what the operator's requests have shown of the
                  route's address, over all revisions.
                properties:
                  address:
                    description: address is the published IP address or host name.
                    maxLength: 253
                    type: string
                  port:
                    description: port is where requests are sent.
                    format: int32
                    type: integer
                  reach:
                    description: reach is the furthest that a request has got.
                    enum:
                    - Silent
                    - Responded
                    - Answered
                    type: string
                  rule:
                    description: rule is the host and path prefix that they ask for.
                    maxLength: 1024
                    type: string
                required:
                - reach
                type: object
              selector:
                description: selector matches the pods, for the scale subresource.
                maxLength: 8192
                type: string
              servedGeneration:
                description: servedGeneration is the last generation that served.
                format: int64
                type: integer
              servedRevision:
                description: servedRevision is the last revision that served.
                maxLength: 63
                type: string
              serving:
                description: serving lists the revisions that get users' requests
                  now, the one with most pods first.
                items:
                  description: ServingRevision is a revision that gets users' requests.
                  properties:
                    pods:
                      description: pods counts its ready pods.
                      format: int32
                      type: integer
                    revision:
                      description: revision is its hash.
                      maxLength: 63
                      minLength: 1
                      type: string
                    version:
                      description: version is its spec.version.
                      maxLength: 63
                      type: string
                  required:
                  - revision
                  type: object
                maxItems: 4
                type: array
                x-kubernetes-list-type: atomic
              stage:
                description: stage is the first stage not reached or, when nothing
                  has stopped, the last one reached.
                enum:
                - Observed
                - Applied
                - Scheduled
                - Started
                - Healthy
                - Routed
                - Served
                - Deleted
                type: string
              stages:
                description: stages lists when this generation first reached each
                  stage.
                items:
                  description: StageTime is when a stage was first reached.
                  properties:
                    afterMilliseconds:
                      description: afterMilliseconds is the time from changedAt to
                        reachedAt.
                      format: int64
                      type: integer
                    name:
                      description: name is the stage.
                      enum:
                      - Observed
                      - Applied
                      - Scheduled
                      - Started
                      - Healthy
                      - Routed
                      - Served
                      - Deleted
                      type: string
                    reachedAt:
                      description: reachedAt is when the operator saw it reached.
                      format: date-time
                      type: string
                  required:
                  - name
                  - reachedAt
                  type: object
                maxItems: 8
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              updatedReplicas:
                description: updatedReplicas counts the pods of the current revision.
                format: int32
                type: integer
              url:
                description: url is the first host or, without one, the Service's
                  address in the cluster.
                maxLength: 1024
                type: string
              version:
                description: version is the spec.version of the last revision that
                  served.
                maxLength: 63
                type: string
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: metadata.name must be at most 63 characters, because it also names
            a Service
          rule: self.metadata.name.size() <= 63
        - message: metadata.name must start with a letter and hold only lower-case
            letters, digits and '-', because it also names a Service
          rule: self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
    selectableFields:
    - jsonPath: .spec.tier
    - jsonPath: .spec.version
    served: true
    storage: true
    subresources:
      scale:
        labelSelectorPath: .status.selector
        specReplicasPath: .spec.replicas
        statusReplicasPath: .status.replicas
      status: {}
