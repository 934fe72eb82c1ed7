// Package harness gives each end-to-end test a namespace of its own in a real cluster.
//
// The cluster is the sandbox that the test runs in, or the context named in LANDFALL_TEST_CONTEXT.
// The current context is never used.
package harness

import (
	"context"
	"errors"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

// Cluster is the connection that all tests share.
type Cluster struct {
	// KubeContext is the name of the kube context.
	KubeContext string
	Config      *rest.Config
	// Client knows the built-in kinds, CRDs, the Gateway API and Landfall. It does not cache.
	Client    client.WithWatch
	Clientset kubernetes.Interface
}

// Env is one test's place in the cluster. Its methods fail the test unless they return an error.
type Env struct {
	*Cluster

	T         testing.TB
	Namespace string
}

// New makes a namespace that is deleted when the test ends, after being logged if the test failed.
// An operator that an earlier test moved into the node goes back outside.
func New(tb testing.TB) *Env {
	tb.Helper()
	restoreOperator(tb)
	e := in(tb, "")
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: namespacePrefix(tb.Name()),
		Labels:       map[string]string{"landfall.dev/test": "true"},
	}}
	e.Create(namespace)
	e.Namespace = namespace.Name
	tb.Cleanup(func() {
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		defer cancel()
		if tb.Failed() {
			e.dump(ctx)
		}
		if err := client.IgnoreNotFound(e.Client.Delete(ctx, namespace)); err != nil {
			tb.Errorf("deleting the namespace %s: %v", e.Namespace, err)
		}
		// Stopping many pods at once stalls an emulated node for seconds, which would be in the next benchmark's figures.
		if _, timed := tb.(*testing.B); timed {
			ctx, cancel := context.WithTimeout(context.Background(), Patience)
			defer cancel()
			e.awaitNoPods(ctx, e.Namespace)
		}
	})
	e.Eventually("the default service account exists", func() error { return e.Get("default", &corev1.ServiceAccount{}) })
	return e
}

// in returns an Env for a namespace that the test does not own.
func in(tb testing.TB, namespace string) *Env {
	tb.Helper()
	cluster, err := connect()
	if err != nil {
		tb.Fatal(err)
	}
	return &Env{Cluster: cluster, T: tb, Namespace: namespace}
}

// Create creates an object, in the test's namespace unless it names another.
func (e *Env) Create(object client.Object) {
	e.T.Helper()
	if object.GetNamespace() == "" {
		object.SetNamespace(e.Namespace)
	}
	if err := e.Client.Create(e.T.Context(), object); err != nil {
		e.T.Fatalf("creating %T %s: %v", object, object.GetName(), err)
	}
}

// Get reads the named object from the test's namespace.
func (e *Env) Get(name string, into client.Object) error {
	return e.Client.Get(e.T.Context(), client.ObjectKey{Namespace: e.Namespace, Name: name}, into)
}

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

func namespacePrefix(test string) string {
	name := notInName.ReplaceAllString(strings.ToLower(strings.TrimPrefix(test, "Test")), "-")
	return "t-" + strings.Trim(name[max(0, len(name)-30):], "-") + "-"
}

// InSandbox reports whether the cluster is a sandbox that this process is in.
func InSandbox() bool {
	return os.Getenv("LANDFALL_TEST_CONTEXT") == "" && os.Getenv("LANDFALL_SANDBOX") != ""
}

// Emulated reports whether the node runs without KVM, and so many times slower than any real one.
func Emulated() bool { return InSandbox() && os.Getenv("LANDFALL_SANDBOX_EMULATED") != "" }

func chooseContext() (string, error) {
	if InSandbox() {
		return "landfall-sandbox", nil
	}
	if name := os.Getenv("LANDFALL_TEST_CONTEXT"); name != "" {
		return name, nil
	}
	return "", errors.New("these tests change a cluster, so they never use the current context: " +
		"run `make test-e2e` for the sandbox, or `make test-e2e CONTEXT=NAME REGISTRY=HOST`")
}

var connect = sync.OnceValues(func() (*Cluster, error) {
	name, err := chooseContext()
	if err != nil {
		return nil, err
	}
	log.SetLogger(klog.Background())
	c := &Cluster{KubeContext: name}
	c.Config, err = clientcmd.NewNonInteractiveDeferredLoadingClientConfig(
		clientcmd.NewDefaultClientConfigLoadingRules(), &clientcmd.ConfigOverrides{CurrentContext: name}).ClientConfig()
	if err != nil {
		return nil, err
	}
	c.Config.QPS = -1
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, gatewayv1.Install, landfallv1.AddToScheme)
	if err := builder.AddToScheme(scheme); err != nil {
		return nil, err
	}
	if c.Client, err = client.NewWithWatch(c.Config, client.Options{Scheme: scheme}); err != nil {
		return nil, err
	}
	c.Clientset, err = kubernetes.NewForConfig(c.Config)
	return c, err
})
