# For a cluster with the Prometheus Operator. Without it, see prometheus.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: landfall-system
labels:
  # Add the labels that your Prometheus selects ServiceMonitors and rules by.
  - pairs:
      app.kubernetes.io/name: landfall
resources:
  - reader.yaml
  - servicemonitor.yaml
  - prometheusrule.yaml
configMapGenerator:
  - name: landfall-dashboard
    files: [landfall.json=dashboard.json]
    options:
      disableNameSuffixHash: true
      # Grafana's sidecar loads ConfigMaps with this label.
      labels: {grafana_dashboard: "1"}
