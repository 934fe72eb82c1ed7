// Package envtest tests the schema and the operator against a real API server
// and etcd. No other controller runs, so nothing here depends on pods.
package envtest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/yaml"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/operator/manager"
	"github.com/landfall-dev/landfall/internal/telemetry"
	"github.com/landfall-dev/landfall/internal/verdict"
)

var (
	plane = &envtest.Environment{CRDDirectoryPaths: []string{"../../config/crd/bases"}, ErrorIfCRDPathMissing: true, UseExistingCluster: new(false)}
	admin client.Client
)

func TestMain(m *testing.M) {
	if err := runWithOperator(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runWithOperator(m *testing.M) (err error) {
	if os.Getenv("KUBEBUILDER_ASSETS") == "" {
		return errors.New("these tests need the sandbox's API server and a network of their own: run make test-envtest")
	}
	logFile, err := os.CreateTemp("", "operator")
	if err != nil {
		return err
	}
	defer os.Remove(logFile.Name())
	logs := telemetry.NewLogs(logFile)
	log.SetLogger(logs.Logger(""))
	// With this plugin, an owner reference that blocks deletion needs a right of its own, as on OpenShift.
	plane.ControlPlane.GetAPIServer().Configure().Append("enable-admission-plugins", "OwnerReferencesPermissionEnforcement").
		Set("service-cluster-ip-range", "10.96.0.0/16")
	if policyVersion() != "v1" {
		plane.ControlPlane.GetAPIServer().Configure().Append("feature-gates", "MutatingAdmissionPolicy=true").
			Append("runtime-config", "admissionregistration.k8s.io/"+policyVersion()+"=true")
	}
	config, err := plane.Start()
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, plane.Stop()) }()
	if admin, err = client.New(config, client.Options{Scheme: snapshot.Scheme}); err != nil {
		return err
	}
	settings, err := install()
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- manager.Run(ctx, settings, logs) }()
	failed := m.Run() != 0
	stop()
	err = <-ended
	if failed {
		text, readErr := os.ReadFile(logFile.Name())
		err = errors.Join(err, readErr, fmt.Errorf("the operator logged:\n%s", text))
	}
	return err
}

// policyVersion is the API version of MutatingAdmissionPolicy, which in the oldest Kubernetes is a beta that must be turned on.
func policyVersion() string {
	if strings.HasPrefix(os.Getenv("LANDFALL_TEST_KUBERNETES"), "1.34.") {
		return "v1beta1"
	}
	return "v1"
}

// install applies the shipped manifests, and returns settings that run the operator under the shipped RBAC.
func install() (*manager.Config, error) {
	admin, err := plane.AddUser(envtest.User{Name: "installer", Groups: []string{"system:masters"}}, nil)
	if err != nil {
		return nil, err
	}
	kubectl, err := admin.Kubectl()
	if err != nil {
		return nil, err
	}
	if _, stderr, err := kubectl.Run("apply", "--server-side", "--force-conflicts", "-k", "../../config/all-features"); err != nil {
		said, _ := io.ReadAll(stderr)
		return nil, fmt.Errorf("installing: %w: %s", err, said)
	}
	user, err := plane.AddUser(envtest.User{Name: "system:serviceaccount:landfall-system:landfall-manager"}, nil)
	if err != nil {
		return nil, err
	}
	kubeconfig, err := user.KubeConfig()
	if err != nil {
		return nil, err
	}
	path := filepath.Join(plane.ControlPlane.GetAPIServer().CertDir, "operator.kubeconfig")
	settings, err := manager.Load([]string{
		"--kubeconfig", path, "--namespace=landfall-system", "--leader-elect", "--watch-secrets",
		"--health-probe-bind-address=0", "--metrics-bind-address=0", "--allowed-hosts=*.example.com,{namespace}.test",
	})
	return settings, errors.Join(err, os.WriteFile(path, kubeconfig, 0o600))
}

// space is one test's namespace. Its WebService is called web.
type space struct {
	*testing.T
	name string
}

