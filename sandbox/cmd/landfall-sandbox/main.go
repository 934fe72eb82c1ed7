//go:build linux

// Command landfall-sandbox runs a real Kubernetes cluster, cut off from the network, on this machine.
package main

import (
	"os"

	"github.com/landfall-dev/landfall/sandbox/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:]))
}
