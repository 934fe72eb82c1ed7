package main

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
)

const (
	packageSchema   = "olm.package"
	channelSchema   = "olm.channel"
	bundleSchema    = "olm.bundle"
	packageProperty = "olm.package"
)

// document is a package, a channel or a bundle in a file-based catalog.
type document struct {
	Schema  string `json:"schema"`
	Name    string `json:"name"`
	Package string `json:"package,omitempty"`

	DefaultChannel string         `json:"defaultChannel,omitempty"`
	Icon           *v1alpha1.Icon `json:"icon,omitempty"`

	Entries []entry `json:"entries,omitempty"`

	Image         string                  `json:"image,omitempty"`
	Properties    []property              `json:"properties,omitempty"`
	RelatedImages []v1alpha1.RelatedImage `json:"relatedImages,omitempty"`
}

// entry is a bundle in a channel, with the ways to upgrade to it.
type entry struct {
	Name      string   `json:"name"`
	Replaces  string   `json:"replaces,omitempty"`
	Skips     []string `json:"skips,omitempty"`
	SkipRange string   `json:"skipRange,omitempty"`
}

type property struct {
	Type  string          `json:"type"`
	Value json.RawMessage `json:"value"`
}

func newProperty(kind string, value any) property {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err) // Each is of a plain type.
	}
	return property{kind, text}
}

type packageVersion struct {
	PackageName string `json:"packageName"`
	Version     string `json:"version"`
}

// csvMetadata is what a console shows of a bundle before it is installed.
type csvMetadata struct {
	Annotations    map[string]string                  `json:"annotations,omitempty"`
	Labels         map[string]string                  `json:"labels,omitempty"`
	CRDs           v1alpha1.CustomResourceDefinitions `json:"crdDescriptions"`
	DisplayName    string                             `json:"displayName"`
	Description    string                             `json:"description"`
	InstallModes   []v1alpha1.InstallMode             `json:"installModes"`
	Keywords       []string                           `json:"keywords,omitempty"`
	Links          []v1alpha1.AppLink                 `json:"links,omitempty"`
	Maintainers    []v1alpha1.Maintainer              `json:"maintainers,omitempty"`
	Maturity       string                             `json:"maturity,omitempty"`
	MinKubeVersion string                             `json:"minKubeVersion,omitempty"`
	Provider       v1alpha1.AppLink                   `json:"provider"`
}

// writeCatalog writes nothing unless every version can reach the head of each of its channels.
func writeCatalog(root string, releases []release, dir string) error {
	if len(releases) == 0 {
		return errors.New("there is no release to make a catalog of")
	}
	icon, err := readIcon(root)
	if err != nil {
		return err
	}
	files := tree{"Dockerfile": {dockerfile(map[string]string{"operators.operatorframework.io.index.configs.v1": "/configs"}, "configs")}}
	for pkg := range packages {
		own := ofPackage(releases, pkg)
		if len(own) == 0 {
			continue
		}
		documents := catalogOf(own)
		documents[0].Icon = &icon
		if err := check(documents); err != nil {
			return fmt.Errorf("the catalog would strand someone:\n%w", err)
		}
		file := "configs/" + pkg + "/catalog.yaml"
		for _, d := range documents {
			files[file] = append(files[file], d)
		}
	}
	return files.replace(dir)
}

// catalogOf returns the documents of one package, beginning with its own.
func catalogOf(releases []release) []document {
	channels := graph(releases)
	documents := append([]document{{Schema: packageSchema, Name: channels[0].Package, DefaultChannel: channels[0].Name}}, channels...)
	for _, r := range byVersion(releases) {
		documents = append(documents, r.Bundle)
	}
	return documents
}
