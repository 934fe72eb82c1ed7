{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
{{- if $.Values.networkPolicy.enabled }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager
  namespace: {{ quote $.Release.Namespace }}
spec:
  ingress:
    -
      {{- if $.Values.networkPolicy.metricsFrom }}
      from:
        {{- toYaml $.Values.networkPolicy.metricsFrom | nindent 8 }}
      {{- end }}
      ports:
        - port: 8443
    - ports:
        - port: 9443
  podSelector:
    matchLabels:
      app.kubernetes.io/component: manager
      app.kubernetes.io/name: landfall
  policyTypes:
    - Ingress
{{- end }}
