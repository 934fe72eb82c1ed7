##@ Monitoring

.PHONY: generate-monitoring
generate: generate-monitoring
generate-monitoring: tool-monitoring ## Generate the PrometheusRule and the dashboard.
	bin/tools/monitoring config/monitoring

.PHONY: test-monitoring
test: test-monitoring
test-monitoring: sandbox-bare build bin/parts/prometheus/bin/prometheus ## Test the alerts, and the metrics under churn. test-e2e has the rest.
	hack/test-binaries.sh build monitoring/rules monitoring/churn
	$(sandbox) run --empty -- hack/no-skips.sh hack/test-binaries.sh run monitoring/rules monitoring/churn -- $(TESTFLAGS)

e2e-packages += monitoring/cluster
e2e-images += prometheus collector
test-parts: bin/images/prometheus.tar bin/images/collector.tar bin/parts/prometheus-operator-crds

bin/parts/prometheus/bin/prometheus:
	hack/unpack-prometheus.sh $(@D)

# Debian's build needs glibc.
bin/images/prometheus.tar: bin/parts/prometheus/bin/prometheus | image-tool
	bin/tools/image build $$(ldd $< | grep -o '/[^ ]*' | sed 's/.*/-file &=&/') $< prometheus:test $@

bin/images/collector.tar: $(wildcard hack/tools/collector/*) | image-tool tool-collector
	bin/tools/image build bin/tools/collector collector:test $@

# Only its CRDs are used, so it is in no go.mod.
prometheus-operator := github.com/prometheus-operator/prometheus-operator@v0.92.1
bin/parts/prometheus-operator-crds:
	mkdir -p $(@D)
	go mod download $(prometheus-operator)
	ln -sfn "$$(go env GOMODCACHE)/$(prometheus-operator)/example/prometheus-operator-crd" $@
