package install

import (
	"archive/tar"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// explainsADump runs a copy of the plugin where nothing of the checkout is, and returns its version.
func (s site) explainsADump(plugin string) string {
	s.T.Helper()
	dir := s.T.TempDir()
	s.must(os.WriteFile(dir+"/dump.yaml", []byte(s.read(repository+"/examples/dumps/shop.yaml")), 0o644))
	s.must(os.WriteFile(dir+"/plugin", []byte(s.read(plugin)), 0o755))
	result := s.Run("", "env", "--ignore-environment", "--chdir="+dir, "./plugin", "why", "deploy/worker", "--from", "dump.yaml")
	if result.Code != 2 || !strings.Contains(result.Stdout, "ConfigMapKeyNotFound") {
		s.T.Errorf("why: %s", result)
	}
	return strings.TrimSpace(s.succeed(s.Run("", dir+"/plugin", "version")))
}

func TestThePluginWorksFromTheArchiveThatKrewNames(t *testing.T) {
	s := newSite(t)
	var krew struct {
		Spec struct {
			Version   string
			Platforms []struct{ URI, SHA256, Bin string }
		}
	}
	s.decode(s.read(dist+"krew-landfall.yaml"), &krew)
	platform, dir := krew.Spec.Platforms[0], t.TempDir()
	archive := dist + path.Base(platform.URI)
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(s.read(archive)))); sum != platform.SHA256 || krew.Spec.Version != "v"+version {
		t.Errorf("the archive's sum is %s, and krew is told %+v", sum, krew.Spec)
	}
	s.succeed(s.Run("", "tar", "-xzf", archive, "-C", dir, platform.Bin, "LICENSE"))
	if got := s.explainsADump(filepath.Join(dir, platform.Bin)); got != "kubectl-landfall v"+version {
		t.Errorf("its version is %q", got)
	}
	if checked := s.succeed(s.Run("", "env", "--chdir="+dist, "sha256sum", "--check", "checksums.txt")); !strings.Contains(checked, path.Base(archive)) {
		t.Errorf("the checksums cover only:\n%s", checked)
	}
}

func TestThePluginWorksFromGoInstall(t *testing.T) {
	if got := newSite(t).explainsADump(repository + "/bin/go-installed/kubectl-landfall"); !strings.HasPrefix(got, "kubectl-landfall v0.0.0-") {
		t.Errorf("its version is %q, and should name the commit", got)
	}
}

// pull returns an image of the sandbox's registry, and its files.
func (s site) pull(image string) (v1.Image, map[string]string) {
	s.T.Helper()
	reference, err := name.ParseReference(image)
	s.must(err)
	img, err := remote.Image(reference, remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH}))
	s.must(err)
	files := map[string]string{}
	for archive := tar.NewReader(mutate.Extract(img)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return img, files
		}
		s.must(err)
		content, err := io.ReadAll(archive)
		s.must(err)
		files[header.Name] = string(content)
	}
}

func TestTheOperatorsImageHasItsVersionAndAnSBOM(t *testing.T) {
	s := newSite(t)
	img, files := s.pull(images["manager"])
	program := t.TempDir() + "/manager"
	s.must(os.WriteFile(program, []byte(files["landfall-manager"]), 0o755))
	if got := s.succeed(s.Run("", program, "version")); got != "landfall-manager v"+version+"\n" {
		t.Errorf("its version is %q", got)
	}
	index, err := name.NewDigest(images["manager"])
	s.must(err)
	digest, err := img.Digest()
	s.must(err)
	referrers, err := remote.Referrers(index.Context().Digest(digest.String()))
	s.must(err)
	listed, err := referrers.IndexManifest()
	if err != nil || len(listed.Manifests) != 1 || listed.Manifests[0].ArtifactType != "application/spdx+json" {
		t.Fatalf("what refers to it is %+v, %v", listed, err)
	}
	artifact, err := remote.Image(index.Context().Digest(listed.Manifests[0].Digest.String()))
	s.must(err)
	manifest, err := artifact.Manifest()
	s.must(err)
	sbom := s.read(dist + "landfall-manager_" + version + "_linux_" + runtime.GOARCH + ".spdx.json")
	if manifest.Layers[0].Digest.Hex != fmt.Sprintf("%x", sha256.Sum256([]byte(sbom))) || !strings.Contains(sbom, "pkg:golang/sigs.k8s.io/controller-runtime@") {
		t.Error("the attached SBOM is not the release's, or lacks a dependency")
	}
}

func TestTheCatalogLeadsToTheBundlesAndThoseToTheOperator(t *testing.T) {
	s := newSite(t)
	const prefix = "operators.operatorframework.io."
	labelled := func(image, label string) (string, map[string]string) {
		img, files := s.pull(image)
		config, err := img.ConfigFile()
		s.must(err)
		return config.Config.Labels[prefix+label], files
	}
	configs, catalog := labelled(images["catalog"], "index.configs.v1")
	for _, bundle := range []string{images["bundle"], images["bundle-conversion"]} {
		pkg, files := labelled(bundle, "bundle.package.v1")
		if !strings.Contains(catalog[path.Join(configs, pkg, "catalog.yaml")[1:]], "image: "+bundle) {
			t.Errorf("the catalog of %q does not name %s", pkg, bundle)
		}
		if !strings.Contains(files["manifests/"+pkg+".clusterserviceversion.yaml"], "image: "+images["manager"]) ||
			files["metadata/annotations.yaml"] == "" || files["tests/scorecard/config.yaml"] == "" {
			t.Errorf("%s is incomplete, or names another operator", bundle)
		}
	}

	pushed := s.succeed(s.Run("", "make", "-sC", repository, "-o", "bundle-build", "-o", "catalog-build", "bundle-push", "catalog-push", "REGISTRY=localhost:5001/team"))
	if names := strings.Fields(pushed); len(names) != 3 {
		t.Errorf("bundle-push and catalog-push pushed %q", names)
	} else if pkg, _ := labelled(names[0], "bundle.package.v1"); pkg != "landfall" {
		t.Errorf("%s is a bundle of %q", names[0], pkg)
	}
}
