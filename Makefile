# `make help` lists the main targets, and `make help-all` the rest.

SHELL := bash
.SHELLFLAGS := -eu -o pipefail -c
.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
# Go already uses every core.
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory

# CONTEXT names a kube context of your own, and REGISTRY a registry that its nodes pull from.
CONTEXT ?=
REGISTRY ?=
IMG ?= $(if $(REGISTRY),$(REGISTRY)/landfall-manager:dev)
ARCH ?= $(shell go env GOARCH)
KUBECTL ?= kubectl
# OVERLAY is the directory under config/ that deploy installs.
OVERLAY ?= default
# TESTFLAGS goes to the end-to-end and envtest binaries, as in TESTFLAGS=-test.run=Rollout.
TESTFLAGS ?=
# ENVTEST lists the directories under test/ whose tests start their own API server.
ENVTEST ?= envtest upgrade/api monitoring/rules monitoring/churn
# E2E lists the directories under test/ whose tests share one cluster.
# Those that need a sandbox are left out with CONTEXT. The audit reads the others' requests, so it is last.
E2E ?= e2e plugin $(if $(CONTEXT),,agent external audit)

export CGO_ENABLED := 0

BIN := $(CURDIR)/bin
# The compiler and the linker spend much of their time collecting garbage.
build = env GOGC=400 go build -ldflags '-s -w $(1)'
kubectl = $(KUBECTL) $(if $(CONTEXT),--context='$(CONTEXT)')
sudo = $(if $(filter 0,$(shell id -u)),,sudo env "PATH=$$PATH")
sandbox = $(sudo) '$(BIN)/landfall-sandbox'
# conda installs the packages $(2) in bin/parts/$(1).
conda = @command -v micromamba >/dev/null || { echo 'Only conda-forge has $(2): install micromamba first. `make test` does without it.' >&2; exit 1; }; \
	micromamba create --quiet --yes --prefix '$(BIN)/parts/$(1)' --channel conda-forge $(2)
need = @test -n '$($(1))' || { echo 'Set $(2).' >&2; exit 1; }

first-targets := demo build test-unit test test-all test-pods fmt lint manifests generate deploy undeploy help-all

.PHONY: help help-all
help:
	@for target in $(first-targets); do \
		awk -F ':.*## ' -v target=$$target 'NF == 2 && $$1 == target { printf "  %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST); \
	done

help-all: ## List every target.
	@awk -F ':.*## ' '/^##@/ { printf "\n%s\n", substr($$0, 5) } /^[a-z0-9-]+:.*## / { printf "  %-18s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

.PHONY: demo
demo: ## Watch a bad release be stopped with no failed request, in the sandbox or in CONTEXT.
	@CONTEXT='$(CONTEXT)' REGISTRY='$(REGISTRY)' hack/demo.sh

##@ Develop

.PHONY: manifests
manifests: tool-controller-gen ## Generate the CRDs and RBAC.
	bin/tools/controller-gen crd:generateEmbeddedObjectMeta=true rbac:roleName=landfall-manager \
		paths=./api/... paths=./internal/... output:crd:artifacts:config=config/crd/bases
	@# An optional feature's CRDs are installed only with its component.
	mv config/crd/bases/landfall.dev_dns*.yaml config/components/dns/
	mv config/crd/bases/landfall.dev_bucket*.yaml config/components/buckets/
	@# Rules inside Kubernetes' own types, which no marker reaches.
	go run ./hack/crdrules

.PHONY: generate
generate: tool-controller-gen ## Generate the deep-copy methods and the reference pages.
	bin/tools/controller-gen object paths=./api/...
	go generate ./...

.PHONY: verify-generated
verify-generated: ## Fail if a generated file is stale.
	hack/verify-generated.sh

.PHONY: fmt
fmt: tool-golangci-lint ## Format the code.
	for module in . test sandbox hack/tools/olm; do (cd $$module && '$(BIN)/tools/golangci-lint' fmt); done

.PHONY: vet
vet: ## Run go vet.
	hack/check.sh vet

.PHONY: lint
lint: tool-golangci-lint ## Run golangci-lint, with kube-api-linter on api/.
	hack/check.sh lint . test sandbox hack/tools/olm

