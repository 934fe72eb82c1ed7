package harness

import (
	"embed"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
)

//go:embed parts
var partManifests embed.FS

// A part is installed by the first test that needs it, and stays for the others.
type part struct {
	mu   sync.Mutex
	done bool
}

func (p *part) ensure(install func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.done {
		install()
		p.done = true
	}
}

var gatewayAPI, traefik, metricsServer part

// GatewayAPI installs the Gateway API's standard CRDs. A test of a cluster without them must not
// be parallel, and must come before every caller of this or Traefik.
func GatewayAPI(tb testing.TB) {
	tb.Helper()
	gatewayAPI.ensure(func() {
		parts := os.Getenv("LANDFALL_TEST_PARTS")
		if parts == "" {
			tb.Fatal("LANDFALL_TEST_PARTS is not set: run `make test-e2e`")
		}
		e, crds := in(tb, metav1.NamespaceDefault), filepath.Join(parts, "gateway-api")+"/"
		e.MustKubectl("apply", "--server-side", "--filename", crds)
		e.MustKubectl("wait", "--for=condition=Established", "--timeout=2m",
			"crd/gatewayclasses."+gatewayv1.GroupName, "crd/gateways."+gatewayv1.GroupName, "crd/httproutes."+gatewayv1.GroupName)
	})
}

// Proxy is an installed Traefik. Its pod has the label app=traefik, in its Gateway's namespace.
type Proxy struct {
	// Class names its IngressClass, which is the default one, and its GatewayClass.
	Class string
	// Gateway admits HTTPRoutes from every namespace, on port 80.
	Gateway types.NamespacedName
	// Address is the IP address that it publishes. It serves HTTP on port 80 and HTTPS on 443.
	Address string
}

// LoginWall is the Ingress annotation with which Traefik answers every request with a 302 to a login page.
const LoginWall = "traefik.ingress.kubernetes.io/router.middlewares: login@file"

// Request returns a plain HTTP request through the proxy.
func (p Proxy) Request(host, path string) Request {
	return Request{URL: "http://" + p.Address + path, Host: host}
}

// Traefik installs Traefik for Ingress and the Gateway API, and waits until it answers.
func Traefik(tb testing.TB) Proxy {
	tb.Helper()
	GatewayAPI(tb)
	e := in(tb, "traefik")
	proxy := Proxy{Class: "traefik", Gateway: types.NamespacedName{Namespace: e.Namespace, Name: "traefik"}}
	address := func() string {
		var service corev1.Service
		e.Eventually("Traefik has a Service", func() error { return e.Get("traefik", &service) })
		return service.Spec.ClusterIP
	}
	traefik.ensure(func() {
		e.applyPart("traefik-service.yaml")
		proxy.Address = address()
		e.applyPart("traefik.yaml", "$IMAGE", Image("traefik:test"), "$ADDRESS", proxy.Address)
		e.Eventually("Traefik serves its Gateway", func() error { return e.serving(proxy) })
	})
	proxy.Address = address()
	return proxy
}

func (e *Env) serving(proxy Proxy) error {
	var gateway gatewayv1.Gateway
	if err := e.Get(proxy.Gateway.Name, &gateway); err != nil {
		return err
	}
	if !meta.IsStatusConditionTrue(gateway.Status.Conditions, string(gatewayv1.GatewayConditionProgrammed)) {
		return errors.New("the Gateway is not programmed")
	}
	response, err := e.Do(proxy.Request("unrouted.example", "/"))
	if err == nil && response.Status != http.StatusNotFound {
		return errors.New("a host with no route got status " + strconv.Itoa(response.Status))
	}
	return err
}

// MetricsServer installs metrics-server, unless the cluster has one, and waits until it answers.
func MetricsServer(tb testing.TB) {
	tb.Helper()
	metricsServer.ensure(func() {
		e := in(tb, metav1.NamespaceSystem)
		answers := func() error {
			return e.Clientset.Discovery().RESTClient().Get().AbsPath("/apis/metrics.k8s.io/v1beta1/nodes").Do(tb.Context()).Error()
		}
		if answers() == nil {
			return
		}
		// The kubelets of kind and its like sign their own certificates.
		e.applyPart("metrics-server.yaml", "$IMAGE", Image("metrics-server:test"), "$INSECURE", strconv.FormatBool(!InSandbox()))
		// An API that is registered before it answers holds up every namespace deletion in the cluster.
		e.MustKubectl("rollout", "status", "deployment/metrics-server", "--timeout=2m")
		e.applyPart("metrics-api.yaml")
		e.Eventually("the metrics API answers", answers)
	})
}

// applyPart applies a file from parts/, given pairs of variable and value.
func (e *Env) applyPart(file string, values ...string) {
	e.T.Helper()
	text, err := partManifests.ReadFile("parts/" + file)
	if err != nil {
		e.T.Fatal(err)
	}
	e.Apply(strings.NewReplacer(values...).Replace(string(text)), "--server-side")
}
