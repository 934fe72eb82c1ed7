package main

import (
	"fmt"
	"slices"
)

// option is a directory of config/ that a value of the chart switches on.
type option struct {
	dir, value, doc string
	// needs is the option that it builds on.
	needs *option
}

var (
	conversion = option{dir: "components/conversion", value: "conversion.enabled", doc: "Serve v1beta1 too, through a conversion webhook whose certificates the operator keeps."}

	options = []option{
		{dir: "components/secret-watching", value: "secretWatching.enabled", doc: "Roll pods when a Secret that they read changes. The operator may then read every Secret that it watches."},
		{dir: "components/dns", value: "dns.enabled", doc: "Publish DNS records. The operator may then read the Secrets in its own namespace."},
		{dir: "components/buckets", value: "buckets.enabled", doc: "Make S3 buckets. The operator may then read the Secrets in its own namespace."},
		conversion,
		{dir: "components/cert-manager", value: "conversion.certManager", doc: "Have cert-manager issue those certificates instead.", needs: &conversion},
		{dir: "components/network-policy", value: "networkPolicy.enabled", doc: "Close the operator's pods to all but Prometheus and the API server."},
		{dir: "monitoring", value: "monitoring.enabled", doc: "Add a ServiceMonitor, alerts and a dashboard. They need the Prometheus Operator's CRDs."},
	}

	// The chart does the work of these components with watchNamespaces and crds.install.
	kustomizeOnly = []string{"components/own-namespace", "components/without-crds"}
)

// prerequisites returns the directories that must be added before this one.
func (o option) prerequisites() []string {
	if o.needs == nil {
		return nil
	}
	return append(o.needs.prerequisites(), o.needs.dir)
}

// checkOptions keeps a new component from being missed by those who install with Helm.
func checkOptions(config source) error {
	names, err := config.ReadDir("/components")
	for _, name := range names {
		dir := "components/" + name
		if !slices.Contains(kustomizeOnly, dir) && !slices.ContainsFunc(options, func(o option) bool { return o.dir == dir }) {
			return fmt.Errorf("config/%s is no option of the chart: add it to hack/packaging/options.go", dir)
		}
	}
	return err
}
