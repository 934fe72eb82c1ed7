// Package monitoring reads config/monitoring for the tests in the directories below.
package monitoring

import (
	"os"
	"path/filepath"
	"testing"

	"sigs.k8s.io/yaml"
)

// Dir is config/monitoring, as seen from one of those directories.
const Dir = "../../../config/monitoring"

// Rule is a recording rule or an alert.
type Rule struct {
	Record      string            `json:"record"`
	Alert       string            `json:"alert"`
	Expr        string            `json:"expr"`
	Annotations map[string]string `json:"annotations"`
}

// Rules returns every rule in rules.yaml.
func Rules(tb testing.TB) (rules []Rule) {
	tb.Helper()
	var file struct {
		Groups []struct {
			Rules []Rule `json:"rules"`
		} `json:"groups"`
	}
	Decode(tb, filepath.Join(Dir, "rules.yaml"), &file)
	for _, group := range file.Groups {
		rules = append(rules, group.Rules...)
	}
	if len(rules) == 0 {
		tb.Fatal("rules.yaml has no rules")
	}
	return rules
}

// DashboardQueries returns every query of the dashboard.
func DashboardQueries(tb testing.TB) (queries []string) {
	tb.Helper()
	var dashboard struct {
		Panels []struct {
			Title   string `json:"title"`
			Type    string `json:"type"`
			Targets []struct {
				Expr string `json:"expr"`
			} `json:"targets"`
		} `json:"panels"`
	}
	Decode(tb, filepath.Join(Dir, "dashboard.json"), &dashboard)
	for _, panel := range dashboard.Panels {
		if panel.Type != "row" && len(panel.Targets) == 0 {
			tb.Fatalf("the panel %q has no query", panel.Title)
		}
		for _, target := range panel.Targets {
			queries = append(queries, target.Expr)
		}
	}
	if len(queries) == 0 {
		tb.Fatal("the dashboard has no queries")
	}
	return queries
}

// Read returns a file's text.
func Read(tb testing.TB, path string) string {
	tb.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// Decode reads a YAML or JSON file.
func Decode[T any](tb testing.TB, path string, into *T) {
	tb.Helper()
	if err := yaml.Unmarshal([]byte(Read(tb, path)), into); err != nil {
		tb.Fatalf("reading %s: %v", path, err)
	}
}
