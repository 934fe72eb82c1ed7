##@ Compatibility

# The check is a unit test, in hack/contract.
.PHONY: contract
contract: ## Record new public names in api/contract. Run it after `make manifests generate`.
	go run ./hack/contract
