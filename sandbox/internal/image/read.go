package image

import (
	"archive/tar"
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// Named is an image and the name it came with.
type Named struct {
	Image v1.Image
	Name  string
}

// Read opens a Docker or OCI archive, gzipped or not, or wraps a static program as an image.
// An OCI archive is unpacked into scratch, which must outlive the image.
func Read(path, scratch string) (Named, error) {
	if program, err := elf.Open(path); err == nil {
		defer program.Close()
		return fromProgram(path, program)
	}
	open := func() (io.ReadCloser, error) { return openArchive(path) }
	named, dockerErr := fromDockerArchive(open)
	if errors.Is(dockerErr, errNoManifest) {
		var err error
		if named, err = fromOCIArchive(open, scratch); err != nil {
			return Named{}, fmt.Errorf("%s is not a Docker or OCI image archive, or a static program: %w", path, err)
		}
	} else if dockerErr != nil {
		return Named{}, fmt.Errorf("reading %s: %w", path, dockerErr)
	}
	named.Name = cmp.Or(named.Name, nameFromFile(path))
	return named, nil
}

func nameFromFile(path string) string {
	stem, _, _ := strings.Cut(strings.ToLower(filepath.Base(path)), ".")
	words := strings.FieldsFunc(stem, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	if name := strings.Join(words, "-"); len(name) > 1 {
		return name
	}
	return "image"
}

func fromProgram(path string, program *elf.File) (Named, error) {
	if slices.ContainsFunc(program.Progs, func(p *elf.Prog) bool { return p.Type == elf.PT_INTERP }) {
		return Named{}, fmt.Errorf("%s needs shared libraries: link it statically (CGO_ENABLED=0), or load an image of it", path)
	}
	img, err := Build(Spec{Program: path, User: NonRoot, Arch: runtime.GOARCH})
	return Named{Image: img, Name: nameFromFile(path)}, err
}

var errNoManifest = errors.New("no manifest.json")

func fromDockerArchive(open tarball.Opener) (Named, error) {
	manifest, err := tarball.LoadManifest(open)
	if err != nil {
		return Named{}, errors.Join(errNoManifest, err)
	}
	if len(manifest) != 1 {
		return Named{}, fmt.Errorf("it holds %d images: save one image to each file", len(manifest))
	}
	var named Named
	if tags := manifest[0].RepoTags; len(tags) > 0 {
		named.Name = tags[0]
	}
	named.Image, err = tarball.Image(open, nil)
	return named, err
}

func fromOCIArchive(open tarball.Opener, scratch string) (Named, error) {
	if err := unpack(open, scratch); err != nil {
		return Named{}, err
	}
	index, err := layout.ImageIndexFromPath(scratch)
	if err != nil {
		return Named{}, errors.New("it has neither manifest.json nor index.json")
	}
	return fromIndex(index)
}

// fromIndex returns the first image that runs on this machine.
func fromIndex(index v1.ImageIndex) (Named, error) {
	manifest, err := index.IndexManifest()
	if err != nil {
		return Named{}, err
	}
	for _, entry := range manifest.Manifests {
		if entry.Platform != nil && !entry.Platform.Satisfies(Platform()) {
			continue
		}
		var named Named
		if !entry.MediaType.IsIndex() {
			named.Image, err = index.Image(entry.Digest)
		} else if index, err = index.ImageIndex(entry.Digest); err == nil {
			named, err = fromIndex(index)
		}
		// The standard annotation may hold a whole name or only a tag.
		if name := entry.Annotations["org.opencontainers.image.ref.name"]; strings.ContainsAny(name, ":/") {
			named.Name = name
		}
		named.Name = cmp.Or(entry.Annotations["io.containerd.image.name"], named.Name)
		return named, err
	}
	return Named{}, fmt.Errorf("it has no image for %s", Platform())
}

// unpack writes the archive's regular files under dir, and never outside it.
func unpack(open tarball.Opener, dir string) error {
	archive, err := open()
	if err != nil {
		return err
	}
	defer archive.Close()
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	for entries := tar.NewReader(archive); ; {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if header.Typeflag != tar.TypeReg {
			continue
		}
		if err := create(root, header.Name, entries); err != nil {
			return err
		}
	}
}

func create(root *os.Root, name string, content io.Reader) error {
	if err := root.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return err
	}
	file, err := root.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

func openArchive(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	buffered := bufio.NewReader(file)
	var content io.Reader = buffered
	if magic, _ := buffered.Peek(2); bytes.Equal(magic, []byte{0x1f, 0x8b}) {
		if content, err = gzip.NewReader(buffered); err != nil {
			return nil, errors.Join(err, file.Close())
		}
	}
	return struct {
		io.Reader
		io.Closer
	}{content, file}, nil
}
