##@ Monitoring

.PHONY: generate-monitoring
generate: generate-monitoring
generate-monitoring: tool-monitoring ## Generate the PrometheusRule and the dashboard.
	bin/tools/monitoring config/monitoring

.PHONY: test-monitoring
test: test-monitoring
test-monitoring: sandbox-bare build bin/parts/promtool/bin/promtool ## Test the alerts, and the metrics under churn. test-e2e has the rest.
	hack/test-binaries.sh build monitoring/rules monitoring/churn
	$(sandbox) run --empty -- hack/no-skips.sh hack/test-binaries.sh run monitoring/rules monitoring/churn -- $(TESTFLAGS)

e2e-packages += monitoring/cluster
e2e-images += prometheus collector
test-parts: bin/images/prometheus.tar bin/images/collector.tar bin/parts/prometheus-operator-crds

# Newer releases of Debian package it apart.
bin/parts/promtool/bin/promtool:
	hack/unpack-program.sh $@ prometheus promtool

# Debian's server is built without Kubernetes service discovery, and conda-forge has no promtool.
bin/parts/prometheus/bin/prometheus:
	$(call conda,prometheus,prometheus=2.34.0)

bin/images/prometheus.tar: bin/parts/prometheus/bin/prometheus | image-tool
	bin/tools/image build $< prometheus:test $@

bin/images/collector.tar: $(wildcard hack/tools/collector/*) | image-tool tool-collector
	bin/tools/image build bin/tools/collector collector:test $@

# Only its CRDs are used, so it is in no go.mod.
prometheus-operator := github.com/prometheus-operator/prometheus-operator@v0.92.1
bin/parts/prometheus-operator-crds:
	mkdir -p $(@D)
	go mod download $(prometheus-operator)
	ln -sfn "$$(go env GOMODCACHE)/$(prometheus-operator)/example/prometheus-operator-crd" $@