# Each tool is pinned in a module of its own, so that none moves the product's dependencies.
tool-%:
	cd hack/tools/$* && $(call build) -o '$(BIN)/tools/$*' tool

##@ Build

.PHONY: build
build: ## Build bin/landfall-manager and bin/kubectl-landfall.
	$(call build) -o bin/ ./cmd/landfall-manager ./cmd/kubectl-landfall

.PHONY: run
run: ## Run the operator on this machine, against CONTEXT.
	$(call need,CONTEXT,CONTEXT to the kube context to run against)
	go run ./cmd/landfall-manager --context='$(CONTEXT)'

# Kubernetes' programs call themselves v0.0.0 unless told otherwise.
kubernetes-version = $(shell awk '$$1 == "k8s.io/kubernetes" { print $$2 }' sandbox/go.mod)
version-flags = $(foreach package,k8s.io/component-base/version k8s.io/client-go/pkg/version, \
	-X $(package).gitVersion=$(kubernetes-version) -X $(package).gitMajor=1 \
	-X $(package).gitMinor=$(word 2,$(subst ., ,$(kubernetes-version))))

.PHONY: sandbox
sandbox: sandbox-bare build ## Build bin/landfall-sandbox and all that it runs.
	bin/sandbox/kubectl kustomize config/all-features > bin/sandbox/landfall.yaml

.PHONY: sandbox-bare
sandbox-bare:
	@test "$$(uname)" = Linux || { echo 'The sandbox needs Linux. Name a cluster of your own: CONTEXT=kind-kind REGISTRY=localhost:5001' >&2; exit 1; }
	cd sandbox && $(call build,$(strip $(version-flags))) -o ../bin/sandbox/ \
		./cmd/components ./cmd/coredns ./cmd/network-policies ./cmd/pause tool
	cd sandbox && $(call build) -o ../bin/ ./cmd/landfall-sandbox
	ln -sf components bin/sandbox/kubectl

.PHONY: sandbox-deps qemu-package
sandbox-deps: qemu-package bin/sandbox/guest/qemu bin/sandbox/guest/initramfs ## Install QEMU, and make the system that the sandbox's node boots.

qemu-package:
	@hack/install-packages.sh qemu-system-x86

bin/sandbox/guest/qemu:
	hack/qemu.sh $@

bin/sandbox/guest/initramfs: hack/guest.sh hack/debian.sh sandbox/guest/init
	@hack/install-packages.sh crun nftables containernetworking-plugins binutils xz-utils
	hack/guest.sh $(@D)

.PHONY: image-tool
image-tool:
	cd sandbox && $(call build) -o ../bin/tools/ ./cmd/image
	@mkdir -p bin/images

.PHONY: image-build docker-build
image-build: image-tool ## Build the operator's image into bin/images/, for ARCH, without Docker.
	GOOS=linux GOARCH=$(ARCH) $(call build) -o bin/linux-$(ARCH)/ ./cmd/landfall-manager
	bin/tools/image build -arch $(ARCH) bin/linux-$(ARCH)/landfall-manager landfall-manager:dev bin/images/landfall-manager.tar
docker-build: image-build

.PHONY: image-push docker-push
image-push: need-image image-build ## Push it as IMG, or to REGISTRY.
	bin/tools/image push bin/images/landfall-manager.tar '$(IMG)' > bin/images/landfall-manager.pushed
docker-push: image-push

.PHONY: need-image need-registry
need-image:
	$(call need,IMG,REGISTRY to a registry that your cluster pulls from; or IMG to a whole image name)
need-registry:
	$(call need,REGISTRY,REGISTRY to a registry that your cluster pulls from)

.PHONY: app-images
app-images: image-tool
	cd test && GOOS=linux GOARCH=$(ARCH) $(call build) -o ../bin/linux-$(ARCH)/ ./testapp
	for tag in v1 v2; do \
		bin/tools/image build -arch $(ARCH) -env APP_VERSION=$$tag -env GOMAXPROCS=1 bin/linux-$(ARCH)/testapp testapp:$$tag bin/images/testapp-$$tag.tar; \
	done

