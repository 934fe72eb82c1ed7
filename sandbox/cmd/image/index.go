package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
)

const spdx types.MediaType = "application/spdx+json"

// index makes one image for several architectures, with each one's SBOM attached to it.
func index(args []string) error {
	labels := map[string]string{}
	flags := flag.NewFlagSet("image index", flag.ContinueOnError)
	flags.Func("label", "a `KEY=VALUE` to set; repeatable", func(label string) error {
		key, value, _ := strings.Cut(label, "=")
		labels[key] = value
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() < 2 {
		return errors.New(usage)
	}
	all, attached := v1.ImageIndex(empty.Index), []mutate.Appendable(nil)
	for _, arg := range flags.Args()[1:] {
		arch, files, _ := strings.Cut(arg, "=")
		program, sbom, _ := strings.Cut(files, ",")
		if program == "" {
			return fmt.Errorf("%q is not ARCH=PROGRAM[,SBOM]", arg)
		}
		img, err := image.Build(image.Spec{Program: program, Arch: arch, User: image.NonRoot, Labels: labels, Compress: true})
		if err != nil {
			return err
		}
		all = mutate.AppendManifests(all, mutate.IndexAddendum{Add: img, Descriptor: v1.Descriptor{Platform: &v1.Platform{OS: "linux", Architecture: arch}}})
		if sbom == "" {
			continue
		}
		artifact, err := attach(sbom, img)
		if err != nil {
			return fmt.Errorf("attaching %s: %w", sbom, err)
		}
		attached = append(attached, artifact)
	}
	return writeLayout(flags.Arg(0), append([]mutate.Appendable{all}, attached...)...)
}

// attach returns an SBOM as an artifact that a registry lists among the referrers of subject.
func attach(file string, subject v1.Image) (v1.Image, error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	described, err := partial.Descriptor(subject)
	if err != nil {
		return nil, err
	}
	artifact, err := mutate.AppendLayers(mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), spdx), static.NewLayer(text, spdx))
	if err != nil {
		return nil, err
	}
	artifact, _ = mutate.Subject(artifact, v1.Descriptor{MediaType: described.MediaType, Size: described.Size, Digest: described.Digest}).(v1.Image)
	return artifact, nil
}
