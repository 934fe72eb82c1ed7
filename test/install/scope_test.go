package install

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/test/audit"
)

// confined is an install that serves its own namespace or not, and some others.
type confined struct {
	own     bool
	others  int
	install func(home site, targets []string)
}

func byChart(values string) func(site, []string) {
	return func(home site, targets []string) {
		home.stopOperatorAtEnd()
		notes := home.helm("--set=crds.install=false,replicas=1,watchNamespaces={" + strings.Join(targets, ",") + "}," + values)
		if !strings.Contains(notes, "cannot check") || strings.Contains(notes, "StorageClasses") == strings.Contains(values, "clusterEvidence=true") {
			home.T.Errorf("the notes do not say what it cannot check: %s", notes)
		}
	}
}

func TestConfinedInstallsLiveSideBySideAndLeaveTheRestAlone(t *testing.T) {
	outside := alone(t)
	outside.MustKubectl("apply", "--server-side", "-f", dist+"landfall-all-features-crds.yaml")
	outside.applyExample()
	byBundle := func(home site, targets []string) { home.installBundle("bundle", targets) }

	t.Run("together", func(t *testing.T) {
		for name, c := range map[string]confined{
			"chart own":        {true, 0, byChart("secretWatching.enabled=true,dns.enabled=true,buckets.enabled=true")},
			"chart single":     {false, 1, byChart("secretWatching.enabled=true,dns.enabled=true")},
			"chart several":    {false, 2, byChart("clusterEvidence=true")},
			"kustomize own":    {true, 0, func(home site, _ []string) { home.installKustomizeExample() }},
			"CSV OwnNamespace": {true, 0, byBundle}, "CSV SingleNamespace": {false, 1, byBundle}, "CSV MultiNamespace": {true, 1, byBundle},
		} {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				home, served := c.start(t)
				for _, s := range served {
					s.serveExample()
				}
				served[0].checkWhatItCannotCheck(name != "chart several")
				home.checkKeptOutOf(outside.Namespace)
				outside.during(t).checkOutOfScope()
				home.neverRefused(home.Namespace)
				if name == "chart several" {
					home.checkLosingANamespace(served[0], served[1])
				}
			})
		}
	})

	ws := &landfallv1.WebService{}
	outside.must(outside.Get("hello", ws))
	if made := outside.MustKubectl("get", "deployments,services,events", "-o", "name"); len(ws.ManagedFields) != 1 || ws.Status.ObservedGeneration != -1 || made != "" {
		t.Errorf("the WebService outside every scope was touched: %q, %+v", made, ws)
	}
}

func (c confined) start(t *testing.T) (home site, served []site) {
	if home = newHome(t); c.own {
		served = append(served, home)
	}
	for range c.others {
		served = append(served, newSite(t))
	}
	var targets []string
	for _, s := range served {
		targets = append(targets, s.Namespace)
	}
	c.install(home, targets)
	return home, served
}

func (s site) checkWhatItCannotCheck(withheld bool) {
	s.Apply(`{apiVersion: landfall.dev/v1, kind: WebService, metadata: {name: nowhere}, spec: {image: "$APP_V1", stallAfter: 1s,
		securityProfile: Restricted, podTemplate: {spec: {nodeSelector: {disk: none}}}}}`)
	s.MustKubectl("wait", "webservice/nowhere", "--for=condition=Stalled", "--timeout=2m")
	message := s.MustKubectl("get", "webservice/nowhere", "-o", `jsonpath={.status.conditions[?(@.type=="Stalled")].message}`)
	if strings.Contains(message, "Not checked: nodes, which this install may not read") != withheld {
		s.T.Errorf("status says: %s", message)
	}
}

// checkLosingANamespace takes the operator's rights in one namespace away, as deleting it would, and gives them back.
func (s site) checkLosingANamespace(kept, lost site) {
	observes := func(in site) {
		in.MustKubectl("patch", "webservice/hello", "--type=merge", "-p", `{"spec":{"replicas":0}}`)
		in.MustKubectl("wait", "deployment/hello", "--for=jsonpath={.spec.replicas}=0", "--timeout=2m")
	}
	role := "landfall-manager:" + s.Namespace
	lost.MustKubectl("delete", "rolebinding", role)
	s.MustKubectl("delete", "pods", "--selector=app.kubernetes.io/component=manager")
	observes(kept)
	lost.MustKubectl("create", "rolebinding", role, "--role="+role, "--serviceaccount="+s.Namespace+":landfall-manager")
	observes(lost)
}

// checkKeptOutOf asks the API server what this namespace's operator may do in another, beyond what any account may.
func (s site) checkKeptOutOf(other string) {
	rulesOf := func(user string) (rules []string) {
		var review authorizationv1.SelfSubjectRulesReview
		s.decode(s.succeed(s.Run(fmt.Sprintf(`{"apiVersion":"authorization.k8s.io/v1","kind":"SelfSubjectRulesReview","spec":{"namespace":%q}}`, other),
			"kubectl", "create", "--raw=/apis/authorization.k8s.io/v1/selfsubjectrulesreviews", "-f-", "--context="+s.KubeContext, "--as="+user)), &review)
		for _, rule := range review.Status.ResourceRules {
			rules = append(rules, strings.Join(slices.Concat(rule.Resources, rule.ResourceNames), " "))
		}
		return rules
	}
	allowed := append(rulesOf("system:serviceaccount:"+s.Namespace+":default"), "tokenreviews", "subjectaccessreviews", "namespaces kube-system")
	if s.Kubectl("get", "clusterrolebinding", "landfall-cluster-evidence:"+s.Namespace).Code == 0 {
		allowed = append(allowed, "nodes", "ingressclasses", "storageclasses")
	}
	for _, rule := range rulesOf(audit.Operator(s.Namespace)) {
		if !slices.Contains(allowed, rule) {
			s.T.Errorf("outside its scope, the operator has a right to %s", rule)
		}
	}
}

func (s site) checkOutOfScope() {
	s.Eventually("why says that it is out of scope", func() error {
		if result := s.Plugin("why", "webservice/hello", "--stall-after=0s"); !strings.Contains(strings.Join(strings.Fields(result.Stdout), " "), "out of scope") {
			return fmt.Errorf("%s", result)
		}
		return nil
	})
}
