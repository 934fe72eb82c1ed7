// Command monitoring writes the generated files of the directory that it is given, config/monitoring.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const ruleHeader = `# Code generated from rules.yaml by make generate. DO NOT EDIT.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: landfall
spec:
`

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: monitoring DIR")
		os.Exit(2)
	}
	if err := errors.Join(writePrometheusRule(os.Args[1]), writeDashboard(os.Args[1])); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// writePrometheusRule indents the text, where decoding and encoding would lose its comments and order.
func writePrometheusRule(dir string) error {
	rules, err := os.ReadFile(filepath.Join(dir, "rules.yaml"))
	if err != nil {
		return err
	}
	_, groups, found := strings.Cut("\n"+string(rules), "\ngroups:")
	if !found {
		return errors.New("rules.yaml has no groups")
	}
	var out strings.Builder
	out.WriteString(ruleHeader)
	for line := range strings.Lines("groups:" + groups) {
		if strings.TrimSpace(line) != "" {
			out.WriteString("  ")
		}
		out.WriteString(line)
	}
	return os.WriteFile(filepath.Join(dir, "prometheusrule.yaml"), []byte(out.String()), 0o644)
}

func writeDashboard(dir string) error {
	board, err := buildDashboard()
	if err != nil {
		return fmt.Errorf("building the dashboard: %w", err)
	}
	text, err := json.MarshalIndent(board, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "dashboard.json"), append(text, '\n'), 0o644)
}
