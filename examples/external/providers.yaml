# The administrator's side. Both Secrets stand beside the providers:
#   kubectl -n landfall-system create secret generic tsig --from-file=secret=tsig.base64
#   kubectl -n landfall-system create secret generic storage --from-env-file=aws.env
apiVersion: landfall.dev/v1
kind: DNSProvider
metadata:
  name: public
  namespace: landfall-system
spec:
  server: ns1.example.com
  zones: [example.com]
  tsig:
    keyName: landfall
    secretName: tsig
  allowedNamespaces: ["team-*"]
  allowedHosts: ["*.{namespace}.example.com"]
---
apiVersion: landfall.dev/v1
kind: BucketProvider
metadata:
  name: storage
  namespace: landfall-system
spec:
  endpoint: https://s3.example.com
  secretName: storage
  allowedNamespaces: ["team-*"]
