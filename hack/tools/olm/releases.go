package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

// releasesDir has a file for each bundle that has been published.
const releasesDir = "config/olm/releases"

// channelNames runs from the most stable.
var channelNames = []string{"stable", "fast", "alpha"}

// release is one version of one package.
type release struct {
	Version  semver.Version `json:"version"`
	Channels []string       `json:"channels"`
	// Withdrawn marks a bad release. Upgrades lead out of it, and no longer into it.
	Withdrawn bool     `json:"withdrawn"`
	Bundle    document `json:"bundle"`
}

func newRelease(pkg string, version semver.Version, channels []string) release {
	return release{Version: version, Channels: channels, Bundle: document{
		Schema: bundleSchema, Package: pkg, Name: csvName(pkg, version),
		Properties: []property{newProperty(packageProperty, packageVersion{pkg, version.String()})},
	}}
}

// releaseOf returns what a catalog says of the bundle in dir, once that is pushed as image.
func releaseOf(dir, image string) (release, error) {
	bundle, err := loadBundle(dir)
	if err != nil {
		return release{}, err
	}
	spec := bundle.CSV.Spec
	r := newRelease(bundle.Package, spec.Version.Version, bundle.Channels)
	r.Bundle.Image = image
	r.Bundle.RelatedImages = append([]v1alpha1.RelatedImage{{Name: "bundle", Image: image}}, spec.RelatedImages...)
	for i := range spec.CustomResourceDefinitions.Owned {
		api := &spec.CustomResourceDefinitions.Owned[i]
		// A console takes these from the installed CSV.
		api.SpecDescriptors, api.StatusDescriptors, api.Resources = nil, nil, nil
		_, group, _ := strings.Cut(api.Name, ".")
		r.Bundle.Properties = append(r.Bundle.Properties, newProperty("olm.gvk", map[string]string{"group": group, "kind": api.Kind, "version": api.Version}))
	}
	r.Bundle.Properties = append(r.Bundle.Properties, newProperty("olm.csv.metadata", csvMetadata{
		Annotations: bundle.CSV.Annotations, Labels: bundle.CSV.Labels, CRDs: spec.CustomResourceDefinitions,
		DisplayName: spec.DisplayName, Description: spec.Description, InstallModes: spec.InstallModes, Keywords: spec.Keywords,
		Links: spec.Links, Maintainers: spec.Maintainers, Maturity: spec.Maturity, MinKubeVersion: spec.MinKubeVersion, Provider: spec.Provider,
	}))
	return r, nil
}

func channelsFor(version semver.Version, list string) ([]string, error) {
	switch {
	case list != "":
		channels := strings.Split(strings.ReplaceAll(list, " ", ""), ",")
		return channels, checkChannels(channels)
	case len(version.Pre) > 0:
		return []string{"alpha"}, nil
	default:
		return channelNames, nil
	}
}

func checkChannels(channels []string) error {
	if len(channels) == 0 || slices.ContainsFunc(channels, func(name string) bool { return !slices.Contains(channelNames, name) }) {
		return fmt.Errorf("the channels are %q, and must be some of %s", channels, strings.Join(channelNames, ", "))
	}
	return nil
}

func readReleases(dir string) ([]release, error) {
	files, _ := filepath.Glob(filepath.Join(dir, "*.yaml")) // The pattern is well formed.
	all := make([]release, len(files))
	for i, file := range files {
		if err := readStrictly(file, &all[i]); err != nil {
			return nil, err
		}
		if err := checkChannels(all[i].Channels); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return all, nil
}

func checkUnreleased(past []release, name string) error {
	if slices.ContainsFunc(past, func(r release) bool { return r.Bundle.Name == name }) {
		return fmt.Errorf("%s is in %s, and a published bundle must not change: raise the version", name, releasesDir)
	}
	return nil
}

func record(releases []release, dir string) error {
	files := tree{}
	for _, r := range releases {
		files[r.Bundle.Name+".yaml"] = []any{r}
	}
	return files.write(dir, "# A published release. Edit only channels, to promote it, and withdrawn.\n")
}

func ofPackage(all []release, pkg string) []release {
	return slices.DeleteFunc(slices.Clone(all), func(r release) bool { return r.Bundle.Package != pkg })
}
