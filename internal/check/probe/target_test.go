package probe

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"
	"sigs.k8s.io/yaml"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	o := new(T)
	if err := yaml.UnmarshalStrict([]byte(text), o); err != nil {
		t.Fatal(err)
	}
	return o
}

func readyPod(t *testing.T, name, revision string) *corev1.Pod {
	t.Helper()
	return parse[corev1.Pod](t, fmt.Sprintf(`{metadata: {name: %s, uid: %[1]s, labels: {app: web}, annotations: {landfall.dev/revision: %s}},
		spec: {containers: [{name: app, ports: [{name: http, containerPort: 8080}]}]},
		status: {podIP: 192.0.2.1, conditions: [{type: Ready, status: "True"}]}}`, name, revision))
}

func inputsOf(t *testing.T, spec string) Inputs {
	t.Helper()
	return Inputs{
		WebService: parse[landfallv1.WebService](t, "{metadata: {name: web, namespace: shop}, spec: {"+spec+"}}"),
		Revision:   "new",
		Pods:       []*corev1.Pod{readyPod(t, "a", "new")},
		Service:    parse[corev1.Service](t, "{spec: {clusterIP: 192.0.2.2}}"),
		Slices:     []*discoveryv1.EndpointSlice{parse[discoveryv1.EndpointSlice](t, "{endpoints: [{targetRef: {uid: a}}]}")},
		Routes:     Routes{Ingress: parse[networkingv1.Ingress](t, "{spec: {ingressClassName: edge}, status: {loadBalancer: {ingress: [{ip: 192.0.2.3}]}}}")},
	}
}

