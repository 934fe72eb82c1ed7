# A CA of its own outlives the serving certificate, so the CRD's caBundle stays right while a renewal reaches the pods.
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: landfall-self-signed
  namespace: landfall-system
spec:
  selfSigned: {}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: landfall-webhook-ca
  namespace: landfall-system
spec:
  isCA: true
  commonName: landfall-webhook-ca
  duration: 87600h
  secretName: landfall-webhook-ca
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Never
  issuerRef:
    name: landfall-self-signed
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: landfall-webhook-ca
  namespace: landfall-system
spec:
  ca:
    secretName: landfall-webhook-ca
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: landfall-webhook
  namespace: landfall-system
spec:
  dnsNames: [landfall-webhook.landfall-system.svc]
  secretName: landfall-webhook-tls
  privateKey:
    algorithm: ECDSA
  issuerRef:
    name: landfall-webhook-ca
