package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// valueSchema is the part of the chart's schema that names and types its values.
type valueSchema struct {
	Type       string
	Enum       []string
	Properties map[string]valueSchema
	Items      *valueSchema
}

func (s valueSchema) facts(at string) (facts []string) {
	for name, property := range s.Properties {
		facts = append(facts, property.facts(strings.TrimPrefix(at+"."+name, "."))...)
	}
	if s.Items != nil {
		facts = append(facts, s.Items.facts(at+"[]")...)
	}
	for _, value := range s.Enum {
		facts = append(facts, "chart value "+at+" may be "+value)
	}
	if at == "" || s.Type == "" {
		return facts
	}
	return append(facts, "chart value "+at+" "+s.Type)
}

// installFacts describes what an installation refers to: the chart's values, and config's directories and objects.
func installFacts(root string) ([]string, error) {
	values, err := readYAML[valueSchema](root, "charts/landfall/values.schema.json")
	if err != nil {
		return nil, err
	}
	facts := values.facts("")
	files, err := filesUnder(root, ".yaml", "config")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		switch dir := path.Dir(file); {
		case strings.HasPrefix(dir, "config/olm"):
		case path.Base(file) == "kustomization.yaml":
			facts = append(facts, "kustomization "+dir)
		case !strings.Contains(file, ".patch."):
			objects, err := objectFacts(filepath.Join(root, file))
			if err != nil {
				return nil, fmt.Errorf("reading %s: %w", file, err)
			}
			facts = append(facts, objects...)
		}
	}
	return facts, nil
}

func objectFacts(file string) (facts []string, err error) {
	text, err := os.ReadFile(file)
	for decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(text)); err == nil; {
		var o metav1.PartialObjectMetadata
		if err = decoder.Decode(&o); o.Kind != "" && !strings.HasSuffix(o.Kind, "Binding") {
			facts = append(facts, "object "+o.Kind+"/"+o.Name)
		}
	}
	if errors.Is(err, io.EOF) {
		return facts, nil
	}
	return nil, err
}