func newSpace(t *testing.T) space {
	t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	s := space{T: t}
	s.must(admin.Create(t.Context(), namespace))
	s.name = namespace.Name
	return s
}

func (s space) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// try applies YAML server-side and strictly, as kubectl does. It is untyped so that it can be invalid.
func (s space) try(manager, manifest string) error {
	s.Helper()
	return admin.Apply(s.Context(), client.ApplyConfigurationFromUnstructured(s.parse(manifest)), client.FieldOwner(manager), client.ForceOwnership)
}

func (s space) parse(manifest string) *unstructured.Unstructured {
	s.Helper()
	o := &unstructured.Unstructured{}
	s.must(yaml.Unmarshal([]byte(manifest), &o.Object))
	o.SetNamespace(s.name)
	return o
}

func webService(name, spec string) string {
	return fmt.Sprintf("{apiVersion: landfall.dev/v1, kind: WebService, metadata: {name: %q}, spec: {%s}}", name, spec)
}

// set applies a spec, given as the inside of a YAML flow mapping, and waits until the operator has seen it.
func (s space) set(spec string) *landfallv1.WebService {
	s.Helper()
	s.must(s.try("test", webService("web", spec)))
	return await(s, "web", "status of this generation", func(ws *landfallv1.WebService) bool { return ws.Status.ObservedGeneration == ws.Generation })
}

// edit patches an object as the manager "human".
func (s space) edit(o client.Object, patch string) {
	s.Helper()
	kind := types.MergePatchType
	if strings.HasPrefix(patch, "[") {
		kind = types.JSONPatchType
	}
	s.must(admin.Patch(s.Context(), o, client.RawPatch(kind, []byte(patch)), client.FieldOwner("human")))
}

func (s space) eventually(what string, check func() error) {
	s.Helper()
	deadline := time.Now().Add(time.Minute)
	for err := check(); err != nil; err = check() {
		if time.Now().After(deadline) {
			s.Fatalf("waiting for %s: %v", what, err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

type object[O any] interface {
	*O
	client.Object
}

// await returns the named object once it meets the condition.
func await[O any, T object[O]](s space, name, what string, met func(T) bool) T {
	s.Helper()
	var o T
	s.eventually(what, func() error {
		o = new(O)
		if err := admin.Get(s.Context(), client.ObjectKey{Namespace: s.name, Name: name}, o); err != nil || met(o) {
			return err
		}
		text, _ := yaml.Marshal(o)
		return fmt.Errorf("it is\n%s", text)
	})
	return o
}

func get[O any, T object[O]](s space, name string) T {
	s.Helper()
	return await(s, name, name+" to exist", func(T) bool { return true })
}

func gone[O any, T object[O]](s space, name string) {
	s.Helper()
	s.eventually(fmt.Sprintf("%T %s to go", T(nil), name), func() error {
		if err := admin.Get(s.Context(), client.ObjectKey{Namespace: s.name, Name: name}, T(new(O))); err != nil {
			return client.IgnoreNotFound(err)
		}
		return errors.New("it exists")
	})
}

// stopped waits until the WebService is not Ready for the reason, with each text in its message.
func (s space) stopped(reason verdict.Reason, texts ...string) *landfallv1.WebService {
	s.Helper()
	return await(s, "web", fmt.Sprintf("%s with %q", reason, texts), func(ws *landfallv1.WebService) bool {
		ready := meta.FindStatusCondition(ws.Status.Conditions, landfallv1.ConditionReady)
		return ready != nil && ready.Status == metav1.ConditionFalse && ready.ObservedGeneration == ws.Generation &&
			ready.Reason == string(reason) && containsAll(ready.Message, texts...)
	})
}

func (s space) unblocked() {
	s.Helper()
	await(s, "web", "nothing to block it", func(ws *landfallv1.WebService) bool {
		return ws.Status.ObservedGeneration == ws.Generation && ws.Status.Blocker.Reason == ""
	})
}

func containsAll(text string, parts ...string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}