.PHONY: app-images-push
app-images-push: need-registry app-images
	for tag in v1 v2; do bin/tools/image push bin/images/testapp-$$tag.tar '$(REGISTRY)'/testapp:$$tag; done

# What the end-to-end tests run beside Landfall.
.PHONY: proxy-parts metrics-server
proxy-parts: bin/parts/conda/bin/traefik
	go -C test mod download sigs.k8s.io/gateway-api
	ln -sfn "$$(go -C test list -m -f '{{.Dir}}' sigs.k8s.io/gateway-api)/config/crd/standard" bin/parts/gateway-api

metrics-server:
	cd sandbox && $(call build,$(strip $(version-flags))) -o ../bin/parts/ ./cmd/metrics-server

bin/parts/conda/bin/traefik:
	$(call conda,conda,traefik=3.7.1 kubernetes-helm=4.2.0)

# In a cluster of your own those two are pods. conda-forge's Traefik needs glibc's loader.
bin/images/traefik.tar: bin/parts/conda/bin/traefik | image-tool
	bin/tools/image build $$({ ldd $<; ldd /bin/sh; } | grep -o '/[^ ]*' | sed 's/.*/-file &=&/') $< traefik:test $@

bin/images/metrics-server.tar: metrics-server image-tool
	bin/tools/image build bin/parts/metrics-server metrics-server:test $@

.PHONY: clean
clean: ## Remove bin/.
	rm -rf bin

##@ Test

app-images := --load '$(BIN)/images/testapp-v1.tar' --load '$(BIN)/images/testapp-v2.tar'
# Each is built as bin/images/NAME.tar, holding NAME:test.
e2e-images := $(if $(CONTEXT),traefik metrics-server)
# in-e2e is not empty if E2E has a directory that begins with $(1).
in-e2e = $(filter $(1)%,$(E2E))
# run-tests runs the tests of the directories $(1), with the flags $(2).
run-tests = hack/no-skips.sh hack/test-binaries.sh run $(1) -- $(2) $(TESTFLAGS)
run-together = hack/no-skips.sh hack/test-binaries.sh run-together $(1) -- $(2) $(TESTFLAGS)

# The parts of the next three targets. A part that fails does not stop the others.
apt-tests := test-race test-envtest test-core
conda-tests := test-e2e
pod-tests := test-sandbox test-doctor test-cases

.PHONY: test test-all test-pods
test: ## Run the tests that need only Go, make and apt.
	$(MAKE) --keep-going $(apt-tests)

test-all: ## Run those, and the tests that need conda-forge's programs. This is what CI runs.
	$(MAKE) --keep-going $(apt-tests) $(conda-tests) e2e-flags="-test.skip='$(core-tests)'"

test-pods: ## Run the rest, for which CI has no time: the doctor, the recorded cases, every crash, releases, installs and upgrades.
	$(MAKE) --keep-going $(pod-tests)

.PHONY: test-unit
test-unit: ## Run the unit tests: quick, and on any system.
	hack/no-skips.sh go test -v -vet=off ./...

# The detector makes a test ten times as slow. These do no concurrent work, and it still sees them through the tests of their callers.
sequential := ./api/... ./hack/... ./internal/engine/... ./internal/render/... ./internal/text/... ./internal/verdict/...

.PHONY: test-race
test-race: ## Run them, with the race detector on concurrent code. It needs a C compiler.
	@test "$$(uname)" != Linux || hack/install-packages.sh gcc libc6-dev
	status=0; \
	hack/no-skips.sh go test -v -vet=off $(sequential) || status=1; \
	CGO_ENABLED=1 GORACE=atexit_sleep_ms=0 hack/no-skips.sh go test -v -vet=off -race $$(go list ./... | grep -vxF "$$(go list $(sequential))") || status=1; \
	exit $$status

.PHONY: test-envtest
test-envtest: sandbox-bare build bin/parts/cert-manager-crds bin/parts/promtool/bin/promtool ## Test the API, the controllers, conversion and the alerts, on an API server with no pods.
	hack/test-binaries.sh build $(ENVTEST)
	$(sandbox) run --empty -- $(call run-together,$(ENVTEST))

