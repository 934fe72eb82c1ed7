# Exposed by an HTTPRoute on a Gateway that the platform team runs.
apiVersion: landfall.dev/v1
kind: WebService
metadata:
  name: api
spec:
  image: example.com/api:3.1
  version: "3.1"
  tier: Standard
  expose:
    hosts: [api.example.com]
    paths: [/v1]
    gateways:
      - name: public
        namespace: gateways
