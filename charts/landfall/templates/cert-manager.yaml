{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
{{- if $.Values.conversion.certManager }}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: landfall-webhook
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
spec:
  dnsNames:
    - landfall-webhook.{{ $.Release.Namespace }}.svc
  issuerRef:
    name: landfall-webhook-ca
  privateKey:
    algorithm: ECDSA
  secretName: landfall-webhook-tls
{{- end }}
{{- if $.Values.conversion.certManager }}
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: landfall-webhook-ca
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
spec:
  commonName: landfall-webhook-ca
  duration: 87600h
  isCA: true
  issuerRef:
    name: landfall-self-signed
  privateKey:
    algorithm: ECDSA
    rotationPolicy: Never
  secretName: landfall-webhook-ca
{{- end }}
{{- if $.Values.conversion.certManager }}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: landfall-self-signed
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
spec:
  selfSigned: {}
{{- end }}
{{- if $.Values.conversion.certManager }}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: landfall-webhook-ca
  namespace: {{ quote $.Release.Namespace }}
  labels:
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
spec:
  ca:
    secretName: landfall-webhook-ca
{{- end }}
