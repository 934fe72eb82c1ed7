package install

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/landfall-dev/landfall/test/harness"
)

const (
	chart       = repository + "/charts/landfall"
	everyOption = "secretWatching.enabled=true,dns.enabled=true,buckets.enabled=true,networkPolicy.enabled=true,monitoring.enabled=true," +
		"conversion.enabled=true,conversion.certManager=true"
)

// parse returns the objects of a manifest by kind, namespace and name.
func (s site) parse(manifests string) map[string]*unstructured.Unstructured {
	s.T.Helper()
	all := map[string]*unstructured.Unstructured{}
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests)); ; {
		o := &unstructured.Unstructured{}
		err := decoder.Decode(&o.Object)
		if errors.Is(err, io.EOF) {
			return all
		}
		s.must(err)
		id := o.GetKind() + "/" + o.GetNamespace() + "/" + o.GetName()
		if all[id] != nil {
			s.T.Errorf("%s is there twice", id)
		}
		if o.Object != nil {
			all[id] = o
		}
	}
}

func (s site) render(namespace string, flags ...string) string {
	s.T.Helper()
	return s.succeed(s.Helm(append([]string{"template", "landfall", chart, "-n", namespace}, flags...)...))
}

func TestTheChartRendersWhatKustomizeBuilds(t *testing.T) {
	s := newSite(t)
	s.succeed(s.Helm("lint", "--strict", chart, "--set", everyOption))
	const features = "secretWatching.enabled=true,dns.enabled=true,buckets.enabled=true"
	for values, components := range map[string]string{
		"crds.install=true":                        "",
		"dns.enabled=true,conversion.enabled=true": "dns conversion",
		everyOption: "secret-watching dns buckets conversion cert-manager network-policy",
		features + ",watchNamespaces={" + harness.OperatorNamespace + "}": "secret-watching dns buckets own-namespace",
	} {
		overlay := "namespace: landfall-system\nimages: [{name: controller, newName: landfall-manager, newTag: dev}]\nresources:\n- CONFIG/default\n"
		if values == everyOption {
			overlay += "- CONFIG/monitoring\n"
		}
		overlay += "components:\n"
		for component := range strings.FieldsSeq(components) {
			overlay += "- CONFIG/components/" + component + "\n"
		}
		want := s.parse(strings.ReplaceAll(s.kustomize(overlay), "$(POD_NAMESPACE)", harness.OperatorNamespace))
		delete(want, "Namespace//"+harness.OperatorNamespace)
		got := s.parse(s.render(harness.OperatorNamespace, "--set", values))
		for _, o := range got {
			for _, label := range []string{"instance", "managed-by", "version"} {
				unstructured.RemoveNestedField(o.Object, "metadata", "labels", "app.kubernetes.io/"+label)
			}
			if len(o.GetLabels()) == 0 {
				o.SetLabels(nil)
			}
			unstructured.RemoveNestedField(o.Object, "spec", "template", "metadata", "annotations")
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("with %s (-kustomize +chart):\n%s", values, diff)
		}
	}
}

func TestTheChartFitsAnyNamespace(t *testing.T) {
	s := newSite(t)
	// YAML would read these names as a number and a boolean.
	rendered := s.render("123", "--set", everyOption, "--set-json", `watchNamespaces=["123","true"]`)
	if i := strings.Index(rendered, harness.OperatorNamespace); i >= 0 {
		t.Errorf("it still names %s: %s", harness.OperatorNamespace, rendered[max(0, i-200):i])
	}
	objects := s.parse(rendered)
	for _, id := range []string{"Deployment/123/landfall-manager", "Role/true/landfall-manager:123", "ClusterRoleBinding//landfall-metrics-auth:123"} {
		if objects[id] == nil {
			t.Errorf("there is no %s", id)
		}
	}
}

func TestValuesReachThePod(t *testing.T) {
	s := newSite(t)
	deployment := func(values string) (d appsv1.Deployment) {
		o := s.parse(s.render("a", "--set-json", values))["Deployment/a/landfall-manager"]
		s.must(runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(o.Object, &d, true))
		return d
	}
	d := deployment(`{"replicas":0,"image":{"repository":"r:1/m","tag":"1.10"},"commonLabels":{"team":"a"},"podLabels":{"x":"1"},"podAnnotations":{"y":"2"},
		"priorityClassName":"high","nodeSelector":{"pool":"ops"},"tolerations":[{"key":"ops"}],"imagePullSecrets":[{"name":"pull"}],"resources":{"limits":{"memory":"2Gi"}},
		"extraEnv":[{"name":"A","value":"{{ b }}"}],"extraVolumes":[{"name":"v"}],"extraVolumeMounts":[{"name":"v","mountPath":"/v"}]}`)
	pod := d.Spec.Template
	manager := pod.Spec.Containers[0]
	got := []any{
		*d.Spec.Replicas, manager.Image, d.Labels["team"], pod.Labels["x"], pod.Annotations["y"], pod.Spec.PriorityClassName, pod.Spec.NodeSelector["pool"],
		len(pod.Spec.Tolerations), len(pod.Spec.ImagePullSecrets), manager.Resources.Limits.Memory().String(), manager.Resources.Requests.Cpu().String(),
		manager.Env[len(manager.Env)-1].Value, len(pod.Spec.Volumes), len(manager.VolumeMounts),
	}
	if diff := cmp.Diff([]any{int32(0), "r:1/m:1.10", "a", "1", "2", "high", "ops", 1, 1, "2Gi", "100m", "{{ b }}", 2, 2}, got); diff != "" {
		t.Error(diff)
	}
	const settings = "landfall.dev/settings"
	for values, restarts := range map[string]bool{`{"config":{"logLevel":2}}`: false, `{"config":{"adoption":false}}`: true} {
		if changed := deployment(values).Spec.Template.Annotations[settings]; (changed != pod.Annotations[settings]) != restarts {
			t.Errorf("whether %s restarts the operator should be %t", values, restarts)
		}
	}
}

func TestTheSchemaNamesABadValue(t *testing.T) {
	s := newSite(t)
	for value, want := range map[string]string{
		"replica=3":                               "replica",
		"replicas=-1":                             "/replicas",
		"watchNamespaces={a,a}":                   "/watchNamespaces",
		"watchNamespaces={Shop}":                  "/watchNamespaces/0",
		"sharding.shards={Blue}":                  "/sharding/shards/0",
		"sharding.label=a=b":                      "/sharding/label",
		"config.shard.selector=a":                 "shard",
		"conversion.certManager=true":             "/conversion/enabled",
		"config.controllers.webservice.workres=3": "workres",
		"config.namespaces={a}":                   "namespaces",
		"config.reconcileTimeout=soon":            "/config/reconcileTimeout",
		`podLabels.app\.kubernetes\.io/name=x`:    "app.kubernetes.io/name",
	} {
		if result := s.Helm("template", chart, "--set", value); result.Code == 0 || !strings.Contains(result.Stderr, want) {
			t.Errorf("%s gives exit code %d and %q", value, result.Code, result.Stderr)
		}
	}
}
