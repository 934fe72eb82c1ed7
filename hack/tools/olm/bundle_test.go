package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	operatorsv1 "github.com/operator-framework/api/pkg/operators/v1"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

const repository = "../../.."

// checkout is a copy of the sources with no past release.
type checkout struct {
	*testing.T
	root string
}

func newCheckout(t *testing.T) checkout {
	c := checkout{t, t.TempDir()}
	for _, dir := range []string{"config", "examples"} {
		c.must(os.CopyFS(c.path(dir), os.DirFS(filepath.Join(repository, dir))))
	}
	c.must(os.RemoveAll(c.path(releasesDir)))
	return c
}

func (c checkout) path(name string) string { return filepath.Join(c.root, name) }

func (c checkout) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c checkout) bundle(version string, flags ...string) error {
	return run(c.root, append([]string{"bundle", "-version", version, "-image", "example.com/manager:" + version}, flags...))
}

func (c checkout) edit(file, old, with string) {
	c.Helper()
	text, err := os.ReadFile(c.path(file))
	c.must(err)
	c.must(os.WriteFile(c.path(file), []byte(strings.Replace(string(text), old, with, 1)), 0o644))
}

func TestAReleaseFollowsThoseRecordedBeforeIt(t *testing.T) {
	t.Parallel()
	c := newCheckout(t)
	pushed := c.path("bundle") + "=example.com/bundle:1"
	for _, version := range []string{"1.0.0", "1.0.1", "1.1.0-rc.1"} {
		c.must(c.bundle(version))
		c.must(run(c.root, []string{"record", pushed}))
	}
	refused(t, c.bundle("1.0.1"), "a published bundle must not change")
	c.edit(releasesDir+"/landfall.v1.0.1.yaml", "withdrawn: false", "withdrawn: true")
	refused(t, run(c.root, []string{"catalog"}), "needs a successor")

	c.must(c.bundle("1.1.0"))
	c.must(run(c.root, []string{"catalog", pushed}))
	c.must(run(c.root, []string{"check", c.path("catalog/configs/landfall/catalog.yaml")}))
	c.must(run(c.root, []string{"operatorhub", c.path("bundle")}))
	submitted, err := loadBundle(c.path("operatorhub/operators/landfall/1.1.0"))
	c.must(err)
	csv := submitted.CSV
	if skips := []string{"landfall.v1.0.1", "landfall.v1.1.0-rc.1"}; csv.Spec.Replaces != "landfall.v1.0.0" || !slices.Equal(csv.Spec.Skips, skips) ||
		csv.Annotations[v1alpha1.SkipRangeAnnotationKey] != ">=1.0.0 <1.1.0" {
		t.Errorf("it replaces %s, and skips %q and %q", csv.Spec.Replaces, csv.Spec.Skips, csv.Annotations[v1alpha1.SkipRangeAnnotationKey])
	}
}

func TestOnlyTheVariantWithConversionIsLimitedToAllNamespaces(t *testing.T) {
	t.Parallel()
	for dir, want := range map[string]int{"bundle": 4, "bundle-conversion": 1} {
		bundle, err := loadBundle(filepath.Join(repository, dir))
		if err != nil {
			t.Fatal(err)
		}
		spec := bundle.CSV.Spec
		modes := slices.DeleteFunc(spec.InstallModes, func(mode v1alpha1.InstallMode) bool { return !mode.Supported })
		if len(modes) != want || (want == 1) != (len(spec.WebhookDefinitions) == 1) {
			t.Errorf("%s has the modes %v and the webhooks %v", dir, modes, spec.WebhookDefinitions)
		}
	}
}

func TestBadInputMakesNoValidBundle(t *testing.T) {
	t.Parallel()
	c := newCheckout(t)
	refused(t, c.bundle("v1.0"), "is not like 1.2.3")
	refused(t, c.bundle("1.0.0", "-channels", "stable,beta"), "must be some of stable, fast, alpha")
	refused(t, c.bundle("1.0.0", "-image", "Not An Image"), "invalid image pullspec")
	c.edit("config/olm/csv.yaml", "Application Runtime", "Boats")
	refused(t, c.bundle("1.0.0"), "not in the set of standard categories")
	c.edit("config/olm/csv.yaml", "keywords:", "keyword:")
	refused(t, c.bundle("1.0.0"), `unknown field "keyword"`)
}

func TestTheExamplesAreOfOLMsTypesAndNameWhatTheCatalogHas(t *testing.T) {
	t.Parallel()
	c := checkout{t, repository}
	catalog, err := readAll[document](c.path("catalog/configs/landfall/catalog.yaml"))
	c.must(err)
	files, err := filepath.Glob(c.path("examples/install/olm/*.yaml"))
	c.must(err)
	var approvals []v1alpha1.Approval
	for _, file := range files {
		documents, err := readAll[json.RawMessage](file)
		c.must(err)
		for _, text := range documents {
			var header metav1.TypeMeta
			c.must(json.Unmarshal(text, &header))
			subscription := &v1alpha1.Subscription{}
			typed, known := map[string]any{
				"operators.coreos.com/v1alpha1 CatalogSource": &v1alpha1.CatalogSource{}, "operators.coreos.com/v1alpha1 Subscription": subscription,
				"operators.coreos.com/v1 OperatorGroup": &operatorsv1.OperatorGroup{}, "v1 ConfigMap": &corev1.ConfigMap{},
			}[header.APIVersion+" "+header.Kind]
			if err := yaml.UnmarshalStrict(text, typed); err != nil || !known {
				t.Errorf("%s has a %v: %v", file, header, err)
			}
			if spec := subscription.Spec; spec != nil {
				approvals = append(approvals, spec.InstallPlanApproval)
				if !slices.ContainsFunc(catalog, func(d document) bool { return d.Package == spec.Package && d.Name == spec.Channel }) {
					t.Errorf("%s subscribes to %s of %s, which the catalog lacks", file, spec.Channel, spec.Package)
				}
			}
		}
	}
	if !slices.Equal(approvals, []v1alpha1.Approval{v1alpha1.ApprovalAutomatic, v1alpha1.ApprovalManual}) {
		t.Errorf("the examples show the approvals %v", approvals)
	}
}
