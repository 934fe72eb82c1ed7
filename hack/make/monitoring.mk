##@ Monitoring

.PHONY: generate-monitoring
generate: generate-monitoring
generate-monitoring: tool-monitoring ## Generate the PrometheusRule and the dashboard.
	bin/tools/monitoring config/monitoring
