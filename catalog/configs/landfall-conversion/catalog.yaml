# Code generated from config/ by hack/tools/olm. DO NOT EDIT.
defaultChannel: stable
icon:
  base64data: PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCA2NCA2NCI+PHJlY3Qgd2lkdGg9IjY0IiBoZWlnaHQ9IjY0IiByeD0iMTIiIGZpbGw9IiMxMjQzNmQiLz48cGF0aCBkPSJNOCA1MHEyNC0yMCA0OCAweiIgZmlsbD0iI2Y0ZDU4ZCIvPjxwYXRoIGQ9Ik0zMSAxMmgydjMwaC0yek0zMyAxMmwxNiA2LTE2IDZ6IiBmaWxsPSIjZmZmIi8+PC9zdmc+Cg==
  mediatype: image/svg+xml
name: landfall-conversion
schema: olm.package
---
entries:
- name: landfall-conversion.v0.1.0
name: stable
package: landfall-conversion
schema: olm.channel
---
entries:
- name: landfall-conversion.v0.1.0
name: fast
package: landfall-conversion
schema: olm.channel
---
entries:
- name: landfall-conversion.v0.1.0
name: alpha
package: landfall-conversion
schema: olm.channel
---
image: localhost:5001/landfall-conversion-bundle:v0.1.0
name: landfall-conversion.v0.1.0
package: landfall-conversion
properties:
- type: olm.package
  value:
    packageName: landfall-conversion
    version: 0.1.0
- type: olm.gvk
  value:
    group: landfall.dev
    kind: WebService
    version: v1
- type: olm.gvk
  value:
    group: landfall.dev
    kind: WebService
    version: v1beta1
- type: olm.csv.metadata
  value:
    annotations:
      alm-examples: |-
        [
          {
            "apiVersion": "landfall.dev/v1",
            "kind": "WebService",
            "metadata": {
              "name": "hello"
            },
            "spec": {
              "image": "example.com/hello:1.4"
            }
          },
          {
            "apiVersion": "landfall.dev/v1beta1",
            "kind": "WebService",
            "metadata": {
              "name": "hello"
            },
            "spec": {
              "image": "example.com/hello:1.4"
            }
          }
        ]
      capabilities: Basic Install
      categories: Application Runtime,Integration & Delivery
      containerImage: localhost:5001/landfall-manager:v0.1.0
      description: Runs web services, and calls one Ready once a real request has
        been answered.
      operatorframework.io/suggested-namespace: landfall-system
    crdDescriptions:
      owned:
      - description: WebService is a container image that is run, exposed and scaled.
          It is Ready once a real request has been answered.
        displayName: Web Service
        kind: WebService
        name: webservices.landfall.dev
        version: v1
      - description: WebService is a container image that is run, exposed and scaled.
          It is Ready once a real request has been answered.
        displayName: Web Service
        kind: WebService
        name: webservices.landfall.dev
        version: v1beta1
    description: |
      A `WebService` needs only an image. Landfall runs it, exposes it and scales it, and follows each change through
      seven stages: Observed, Applied, Scheduled, Started, Healthy, Routed and Served.

      `Ready` means that the new revision has answered a real request. When a change stops, status names the stage and the cause.

      Uninstalling the operator leaves every service running.
    displayName: Landfall with v1beta1
    installModes:
    - supported: false
      type: OwnNamespace
    - supported: false
      type: SingleNamespace
    - supported: false
      type: MultiNamespace
    - supported: true
      type: AllNamespaces
    keywords:
    - deployment
    - rollout
    - web service
    labels:
      operatorframework.io/arch.amd64: supported
      operatorframework.io/arch.arm64: supported
      operatorframework.io/os.linux: supported
    maturity: alpha
    minKubeVersion: 1.34.0
    provider:
      name: Landfall
relatedImages:
- image: localhost:5001/landfall-conversion-bundle:v0.1.0
  name: bundle
- image: localhost:5001/landfall-manager:v0.1.0
  name: manager
schema: olm.bundle
