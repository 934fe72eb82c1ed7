package harness_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"

	networkingv1 "k8s.io/api/networking/v1"

	"github.com/landfall-dev/landfall/test/harness"
)

const app = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: app}
spec:
  selector: {matchLabels: {app: app}}
  template:
    metadata: {labels: {app: app}}
    spec:
      containers: [{name: app, image: $APP_V1, readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 1, timeoutSeconds: 5}}]
---
apiVersion: v1
kind: Service
metadata: {name: app}
spec: {selector: {app: app}, ports: [{port: 80, targetPort: 8080}]}
`

func fromApp(response harness.Response, err error) error {
	if err == nil && (response.Status != http.StatusOK || response.Body != "hello from v1\n") {
		return fmt.Errorf("got %d %q", response.Status, response.Body)
	}
	return err
}

func withApp(t *testing.T) *harness.Env {
	t.Helper()
	e := harness.New(t)
	e.Apply(app)
	e.Eventually("the app answers", func() error { return fromApp(e.GetService("app", "/")) })
	return e
}

func TestLoadCountsAnswersAndFailures(t *testing.T) {
	t.Parallel()
	e := withApp(t)
	url, err := e.ServiceURL("app", "/")
	if err != nil {
		t.Fatal(err)
	}
	load := e.StartLoad(harness.Request{URL: url})
	e.Eventually("ten requests were answered", func() error { return atLeast(load.Seen("hello from v1"), 10) })
	if tally := load.Stop(); len(tally.Failures) > 0 {
		t.Errorf("a healthy app failed requests: %q", tally.Failures)
	}

	e.TellPods("app=app", "/-/status/500")
	load = e.StartLoad(harness.Request{URL: url})
	e.Eventually("ten requests were sent", func() error { return atLeast(load.Sent(), 10) })
	if tally := load.Stop(); len(tally.Failures) != tally.Sent || !strings.Contains(tally.Failures[0], "500") {
		t.Errorf("every request should have failed with 500: %+v", tally)
	}
}

func atLeast(got, want int) error {
	if got < want {
		return fmt.Errorf("only %d", got)
	}
	return nil
}

func TestPodsReachServicesByName(t *testing.T) {
	t.Parallel()
	e := withApp(t)
	call := e.ClientPod(nil)
	for _, host := range []string{"app", "app." + e.Namespace + ".svc.cluster.local"} {
		e.Eventually(host+" answers", func() error { return fromApp(call(t.Context(), harness.Request{URL: "http://" + host})) })
	}
}

func TestNetworkPolicyAdmitsOnlyItsCallers(t *testing.T) {
	t.Parallel()
	e := withApp(t)
	friend, stranger := e.ClientPod(map[string]string{"role": "friend"}), e.ClientPod(nil)
	request := harness.Request{URL: "http://app"}
	e.Eventually("anyone is admitted", func() error { return fromApp(stranger(t.Context(), request)) })
	e.Apply(`
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: app}
spec:
  podSelector: {matchLabels: {app: app}}
  ingress: [{from: [{podSelector: {matchLabels: {role: friend}}}]}]
`)
	e.Eventually("the stranger is shut out", func() error {
		if _, err := stranger(t.Context(), request); err == nil {
			return errors.New("it was answered")
		}
		return nil
	})
	e.Eventually("the friend is admitted", func() error { return fromApp(friend(t.Context(), request)) })
}

func TestTraefikServesIngressesAndRoutes(t *testing.T) {
	t.Parallel()
	e, proxy := withApp(t), harness.Traefik(t)
	e.Apply(`
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app}
spec:
  rules:
    - host: ingress.$NAMESPACE.example
      http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: app, port: {number: 80}}}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: app}
spec:
  parentRefs: [{namespace: ` + proxy.Gateway.Namespace + `, name: ` + proxy.Gateway.Name + `}]
  hostnames: [route.$NAMESPACE.example]
  rules: [{backendRefs: [{name: app, port: 80}]}]
`)
	call := e.ClientPod(nil)
	for _, request := range []harness.Request{
		proxy.Request(e.Expand("ingress.$NAMESPACE.example"), "/"),
		proxy.Request(e.Expand("route.$NAMESPACE.example"), "/"),
		{URL: "https://" + proxy.Address, Host: e.Expand("ingress.$NAMESPACE.example")},
	} {
		e.Eventually(request.Host+" answers the test", func() error { return fromApp(e.Do(request)) })
		e.Eventually(request.Host+" answers a pod", func() error { return fromApp(call(t.Context(), request)) })
	}
	e.Eventually("the Ingress has the proxy's address", func() error {
		var ingress networkingv1.Ingress
		err := e.Get("app", &ingress)
		if published := ingress.Status.LoadBalancer.Ingress; err == nil && (len(published) != 1 || published[0].IP != proxy.Address) {
			return fmt.Errorf("it has %v", published)
		}
		return err
	})
	published := e.MustKubectl("get", "gateway", proxy.Gateway.Name, "-n", proxy.Gateway.Namespace, "-o=jsonpath={.status.addresses[*].value}")
	if published != proxy.Address {
		t.Errorf("the Gateway publishes %q, want %s", published, proxy.Address)
	}
}

func TestTraefikPutsUpALoginWall(t *testing.T) {
	t.Parallel()
	e, proxy := withApp(t), harness.Traefik(t)
	e.Apply(`
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: app, annotations: {` + harness.LoginWall + `}}
spec:
  rules:
    - host: $NAMESPACE.example
      http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: app, port: {number: 80}}}}]}
`)
	e.Eventually("requests are sent to log in", func() error {
		response, err := e.Do(proxy.Request(e.Namespace+".example", "/"))
		if err == nil && (response.Status != http.StatusFound || response.Header.Get("Location") != "http://login.example.com/") {
			return fmt.Errorf("got %+v", response)
		}
		return err
	})
}

func TestMetricsServerMeasuresPods(t *testing.T) {
	t.Parallel()
	e := withApp(t)
	harness.MetricsServer(t)
	e.Eventually("the pod is measured", func() error {
		if top := e.Kubectl("top", "pods", "--no-headers"); !strings.HasPrefix(top.Stdout, "app-") {
			return errors.New(top.String())
		}
		return nil
	})
}

func TestHelmReachesTheCluster(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	if list := e.Helm("list", "--output=json"); list.Code != 0 || strings.TrimSpace(list.Stdout) != "[]" {
		t.Errorf("want no releases: %s", list)
	}
}
