//go:build linux

// Command report turns the runs of the scale benchmark into the tables and the plot of a page.
//
//	report RESULTS PAGE.md
//
// A table stands between the lines "<!-- NAME -->" and "<!-- end -->". The plot is PAGE.svg.
package main

import (
	"fmt"
	"log"
	"os"
	"regexp"
	"strings"

	"github.com/landfall-dev/landfall/test/scale/result"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: report RESULTS PAGE.md")
	}
	if err := report(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func report(dir, path string) error {
	loaded, err := result.Load(dir)
	if err != nil {
		return err
	}
	all := runs(loaded)
	if len(all.bursts(result.Landfall)) == 0 {
		return fmt.Errorf("%s holds no burst of Landfall's: run make bench-scale", dir)
	}
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	for _, t := range []table{
		all.burstTable(), all.settledTable(), all.changesTable(), all.eventsTable(), all.sizingTable(), all.unrelatedTable(), all.churnTable(), all.targetsTable(),
	} {
		place := regexp.MustCompile(`(?s)<!-- ` + t.name + ` -->\n.*?<!-- end -->`)
		if !place.Match(page) {
			return fmt.Errorf("%s has no place for the table %q", path, t.name)
		}
		page = place.ReplaceAllLiteral(page, fmt.Appendf(nil, "<!-- %s -->\n%s<!-- end -->", t.name, t))
		fmt.Println(t)
	}
	for _, run := range all {
		if run.Stopped != "" {
			fmt.Printf("The %s of %s stopped early: %s\n", run.Workload, run.Contender, run.Stopped)
		}
	}
	if err := all.plot(strings.TrimSuffix(path, ".md") + ".svg"); err != nil {
		return err
	}
	return os.WriteFile(path, page, 0o644)
}
