package main

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	_ "github.com/landfall-dev/landfall/internal/telemetry" // It registers the metrics.
)

// A metric with no series yet is not gathered, and its description has only this text to read it by.
var described = regexp.MustCompile(`fqName: "(landfall_\w+)".*variableLabels: \{(.*)\}\}$`)

type ruleFile struct {
	Groups []struct {
		Rules []struct {
			Record, Alert string
			Labels        map[string]string
		}
	}
}

// monitoringFacts describes the operator's own metrics, and the shipped rules. A metric's labels share a line,
// since a further one changes what a query returns.
func monitoringFacts(root string) (facts []string, err error) {
	registry, ok := metrics.Registry.(prometheus.Collector)
	if !ok {
		return nil, errors.New("controller-runtime's registry cannot describe its metrics")
	}
	descriptions := make(chan *prometheus.Desc)
	go func() {
		defer close(descriptions)
		registry.Describe(descriptions)
	}()
	for description := range descriptions {
		if match := described.FindStringSubmatch(description.String()); match != nil {
			facts = append(facts, "metric "+match[1]+"{"+strings.Join(slices.Sorted(strings.SplitSeq(match[2], ",")), ",")+"}")
		}
	}
	rules, err := readYAML[ruleFile](root, "config/monitoring/rules.yaml")
	if err != nil {
		return nil, err
	}
	for _, group := range rules.Groups {
		for _, rule := range group.Rules {
			lead := "rule " + cmp.Or(rule.Record, rule.Alert)
			facts = append(facts, lead)
			for label, value := range rule.Labels {
				facts = append(facts, lead+" has "+label+"="+value)
			}
		}
	}
	return facts, nil
}
