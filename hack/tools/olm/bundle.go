package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	scorecard "github.com/operator-framework/api/pkg/apis/scorecard/v1alpha3"
	"github.com/operator-framework/api/pkg/manifests"
	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	"github.com/operator-framework/api/pkg/validation"
	interfaces "github.com/operator-framework/api/pkg/validation/interfaces"
	"k8s.io/apimachinery/pkg/runtime"
)

// packages maps each package, whose kustomization is in config/olm, to its bundle's directory.
// They are two because one version of a package has one set of install modes.
var packages = map[string]string{"landfall": "bundle", "landfall-conversion": "bundle-conversion"}

// request is the release to make bundles of.
type request struct{ root, version, image, channels, created string }

func (r request) writeBundles(past []release, out string) error {
	version, err := semver.Parse(r.version)
	if err != nil || len(version.Build) > 0 || r.version != strings.ToLower(r.version) {
		return fmt.Errorf("the version %q is not like 1.2.3 or 1.2.3-rc.1", r.version)
	}
	channels, err := channelsFor(version, r.channels)
	if err != nil {
		return err
	}
	for pkg, dir := range packages {
		files, err := r.bundle(newRelease(pkg, version, channels), past)
		if err != nil {
			return err
		}
		dir = filepath.Join(out, dir)
		if err := files.replace(dir); err != nil {
			return err
		}
		if _, err := loadBundle(dir); err != nil {
			return err
		}
	}
	return nil
}

func (r request) bundle(next release, past []release) (tree, error) {
	pkg := next.Bundle.Package
	if err := checkUnreleased(past, next.Bundle.Name); err != nil {
		return nil, err
	}
	in, err := readInstall(filepath.Join(r.root, "config/olm", pkg))
	if err != nil {
		return nil, err
	}
	csv, err := r.csv(pkg, next.Version, in)
	if err != nil {
		return nil, err
	}
	channels := graph(append(ofPackage(past, pkg), next))
	link(csv, channels)
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(csv)
	delete(fields, "status")
	var tests scorecard.Configuration
	err = errors.Join(err, readStrictly(filepath.Join(r.root, "config/olm/scorecard.yaml"), &tests))

	const prefix = "operators.operatorframework.io."
	annotations := map[string]string{
		prefix + "bundle.mediatype.v1": "registry+v1", prefix + "bundle.manifests.v1": "manifests/", prefix + "bundle.metadata.v1": "metadata/",
		prefix + "bundle.package.v1": pkg, prefix + "bundle.channels.v1": strings.Join(next.Channels, ","), prefix + "bundle.channel.default.v1": channels[0].Name,
		prefix + "test.mediatype.v1": "scorecard+v1", prefix + "test.config.v1": "tests/scorecard/",
	}
	files := tree{
		"manifests/" + pkg + ".clusterserviceversion.yaml": {fields},
		"metadata/annotations.yaml":                        {map[string]any{"annotations": annotations}},
		"tests/scorecard/config.yaml":                      {tests},
		"Dockerfile":                                       {dockerfile(annotations, "manifests", "metadata", "tests")},
	}
	for _, o := range in.beside {
		files["manifests/"+o.GetName()+"."+strings.ToLower(o.GetKind())+".yaml"] = []any{o}
	}
	return files, err
}

// link copies the version's edges into the CSV, for a catalog that is built from bundles alone, as OperatorHub's is.
// A CSV can replace only one version, so it skips those that it replaces in its other channels.
func link(csv *v1alpha1.ClusterServiceVersion, channels []document) {
	var sources []string
	for _, channel := range channels {
		for _, e := range channel.Entries {
			if e.Name != csv.Name {
				continue
			}
			sources = append(append(sources, e.Replaces), e.Skips...)
			if csv.Spec.Replaces == "" {
				csv.Spec.Replaces = e.Replaces
			}
			if e.SkipRange != "" {
				csv.Annotations[v1alpha1.SkipRangeAnnotationKey] = e.SkipRange
			}
		}
	}
	slices.Sort(sources)
	csv.Spec.Skips = slices.DeleteFunc(slices.Compact(sources), func(name string) bool { return name == "" || name == csv.Spec.Replaces })
}

func dockerfile(labels map[string]string, dirs ...string) string {
	lines := []string{"FROM scratch"}
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		lines = append(lines, "LABEL "+key+"="+labels[key])
	}
	for _, dir := range dirs {
		lines = append(lines, "COPY "+dir+" /"+dir)
	}
	return strings.Join(lines, "\n") + "\n"
}

// validators are all of Operator Framework's, but for the one that pulls images to see their architectures.
var validators = interfaces.Validators{
	validation.BundleValidator, validation.ClusterServiceVersionValidator, validation.CustomResourceDefinitionValidator, validation.ObjectValidator,
	validation.OperatorHubV2Validator, validation.StandardCapabilitiesValidator, validation.StandardCategoriesValidator,
	validation.CommunityOperatorValidator, validation.AlphaDeprecatedAPIsValidator, validation.GoodPracticesValidator,
}

// loadBundle fails on a validator's error, and on any warning but that the channel alpha should be called candidate.
func loadBundle(dir string) (*manifests.Bundle, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, err
	}
	bundle, err := manifests.GetBundleFromDir(dir)
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", dir, err)
	}
	var problems []error
	for _, result := range validators.Validate(bundle.ObjectsToValidate()...) {
		for _, problem := range slices.Concat(result.Errors, result.Warnings) {
			if !strings.HasPrefix(problem.Detail, `channel(s) ["alpha"] are not following`) {
				problems = append(problems, fmt.Errorf("%s: %w", dir, problem))
			}
		}
	}
	return bundle, errors.Join(problems...)
}

// writeSubmission lays a bundle out as the repository behind OperatorHub wants it, and validates that copy.
func writeSubmission(dir, out string) error {
	bundle, err := loadBundle(dir)
	if err != nil {
		return err
	}
	if err := os.RemoveAll(out); err != nil {
		return err
	}
	operator := filepath.Join(out, "operators", bundle.Package)
	version := filepath.Join(operator, bundle.CSV.Spec.Version.String())
	err = errors.Join(
		os.CopyFS(version, os.DirFS(dir)),
		os.Remove(filepath.Join(version, "Dockerfile")),
		tree{"ci.yaml": {"updateGraph: replaces-mode\n"}}.write(operator, ""),
	)
	if err == nil {
		_, err = loadBundle(version)
	}
	return err
}
