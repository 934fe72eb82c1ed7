// Command packaging derives the Helm chart, the RBAC reference and a release's plain manifests from config/.
package main

//go:generate go run . -root ../..

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

// What the chart in the repository says, where a release's has its own.
const (
	unreleased = "0.0.0-dev"
	localImage = "landfall-manager:dev"
)

func main() {
	root := flag.String("root", ".", "the repository")
	out := flag.String("release", "", "write a release's manifests and chart to this `directory`, and leave the repository alone")
	version := flag.String("version", unreleased, "the release's version")
	image := flag.String("image", localImage, "the release's operator image, as `NAME:TAG[@DIGEST]`")
	flag.Parse()
	if err := run(*root, *out, *version, *image); err != nil {
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

func run(root, out, version, imageName string) error {
	config, err := loadSource(filepath.Join(root, "config"))
	if err != nil {
		return err
	}
	image, err := parseImage(imageName)
	if err != nil {
		return err
	}
	c, err := assemble(config)
	if err != nil {
		return err
	}
	chart := filepath.Join(root, "charts", "landfall")
	if out == "" {
		return errors.Join(c.write(chart, version, image), c.writeRBACPage(config, filepath.Join(root, "docs", "rbac.md")))
	}
	staged := filepath.Join(out, "chart")
	if err := os.CopyFS(staged, os.DirFS(chart)); err != nil {
		return err
	}
	return errors.Join(c.write(staged, version, image), writeManifests(config, out, image))
}