func TestOnlyTheServicesOwnAddressesAreDialled(t *testing.T) {
	const (
		pod     = "192.0.2.1:8080/ "
		service = pod + "192.0.2.2:80/ "
		exposed = "expose: {hosts: [a.test]}"
	)
	endpoint := func(s *Inputs, uid string) {
		s.Slices = append(s.Slices, parse[discoveryv1.EndpointSlice](t, "{endpoints: [{targetRef: {uid: "+uid+"}}]}"))
	}
	canary := func(revision string) func(*Inputs, *Policy) {
		return func(s *Inputs, _ *Policy) {
			s.Canaries = []*corev1.Pod{readyPod(t, "b", revision)}
			endpoint(s, "b")
		}
	}
	gateway := func(namespace string) func(*Inputs, *Policy) {
		return func(s *Inputs, _ *Policy) {
			s.Routes = Routes{Gateway: parse[gatewayv1.Gateway](t, `{metadata: {namespace: `+namespace+`}, status: {addresses: [{value: 192.0.2.4}]}, spec: {listeners: [
				{name: plain, protocol: HTTP, port: 80}, {name: other, protocol: HTTPS, port: 1, hostname: b.test}, {name: tls, protocol: HTTPS, port: 8443, hostname: "*.test"}]}}`)}
		}
	}
	competing := func(path string) func(*Inputs, *Policy) {
		return func(s *Inputs, _ *Policy) { s.Routes.CompetingClaims = []Claim{{Host: "a.test", Path: literal(path)}} }
	}
	listensOn := func(ports ...int32) func(*Inputs, *Policy) {
		return func(s *Inputs, _ *Policy) {
			published := &s.Routes.Ingress.Status.LoadBalancer.Ingress[0]
			for _, port := range ports {
				published.Ports = append(published.Ports, networkingv1.IngressPortStatus{Port: port})
			}
		}
	}
	meshed := func(s *Inputs, _ *Policy) {
		s.Pods[0].Spec.InitContainers = []corev1.Container{{Name: "linkerd-proxy"}}
	}
	for name, c := range map[string]struct {
		spec   string
		change func(*Inputs, *Policy)
		want   string
	}{
		"plain":             {"", nil, service + "complete"},
		"check off":         {"check: {type: None}", nil, "waits"},
		"port from the pod": {"port: 22", nil, service + "complete"},
		"host network":      {"", func(s *Inputs, _ *Policy) { s.Pods[0].Spec.HostNetwork = true }, "unchecked at Pod"},
		"foreign endpoint":  {"", func(s *Inputs, _ *Policy) { endpoint(s, "stranger") }, pod + "unchecked at Service"},
		"old endpoint":      {"", func(s *Inputs, _ *Policy) { s.Pods = append(s.Pods, readyPod(t, "b", "old")); endpoint(s, "b") }, pod + "waits"},
		"aborted canary":    {"", canary("other"), pod + "waits"},
		"promoted canary":   {"", canary("new"), service + "complete"},
		"headless":          {"", func(s *Inputs, _ *Policy) { s.Service.Spec.ClusterIP = "None" }, pod + "complete"},
		"ingress":           {exposed, nil, service + "192.0.2.3:80/ complete"},
		"ingress with TLS":  {"expose: {hosts: [a.test], tls: {}}", nil, service + "192.0.2.3:443/ complete"},
		"only 443 is open":  {exposed, listensOn(443), service + "192.0.2.3:443/ complete"},
		"80 is open too":    {exposed, listensOn(443, 80), service + "192.0.2.3:80/ complete"},
		"HTTP in a mesh":    {"", meshed, service + "complete"},
		"TCP in a mesh":     {"check: {type: TCP}", meshed, "unchecked at Pod"},
		"no address yet":    {exposed, func(s *Inputs, _ *Policy) { s.Routes.Ingress = nil }, service + "waits"},
		"class not allowed": {exposed, func(_ *Inputs, p *Policy) { p.Classes = []string{"other"} }, service + "unchecked at Route"},
		"shared gateway":    {"expose: {hosts: [a.test], gateways: [{name: g}]}", gateway("infra"), service + "192.0.2.4:8443/ complete"},
		"chosen listener":   {"expose: {hosts: [a.test], gateways: [{name: g, sectionName: plain}]}", gateway("infra"), service + "192.0.2.4:80/ complete"},
		"tenant's gateway":  {"expose: {hosts: [a.test], gateways: [{name: g}]}", gateway("shop"), service + "unchecked at Route"},
		"another's host":    {exposed, competing("/"), service + "unchecked at Route"},
		"another's pattern": {"expose: {hosts: [a.test], paths: [/mine]}", competing("/.*"), service + "unchecked at Route"},
		"a shared host":     {"expose: {hosts: [a.test], paths: [/mine]}", competing("/"), service + "192.0.2.3:80/mine complete"},
	} {
		inputs, policy := inputsOf(t, c.spec), Policy{Classes: []string{"*"}}
		if c.change != nil {
			c.change(&inputs, &policy)
		}
		if got := summary(NewTarget(inputs, policy)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func summary(target Target) string {
	var text strings.Builder
	for _, point := range target.Points {
		text.WriteString(point.hostPort() + point.Path + " ")
	}
	switch {
	case target.Unchecked != nil:
		return text.String() + "unchecked at " + string(target.Unchecked.Leg)
	case target.Complete:
		return text.String() + "complete"
	default:
		return text.String() + "waits"
	}
}

func TestThroughARouteOnlyItsOwnPathsAreAsked(t *testing.T) {
	expose := &landfallv1.Expose{Paths: []landfallv1.PathPrefix{"/shop", "/cart/"}}
	for checkPath, want := range map[string]string{
		"/shop/health?deep=1": "/shop/health?deep=1", "/cart": "/cart",
		"/admin": "/shop", "/shopping": "/shop", "/shop/../admin": "/shop", "/shop/%2e%2e/admin": "/shop", "/shop/..;/admin": "/shop", "/shop//admin": "/shop",
	} {
		if got, _ := routePath(expose, checkPath); got != want {
			t.Errorf("the check's path %s is asked as %s, want %s", checkPath, got, want)
		}
	}
}

func TestTheURLIsTheFirstHostOrElseTheService(t *testing.T) {
	for spec, want := range map[string]string{
		"":                      "http://web.shop.svc",
		"service: {port: 8000}": "http://web.shop.svc:8000",
		`expose: {hosts: ["*.test", a.test], paths: [/api], tls: {}}`: "https://a.test/api",
	} {
		if got := URL(inputsOf(t, spec).WebService, Routes{}, landfallv1.RouteStatus{}); got != want {
			t.Errorf("{%s} gives %s, want %s", spec, got, want)
		}
	}
}

func TestTheURLHasThePortThatIsOpen(t *testing.T) {
	inputs := inputsOf(t, "expose: {hosts: [a.test]}")
	inputs.Routes.Ingress.Status.LoadBalancer.Ingress[0].Ports = []networkingv1.IngressPortStatus{{Port: 443}}
	if got := URL(inputs.WebService, inputs.Routes, landfallv1.RouteStatus{}); got != "https://a.test" {
		t.Errorf("a load balancer with its own certificate gives %s", got)
	}
	ws := inputsOf(t, "expose: {hosts: [a.test], gateways: [{name: g}]}").WebService
	routes := Routes{Gateway: parse[gatewayv1.Gateway](t, "{status: {addresses: [{value: 192.0.2.4}]}, spec: {listeners: [{name: web, protocol: HTTP, port: 8000}]}}")}
	for port, want := range map[int32]string{80: "http://a.test", 8000: "http://a.test:8000"} {
		if got := URL(ws, routes, landfallv1.RouteStatus{Reach: landfallv1.RouteAnswered, Address: "192.0.2.4", Port: port}); got != want {
			t.Errorf("an answer on port %d gives %s", port, got)
		}
	}
}

func TestAPolicyIsABarrierOnlyIfNoneAdmitsTheOperator(t *testing.T) {
	self := Self{Namespace: "landfall-system", Address: netip.MustParseAddr("192.0.2.9"), NamespaceLabels: map[string]string{"team": "platform"}}
	const operators = "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: landfall-system}}"
	for rule, barred := range map[string]bool{
		"{}":                          false,
		"{from: [{podSelector: {}}]}": true,
		"{from: [{namespaceSelector: {matchLabels: {team: platform}}}]}":               false,
		"{from: [{namespaceSelector: {matchLabels: {team: shop}}}]}":                   true,
		"{from: [{" + operators + "}], ports: [{port: http}]}":                         false,
		"{from: [{" + operators + "}], ports: [{port: 80}]}":                           true,
		"{from: [{" + operators + ", podSelector: {matchLabels: {app: other}}}]}":      true,
		"{from: [{ipBlock: {cidr: 192.0.2.0/24}}], ports: [{port: 1, endPort: 9000}]}": false,
		"{from: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.8/30]}}]}":            true,
	} {
		policies := []*networkingv1.NetworkPolicy{
			parse[networkingv1.NetworkPolicy](t, "{metadata: {name: deny, namespace: shop}, spec: {policyTypes: [Ingress]}}"),
			parse[networkingv1.NetworkPolicy](t, "{metadata: {name: allow, namespace: shop}, spec: {policyTypes: [Ingress], ingress: ["+rule+"]}}"),
		}
		if got := self.PolicyBarrier(policies, readyPod(t, "a", "new"), 8080); (got != "") != barred {
			t.Errorf("%s gave %q", rule, got)
		}
	}
}
