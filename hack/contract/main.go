// Command contract adds what has become public to the record in api/contract, and fails if
// anything recorded is gone or has changed. It never removes a line. Its test checks the same, and writes nothing.
package main

import (
	"flag"
	"fmt"
	"os"
)

// surface is one part of what is public. Each fact is a line that must stay true, so
// things that may be added one by one get a line each, and things that may not share one.
type surface struct {
	name  string
	facts func(root string) ([]string, error)
}

var surfaces = []surface{
	{"api", apiFacts},
	{"go", goFacts},
	{"names", nameFacts},
	{"operator", operatorFacts},
	{"plugin", pluginFacts},
	{"monitoring", monitoringFacts},
	{"install", installFacts},
	{"stored", storedFacts},
}

func main() {
	root := flag.String("root", ".", "the repository")
	flag.Parse()
	if err := update(*root, surfaces); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}
