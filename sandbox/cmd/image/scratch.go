package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
)

// scratch builds a Dockerfile that only labels and copies directories, as those of a bundle and a catalog do.
func scratch(dockerfile, out string) error {
	text, err := os.ReadFile(dockerfile)
	if err != nil {
		return err
	}
	// An image must name an architecture, and a fixed one gives the same digest on every machine.
	spec := image.Spec{Files: map[string]string{}, Labels: map[string]string{}, Arch: "amd64", Compress: true}
	for line := range strings.Lines(string(text)) {
		switch words := strings.Fields(line); {
		case len(words) == 0 || strings.HasPrefix(words[0], "#") || strings.Join(words, " ") == "FROM scratch":
		case len(words) == 2 && words[0] == "LABEL":
			key, value, _ := strings.Cut(words[1], "=")
			spec.Labels[key] = value
		case len(words) == 3 && words[0] == "COPY":
			if err := addTree(spec.Files, filepath.Join(filepath.Dir(dockerfile), words[1]), words[2]); err != nil {
				return err
			}
		default:
			return fmt.Errorf("%s: %q needs Docker; this builds only FROM scratch, LABEL and COPY", dockerfile, strings.TrimSpace(line))
		}
	}
	img, err := image.Build(spec)
	if err != nil {
		return err
	}
	return writeLayout(out, img)
}

func addTree(files map[string]string, from, to string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return fmt.Errorf("copying %s: %w", from, err)
		}
		if !entry.IsDir() {
			files[path.Join(to, name)] = filepath.Join(from, name)
		}
		return nil
	})
}
