// Package image builds, reads and pushes container images without a container engine.
package image

import (
	"archive/tar"
	"bytes"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// NonRoot is the conventional unprivileged user and group of images with no shell.
const NonRoot = "65532:65532"

// Spec describes an image of one layer. The same files always give the same digest.
type Spec struct {
	// Program is the file that becomes the entrypoint, at /NAME. An image of mere files has none.
	Program string
	// Files maps further paths in the image to files on this machine.
	Files  map[string]string
	User   string
	Env    []string
	Labels map[string]string
	Arch   string
	// Compress is worth its time only for an image that leaves the machine.
	Compress bool
}

// Build makes the image in memory.
func Build(spec Spec) (v1.Image, error) {
	var entrypoint []string
	files := map[string]string{}
	if spec.Program != "" {
		entrypoint = []string{"/" + path.Base(spec.Program)}
		files[entrypoint[0]] = spec.Program
	}
	maps.Copy(files, spec.Files)
	archive, err := pack(files)
	if err != nil {
		return nil, fmt.Errorf("building an image: %w", err)
	}
	layer := static.NewLayer(archive, types.OCIUncompressedLayer)
	if spec.Compress {
		layer, err = tarball.LayerFromOpener(layer.Uncompressed, tarball.WithMediaType(types.OCILayer), tarball.WithCompressedCaching)
		if err != nil {
			return nil, err
		}
	}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, types.OCIManifestSchema1), types.OCIConfigJSON)
	base, err = mutate.ConfigFile(base, &v1.ConfigFile{
		OS: "linux", Architecture: spec.Arch, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{Entrypoint: entrypoint, User: spec.User, Env: spec.Env, Labels: spec.Labels},
	})
	if err != nil {
		return nil, err
	}
	return mutate.AppendLayers(base, layer)
}

func pack(files map[string]string) ([]byte, error) {
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	if err := w.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: "tmp/", Mode: 0o1777}); err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		content, err := os.ReadFile(files[name])
		if err != nil {
			return nil, err
		}
		header := &tar.Header{Name: strings.TrimPrefix(name, "/"), Mode: 0o755, Size: int64(len(content))}
		if err := w.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := w.Write(content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}
