{{- /* Code generated from config/ by make generate. DO NOT EDIT. */}}
---
apiVersion: v1
data:
  config.yaml: |
    apiVersion: config.landfall.dev/v1
    kind: ManagerConfig
    {{- with $.Values.config }}{{ toYaml . | nindent 4 }}{{ end }}
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager
  namespace: {{ quote $.Release.Namespace }}
{{- range $shard := prepend ($.Values.sharding.shards | default list) "" }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager{{ with $shard }}-{{ . }}{{ end }}
  namespace: {{ quote $.Release.Namespace }}
spec:
  replicas: {{ toJson $.Values.replicas }}
  selector:
    matchLabels:
      app.kubernetes.io/component: manager
      app.kubernetes.io/name: landfall
      {{- if $shard }}
      landfall.dev/shard: {{ quote $shard }}
      {{- end }}
  template:
    metadata:
      labels:
        app.kubernetes.io/component: manager
        app.kubernetes.io/name: landfall
        {{- if $shard }}
        landfall.dev/shard: {{ quote $shard }}
        {{- end }}
        {{- if $.Values.podLabels }}
        {{- toYaml $.Values.podLabels | nindent 8 }}
        {{- end }}
      annotations:
        landfall.dev/settings: {{ omit ($.Values.config | default dict) "logLevel" | toJson | sha256sum | quote }}
        {{- if $.Values.podAnnotations }}
        {{- toYaml $.Values.podAnnotations | nindent 8 }}
        {{- end }}
    spec:
      containers:
        - args:
            - --config=/etc/landfall/config.yaml
            - --leader-elect
            {{- if $.Values.secretWatching.enabled }}
            - --watch-secrets
            {{- end }}
            {{- if $.Values.dns.enabled }}
            - --controllers=+dnsrecord
            {{- end }}
            {{- if $.Values.buckets.enabled }}
            - --controllers=+bucket
            {{- end }}
            {{- if $.Values.conversion.enabled }}
            - --conversion-bind-address=:9443
            {{- end }}
            {{- if $.Values.conversion.certManager }}
            - --conversion-cert-dir=/etc/landfall-webhook
            {{- end }}
            {{- if $.Values.watchNamespaces }}
            - --namespaces={{ join "," $.Values.watchNamespaces }}
            {{- end }}
            {{- if $shard }}
            - --shard-name={{ $shard }}
            {{- end }}
            {{- if $.Values.sharding.shards }}
            - --shard-selector={{ $.Values.sharding.label }}{{ with $shard }}={{ . }}{{ else }} notin ({{ join "," $.Values.sharding.shards }}){{ end }}
            {{- end }}
          env:
            - name: POD_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            {{- if $.Values.extraEnv }}
            {{- toYaml $.Values.extraEnv | nindent 12 }}
            {{- end }}
          image: "{{ $.Values.image.repository }}:{{ $.Values.image.tag }}{{ with $.Values.image.digest }}@{{ . }}{{ end }}"
          imagePullPolicy: {{ toJson $.Values.image.pullPolicy }}
          livenessProbe:
            httpGet:
              path: /healthz
              port: health
            periodSeconds: 20
            timeoutSeconds: 5
          name: manager
          ports:
            - containerPort: 8081
              name: health
            - containerPort: 8443
              name: https
            {{- if $.Values.conversion.enabled }}
            - containerPort: 9443
              name: webhook
            {{- end }}
          readinessProbe:
            httpGet:
              path: /readyz
              port: health
            periodSeconds: 2
            timeoutSeconds: 2
          {{- if $.Values.resources }}
          resources:
            {{- toYaml $.Values.resources | nindent 12 }}
          {{- end }}
          {{- if $.Values.securityContext }}
          securityContext:
            {{- toYaml $.Values.securityContext | nindent 12 }}
          {{- end }}
          volumeMounts:
            - mountPath: /etc/landfall
              name: config
              readOnly: true
            {{- if $.Values.conversion.certManager }}
            - mountPath: /etc/landfall-webhook
              name: webhook-tls
              readOnly: true
            {{- end }}
            {{- if $.Values.extraVolumeMounts }}
            {{- toYaml $.Values.extraVolumeMounts | nindent 12 }}
            {{- end }}
          {{- if $.Values.conversion.enabled }}
          lifecycle:
            preStop:
              sleep:
                seconds: 5
          {{- end }}
      {{- if $.Values.podSecurityContext }}
      securityContext:
        {{- toYaml $.Values.podSecurityContext | nindent 8 }}
      {{- end }}
      serviceAccountName: landfall-manager
      {{- if $.Values.topologySpreadConstraints }}
      topologySpreadConstraints:
        {{- toYaml $.Values.topologySpreadConstraints | nindent 8 }}
      {{- end }}
      volumes:
        - configMap:
            name: landfall-manager
          name: config
        {{- if $.Values.conversion.certManager }}
        - name: webhook-tls
          secret:
            secretName: landfall-webhook-tls
        {{- end }}
        {{- if $.Values.extraVolumes }}
        {{- toYaml $.Values.extraVolumes | nindent 8 }}
        {{- end }}
      {{- if $.Values.imagePullSecrets }}
      imagePullSecrets:
        {{- toYaml $.Values.imagePullSecrets | nindent 8 }}
      {{- end }}
      {{- if $.Values.priorityClassName }}
      priorityClassName: {{ toJson $.Values.priorityClassName }}
      {{- end }}
      {{- if $.Values.nodeSelector }}
      nodeSelector:
        {{- toYaml $.Values.nodeSelector | nindent 8 }}
      {{- end }}
      {{- if $.Values.tolerations }}
      tolerations:
        {{- toYaml $.Values.tolerations | nindent 8 }}
      {{- end }}
      {{- if $.Values.affinity }}
      affinity:
        {{- toYaml $.Values.affinity | nindent 8 }}
      {{- end }}
{{- end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-manager
  namespace: {{ quote $.Release.Namespace }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: manager
      app.kubernetes.io/name: landfall
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: v1
kind: Service
metadata:
  labels:
    app.kubernetes.io/component: manager
    app.kubernetes.io/name: landfall
    {{- toYaml (include "landfall.labels" $ | fromYaml) | nindent 4 }}
  name: landfall-metrics
  namespace: {{ quote $.Release.Namespace }}
spec:
  ports:
    - name: https
      port: 8443
      targetPort: https
  selector:
    app.kubernetes.io/component: manager
    app.kubernetes.io/name: landfall
