##@ Upgrades

# The latest release. Its tag, once there is one, does as well.
released := 06e0e65
# FROM and TO are the revisions that test-upgrade goes between. An empty one is the working tree.
FROM ?= $(released)
TO ?=
oldest-kubernetes := 1.34.3

pod-tests += test-oldest test-upgrade

# It is not directly under bin/parts, whose programs the tests have on their PATH.
oldest-api-server := bin/parts/kubernetes/$(oldest-kubernetes)/bin/kube-apiserver

.PHONY: test-oldest
test-oldest: sandbox-bare build bin/parts/cert-manager-crds $(oldest-api-server) ## Test the API, the controllers and conversion on the oldest supported Kubernetes.
	hack/test-binaries.sh build envtest upgrade/api
	$(sandbox) run --empty -- env TEST_ASSET_KUBE_APISERVER='$(CURDIR)/$(oldest-api-server)' LANDFALL_TEST_KUBERNETES=$(oldest-kubernetes) \
		$(call run-together,envtest upgrade/api,-test.skip=Certificate)

$(oldest-api-server):
	$(call conda,kubernetes/$(oldest-kubernetes),kubernetes-server=$(oldest-kubernetes))

# Only its CRDs are used, so it is in no go.mod.
cert-manager := github.com/cert-manager/cert-manager@v1.21.3
bin/parts/cert-manager-crds:
	mkdir -p $(@D)
	go mod download $(cert-manager)
	ln -sfn "$$(go env GOMODCACHE)/$(cert-manager)/deploy/crds" $@

.PHONY: test-upgrade
test-upgrade: sandbox-deps sandbox app-images proxy-parts external-parts ## Upgrade the operator under steady requests, from FROM to TO.
	hack/build-revision.sh from '$(FROM)'
	hack/build-revision.sh to '$(TO)'
	hack/test-binaries.sh build upgrade/rollout
	$(sandbox) run --bare --outside $(app-images) -- $(call run-tests,upgrade/rollout)
