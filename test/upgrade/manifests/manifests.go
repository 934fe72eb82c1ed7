// Package manifests renders and applies the manifests under a config directory, as an administrator would.
package manifests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landfall-dev/landfall/test/harness"
)

// CRD names the CRD that has two versions.
const CRD = "webservices.landfall.dev"

// Set is YAML documents.
type Set []string

// Render builds one of config's overlays with further components.
func Render(e *harness.Env, config, overlay string, components ...string) Set {
	e.T.Helper()
	dir := e.T.TempDir()
	config, err := filepath.Abs(config)
	if err == nil {
		config, err = filepath.Rel(dir, config) // kustomize takes no absolute path.
	}
	text := fmt.Appendf(nil, "namespace: %s\nresources: [%q]\ncomponents:\n", harness.OperatorNamespace, filepath.Join(config, overlay))
	for _, component := range components {
		text = fmt.Appendf(text, "- %q\n", filepath.Join(config, "components", component))
	}
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "kustomization.yaml"), text, 0o600)
	}
	if err != nil {
		e.T.Fatal(err)
	}
	return strings.Split(e.MustKubectl("kustomize", dir), "\n---\n")
}

// Only returns the documents of the given kinds.
func (s Set) Only(kinds ...string) Set { return s.filter(kinds, true) }

// Without returns the documents of all other kinds.
func (s Set) Without(kinds ...string) Set { return s.filter(kinds, false) }

func (s Set) filter(kinds []string, keep bool) Set {
	return slices.DeleteFunc(slices.Clone(s), func(document string) bool {
		return keep != slices.ContainsFunc(kinds, func(kind string) bool { return strings.Contains(document, "\nkind: "+kind+"\n") })
	})
}

// WithImage puts an image in place of the operator's placeholder.
func (s Set) WithImage(image string) Set {
	return strings.Split(strings.ReplaceAll(s.String(), "image: controller\n", "image: "+image+"\n"), "\n---\n")
}

func (s Set) String() string { return strings.Join(s, "\n---\n") }

// Run runs kubectl on the documents, each in its own namespace.
func (s Set) Run(e *harness.Env, args ...string) harness.Result {
	e.T.Helper()
	return e.Run(s.String(), "kubectl", append(args, "--context="+e.KubeContext, "--filename=-")...)
}

// TryApply applies them, taking back any field that a test changed.
func (s Set) TryApply(e *harness.Env) harness.Result {
	e.T.Helper()
	return s.Run(e, "apply", "--server-side", "--force-conflicts")
}

// Apply fails the test if they are refused.
func (s Set) Apply(e *harness.Env) {
	e.T.Helper()
	if result := s.TryApply(e); result.Code != 0 {
		e.T.Fatalf("applying the manifests: %s", result.Stderr)
	}
}

// StoreAsV1beta1 makes that the storage version of a CRD that has conversion on. No shipped manifest does.
func StoreAsV1beta1(e *harness.Env) {
	e.T.Helper()
	e.MustKubectl("patch", "crd", CRD, "--type=json", "--patch", `[{"op": "test", "path": "/spec/versions/1/name", "value": "v1beta1"},
		{"op": "replace", "path": "/spec/versions/0/storage", "value": false}, {"op": "replace", "path": "/spec/versions/1/storage", "value": true}]`)
}

// StoredVersions returns a CRD's status.storedVersions, separated by spaces.
func StoredVersions(e *harness.Env, crd string) string {
	e.T.Helper()
	return e.MustKubectl("get", "crd", crd, "--output=jsonpath={.status.storedVersions[*]}")
}
