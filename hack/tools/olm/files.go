package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

const generated = "# Code generated from config/ by hack/tools/olm. DO NOT EDIT.\n"

// tree maps paths to what they hold: text, or documents to write as YAML.
type tree map[string][]any

// replace makes dir hold the tree, and nothing else.
func (t tree) replace(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return t.write(dir, generated)
}

func (t tree) write(dir, header string) error {
	for name, documents := range t {
		content := []byte(header)
		for i, document := range documents {
			if text, ok := document.(string); ok {
				content = append(content, text...)
				continue
			}
			text, err := yaml.Marshal(document)
			if err != nil {
				return fmt.Errorf("writing %s: %w", name, err)
			}
			if i > 0 {
				content = append(content, "---\n"...)
			}
			content = append(content, text...)
		}
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// readStrictly refuses a key that the type lacks.
func readStrictly(file string, into any) error {
	text, err := os.ReadFile(file)
	if err == nil {
		err = yaml.UnmarshalStrict(text, into)
	}
	if err != nil {
		return fmt.Errorf("reading %s: %w", file, err)
	}
	return nil
}

// readAll returns each document of a YAML or JSON file.
func readAll[T any](file string) (documents []T, err error) {
	text, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	for decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(text), len(text)); ; {
		var document *T
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, fmt.Errorf("reading %s: %w", file, err)
		case document != nil:
			documents = append(documents, *document)
		}
	}
}
