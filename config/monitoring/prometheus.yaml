# For a Prometheus in the cluster that the Prometheus Operator does not manage: merge this into its
# configuration. Its service account must list and watch pods in landfall-system, and have the
# ClusterRole landfall-metrics-reader.
rule_files:
  - rules.yaml
scrape_configs:
  # The rules and the dashboard select on this name.
  - job_name: landfall-metrics
    scheme: https
    authorization:
      credentials_file: /var/run/secrets/kubernetes.io/serviceaccount/token
    tls_config:
      # The certificate is self-signed. If you mount your own, set ca_file and server_name instead.
      insecure_skip_verify: true
    # Each pod is a target: the Service's address would mix the leader's counters with the standby's.
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [landfall-system]
        selectors:
          - role: pod
            label: app.kubernetes.io/name=landfall,app.kubernetes.io/component=manager
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name, __meta_kubernetes_pod_phase]
        regex: https;Running
        action: keep
      - source_labels: [__meta_kubernetes_namespace]
        target_label: namespace
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: pod