.PHONY: test-sandbox
test-sandbox: sandbox-deps sandbox app-images ## Test the sandbox itself.
	cd sandbox && ../hack/no-skips.sh go test -v -vet=off ./internal/...
	hack/test-binaries.sh build sandbox
	$(sudo) $(call run-tests,sandbox)

# None needs Traefik or Helm.
core-tests := TwoLineSpec|EveryReplicaServes|EachFaultIsNamed|DuringABadRollout

.PHONY: test-core
test-core: sandbox-deps sandbox app-images ## Test the main job with real pods: a few of test-e2e's tests.
	hack/test-binaries.sh build e2e
	$(sandbox) run --outside $(app-images) -- $(call run-tests,e2e,-test.run='$(core-tests)')

.PHONY: test-e2e
ifeq ($(CONTEXT),)
test-e2e: sandbox-deps sandbox app-images proxy-parts metrics-server ## Test rollouts, routes, adoption and the plugin with real pods, in the sandbox or in CONTEXT.
	hack/test-binaries.sh build $(E2E)
	$(sandbox) run --outside $(app-images) $(foreach name,$(e2e-images),--load '$(BIN)/images/$(name).tar') -- \
		$(call run-tests,$(E2E),$(e2e-flags))
else
test-e2e: app-images-push build proxy-parts bin/images/traefik.tar bin/images/metrics-server.tar
	$(MAKE) deploy OVERLAY=all-features
	for part in $(e2e-images); do bin/tools/image push bin/images/$$part.tar '$(REGISTRY)'/$$part:test; done
	hack/test-binaries.sh build $(E2E)
	LANDFALL_TEST_CONTEXT='$(CONTEXT)' LANDFALL_TEST_REGISTRY='$(REGISTRY)' PATH="$(BIN):$$PATH" $(call run-tests,$(E2E))
endif

.PHONY: test-doctor
test-doctor: ## Test the doctor on real operators, and the tests' own harness.
	$(MAKE) test-e2e E2E='harness doctor/operators $(if $(CONTEXT),,doctor/controlplane)'

.PHONY: test-cases
test-cases: ## Scrape and trace the operator; then break things in a real cluster and check the plugin's verdicts.
	$(MAKE) test-e2e E2E='monitoring/cluster cases'

bench-flags := -test.run='^$$' -test.bench=.

.PHONY: bench
bench: sandbox-deps sandbox app-images proxy-parts ## Measure the figures in docs/reference/performance.md.
	go test -run '^$$' -bench . ./...
	hack/test-binaries.sh build sandbox bench
	$(sudo) hack/test-binaries.sh run sandbox -- $(bench-flags) -test.benchtime=3x
	$(sandbox) run --outside $(app-images) -- hack/test-binaries.sh run bench -- $(bench-flags) -test.benchtime=1x

##@ Deploy, to CONTEXT or else the current context

.PHONY: install
install: ## Install the CRDs.
	$(kubectl) apply --server-side -k config/crd

.PHONY: uninstall
uninstall: ## Remove the CRDs, and with them every WebService.
	$(kubectl) delete --ignore-not-found -k config/crd

.PHONY: deploy
deploy: image-push ## Build and push the operator, and install it with its CRDs.
	$(KUBECTL) kustomize config/$(OVERLAY) \
		| sed -E "s|image: controller(:.*)?$$|image: $$(cat bin/images/landfall-manager.pushed)|" \
		| $(kubectl) apply --server-side -f -
	$(kubectl) -n landfall-system rollout status deployment/landfall-manager --timeout=3m

.PHONY: undeploy
undeploy: ## Remove the operator. With PURGE=1 its namespace and CRDs go too, and with them every WebService.
	$(kubectl) delete --ignore-not-found -k config/$(OVERLAY) $(if $(PURGE),,--selector='!landfall.dev/keep')

# A feature keeps its own targets in hack/make/. It joins the shared ones by giving test-e2e, lint, generate
# or manifests a prerequisite, or by adding to apt-tests, conda-tests, pod-tests and e2e-images.
-include $(sort $(wildcard hack/make/*.mk))
