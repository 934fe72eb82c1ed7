//go:build !linux

package main

import (
	"fmt"
	"os"
)

func main() {
	fmt.Fprintln(os.Stderr, "landfall-sandbox: the sandbox needs Linux. Use a Linux virtual machine, or a cluster of your own:",
		"make demo CONTEXT=kind-kind REGISTRY=localhost:5001")
	os.Exit(125)
}
