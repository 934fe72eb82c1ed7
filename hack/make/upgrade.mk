##@ Upgrades

# FROM and TO are the revisions that test-upgrade goes between. hack/previous-revision.sh picks FROM, and TO is the working tree.
FROM ?=
TO ?=
oldest-kubernetes := 1.34.3

test: test-conversion test-oldest

conversion-parts := sandbox-bare build bin/parts/cert-manager-crds

.PHONY: test-conversion
test-conversion: $(conversion-parts) ## Test v1beta1, the webhook's certificates and migrate.
	hack/test-binaries.sh build upgrade/api
	$(sandbox) run --empty -- hack/no-skips.sh hack/test-binaries.sh run upgrade/api -- $(TESTFLAGS)

# It is not directly under bin/parts, whose programs the tests have on their PATH.
oldest-api-server := bin/parts/kubernetes/$(oldest-kubernetes)/bin/kube-apiserver

.PHONY: test-oldest
test-oldest: $(conversion-parts) $(oldest-api-server) ## Run those, less the certificates', and test-envtest's on the oldest supported Kubernetes.
	hack/test-binaries.sh build envtest upgrade/api
	$(sandbox) run --empty -- env TEST_ASSET_KUBE_APISERVER='$(CURDIR)/$(oldest-api-server)' LANDFALL_TEST_KUBERNETES=$(oldest-kubernetes) \
		hack/no-skips.sh hack/test-binaries.sh run envtest upgrade/api -- -test.skip=Certificate $(TESTFLAGS)

$(oldest-api-server):
	$(call conda,kubernetes/$(oldest-kubernetes),kubernetes-server=$(oldest-kubernetes))

# Only its CRDs are used, so it is in no go.mod.
cert-manager := github.com/cert-manager/cert-manager@v1.21.3
bin/parts/cert-manager-crds:
	mkdir -p $(@D)
	go mod download $(cert-manager)
	ln -sfn "$$(go env GOMODCACHE)/$(cert-manager)/deploy/crds" $@

.PHONY: test-upgrade
test-pods: test-upgrade
test-upgrade: sandbox-deps sandbox app-images test-parts ## Upgrade the operator under steady requests, from FROM to TO.
	from='$(FROM)'; from=$${from:-$$(hack/previous-revision.sh)}; \
	test -n "$$from" || echo 'WARNING: this clone has no earlier revision, so the working tree is upgraded to itself. Compatibility is NOT tested.' >&2; \
	hack/build-revision.sh from "$$from"
	hack/build-revision.sh to '$(TO)'
	hack/test-binaries.sh build upgrade/rollout
	$(sandbox) run --bare --load '$(BIN)/images/testapp-v1.tar' --load '$(BIN)/images/traefik.tar' -- $(with-parts) \
		hack/no-skips.sh hack/test-binaries.sh run upgrade/rollout -- $(TESTFLAGS)
