package image

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, file string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), file)
	check(t, os.WriteFile(path, content, 0o600))
	return path
}

func sample(t *testing.T, content string) v1.Image {
	t.Helper()
	img, err := Build(Spec{Program: write(t, "app", []byte(content)), Arch: runtime.GOARCH, Compress: true})
	check(t, err)
	return img
}

func id(t *testing.T, img v1.Image) v1.Hash {
	t.Helper()
	hash, err := img.ConfigName()
	check(t, err)
	return hash
}

func dockerArchive(t *testing.T, images map[name.Tag]v1.Image) []byte {
	t.Helper()
	var archive bytes.Buffer
	check(t, tarball.MultiWrite(images, &archive))
	return archive.Bytes()
}

func tag(t *testing.T, text string) name.Tag {
	t.Helper()
	parsed, err := name.NewTag(text)
	check(t, err)
	return parsed
}

// ociArchive has an image for another platform first.
func ociArchive(t *testing.T, img v1.Image) []byte {
	t.Helper()
	dir := t.TempDir()
	index, err := layout.Write(dir, empty.Index)
	check(t, err)
	check(t, index.AppendImage(sample(t, "other"), layout.WithPlatform(v1.Platform{OS: "windows", Architecture: "amd64"})))
	check(t, index.AppendImage(img, layout.WithPlatform(Platform())))
	var archive bytes.Buffer
	w := tar.NewWriter(&archive)
	check(t, w.AddFS(os.DirFS(dir)))
	check(t, w.Close())
	return archive.Bytes()
}

func gzipped(t *testing.T, content []byte) []byte {
	t.Helper()
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, err := w.Write(content)
	check(t, err)
	check(t, w.Close())
	return zipped.Bytes()
}

func TestTheSameFilesGiveTheSameImage(t *testing.T) {
	first, again, other := id(t, sample(t, "a")), id(t, sample(t, "a")), id(t, sample(t, "b"))
	if first != again || first == other {
		t.Errorf("got %v, then %v, and %v for other content", first, again, other)
	}
}

func TestEveryKindOfArchiveIsRead(t *testing.T) {
	img := sample(t, "a")
	docker := dockerArchive(t, map[name.Tag]v1.Image{tag(t, "example.com/team/app:1"): img})
	for file, test := range map[string]struct {
		content []byte
		name    string
	}{
		"saved.tar":     {docker, "example.com/team/app:1"},
		"saved.tar.gz":  {gzipped(t, docker), "example.com/team/app:1"},
		"My App.tar":    {ociArchive(t, img), "my-app"},
		"zipped.tar.gz": {gzipped(t, ociArchive(t, img)), "zipped"},
	} {
		got, err := Read(write(t, file, test.content), t.TempDir())
		check(t, err)
		if got.Name != test.name || id(t, got.Image) != id(t, img) {
			t.Errorf("%s: got %s as %q", file, id(t, got.Image), got.Name)
		}
	}
}

func TestBadArchivesAreExplained(t *testing.T) {
	var escaping bytes.Buffer
	w := tar.NewWriter(&escaping)
	check(t, w.WriteHeader(&tar.Header{Name: "../outside", Typeflag: tar.TypeReg}))
	check(t, w.Close())
	two := dockerArchive(t, map[name.Tag]v1.Image{tag(t, "one:1"): sample(t, "a"), tag(t, "two:1"): sample(t, "b")})
	for want, content := range map[string][]byte{
		"neither manifest.json nor index.json": nil,
		"not a Docker or OCI image archive":    []byte("text"),
		"holds 2 images":                       two,
		"escapes":                              escaping.Bytes(),
	} {
		if _, err := Read(write(t, "bad.tar", content), t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestNamesKeepTheirPathAndTag(t *testing.T) {
	for original, want := range map[string]string{
		"app":                         "localhost:5001/app:latest",
		"example.com:8443/team/app:1": "localhost:5001/team/app:1",
		"example.com/app@sha256:" + strings.Repeat("ab", 32): "localhost:5001/app:sha256-abababababab",
	} {
		if got, err := rename(original); err != nil || got.String() != want {
			t.Errorf("%s: got %s and %v, want %s", original, got, err, want)
		}
	}
}

func TestAnImageForAnotherArchitectureIsRefused(t *testing.T) {
	img, err := Build(Spec{Program: write(t, "app", nil), Arch: "vax"})
	check(t, err)
	if _, err := (Registry{}).Push(t.Context(), Named{Image: img, Name: "app"}); err == nil || !strings.Contains(err.Error(), "built for vax") {
		t.Errorf("got %v", err)
	}
}
