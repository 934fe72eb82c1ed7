package audit

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/landfall-dev/landfall/test/harness"
)

// grant is one verb on one resource.
type grant struct {
	role, verb, resource string
	// namespace and names narrow it, if they are set.
	namespace string
	names     []string
}

func (g grant) usedBy(r Request) bool {
	applied := r.Verb == "patch" && r.ResponseStatus.Code == http.StatusCreated
	return g.resource == r.Resource() && (g.verb == r.Verb || (g.verb == "create" && applied)) &&
		(g.namespace == "" || g.namespace == r.ObjectRef.Namespace) && (g.names == nil || slices.Contains(g.names, r.ObjectRef.Name))
}

// This runs after the rest of the end-to-end suite, in the same cluster.
func TestTheOperatorIsNeverRefusedAndUsesWhatItIsGranted(t *testing.T) {
	e, operator := harness.New(t), Operator(harness.OperatorNamespace)
	grants := slices.DeleteFunc(granted(e), excused(t))
	if len(grants) == 0 {
		t.Fatal("no grant was found")
	}
	e.AwaitOperator()
	getStuck(harness.New(t))
	growAndShed(e)
	outgrowHistory(harness.New(t))
	askForMetrics(e)
	e.Eventually("every verb has been used", func() error {
		requests := By(t, operator)
		if grants = slices.DeleteFunc(grants, func(g grant) bool { return slices.ContainsFunc(requests, g.usedBy) }); len(grants) > 0 {
			return fmt.Errorf("these were not; drop them, or say why in config/rbac/reasons.yaml: %v", grants)
		}
		return nil
	})
	NeverRefused(t, operator, time.Time{})
}

// granted returns what the cluster's bindings give the operator's account by name.
func granted(e *harness.Env) (all []grant) {
	ctx, rbac := e.T.Context(), e.Clientset.RbacV1()
	add := func(namespace string, ref rbacv1.RoleRef, subjects []rbacv1.Subject) {
		if !slices.Contains(subjects, rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Name: "landfall-manager", Namespace: harness.OperatorNamespace}) {
			return
		}
		var role rbacv1.Role
		must(e.T, yaml.Unmarshal([]byte(e.MustKubectl("get", ref.Kind, ref.Name, "-n", harness.OperatorNamespace, "-o", "json")), &role))
		for _, rule := range role.Rules {
			for _, resource := range resourcesOf(rule) {
				for _, verb := range rule.Verbs {
					all = append(all, grant{role.Name, verb, resource, namespace, rule.ResourceNames})
				}
			}
		}
	}
	wide, err := rbac.ClusterRoleBindings().List(ctx, metav1.ListOptions{})
	must(e.T, err)
	for _, binding := range wide.Items {
		add("", binding.RoleRef, binding.Subjects)
	}
	own, err := rbac.RoleBindings(harness.OperatorNamespace).List(ctx, metav1.ListOptions{})
	must(e.T, err)
	for _, binding := range own.Items {
		add(binding.Namespace, binding.RoleRef, binding.Subjects)
	}
	return all
}

func resourcesOf(rule rbacv1.PolicyRule) []string {
	names := slices.Clone(rule.NonResourceURLs)
	for _, group := range rule.APIGroups {
		for _, resource := range rule.Resources {
			names = append(names, Name(group, resource))
		}
	}
	return names
}

// excused reports whether the reason for a grant says why it is not seen.
func excused(t *testing.T) func(grant) bool {
	type reason struct {
		Resources []string
		Unseen    map[string]string
	}
	var reasons map[string][]reason
	text, err := os.ReadFile("../../config/rbac/reasons.yaml")
	must(t, err)
	must(t, yaml.Unmarshal(text, &reasons))
	return func(g grant) bool {
		return slices.ContainsFunc(reasons[g.role], func(r reason) bool { return slices.Contains(r.Resources, g.resource) && r.Unseen[g.verb] != "" })
	}
}

func apply(e *harness.Env, name, spec string) {
	e.T.Helper()
	e.Apply(fmt.Sprintf(`{apiVersion: landfall.dev/v1, kind: WebService, metadata: {name: %s}, spec: {image: "$APP_V1", %s}}`, name, spec))
}

// outgrowHistory makes more releases than the history keeps. No node takes their pods.
func outgrowHistory(e *harness.Env) {
	for n := 1; n <= 11; n++ {
		apply(e, "often", fmt.Sprintf("podTemplate: {spec: {nodeSelector: {release: r%d}}}", n))
		e.MustKubectl("wait", "webservice/often", fmt.Sprintf("--for=jsonpath={.status.observedGeneration}=%d", n), "--timeout=1m")
	}
	e.Eventually("ten releases are kept", func() error {
		if kept := strings.Fields(e.MustKubectl("get", "controllerrevisions", "-l", "landfall.dev/history", "-o", "name")); len(kept) != 10 {
			return fmt.Errorf("there are %d", len(kept))
		}
		return nil
	})
}

// growAndShed has a service get every kind of child, and lose each again.
func growAndShed(e *harness.Env) {
	proxy := harness.Traefik(e.T)
	exists := func(kinds string, want int) {
		e.T.Helper()
		e.Eventually(fmt.Sprintf("there are %d of %s", want, kinds), func() error {
			if found := strings.Fields(e.MustKubectl("get", kinds, "-l", "landfall.dev/service=all", "-o", "name")); len(found) != want {
				return fmt.Errorf("there are %q", found)
			}
			return nil
		})
	}
	const optional = "serviceaccounts,configmaps,networkpolicies,hpa,pdb,httproutes"
	host := e.Namespace + ".example.com"
	apply(e, "all", fmt.Sprintf(`tier: Standard, drainSeconds: 0, autoscaling: {maxReplicas: 2}, resources: {requests: {cpu: 1m}}, serviceAccount: {annotations: {a: b}},
		files: [{path: /etc/a, content: a}], allowedCallers: [{namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: Exists}]}}, %s],
		expose: {hosts: [%s], gateways: [{namespace: %s, name: %s}]}`,
		harness.OwnPeer, host, proxy.Gateway.Namespace, proxy.Gateway.Name))
	exists(optional, 6)
	e.MustKubectl("wait", "webservice/all", "--for=condition=Ready", "--timeout=2m")
	apply(e, "all", "replicas: 1, drainSeconds: 0, service: {name: other}, expose: {hosts: ["+host+"]}")
	exists("ingresses", 1)
	exists(optional, 0)
	// A generation that keeps the revision is noted in its record.
	e.MustKubectl("patch", "webservice/all", "--type=merge", "-p", `{"spec":{"stallAfter":"2m"}}`)
	e.MustKubectl("wait", "webservice/all", "--for=condition=Ready", "--timeout=2m")
	// A crash can leave a second record, which is pruned.
	e.Apply(fmt.Sprintf(`{apiVersion: apps/v1, kind: ControllerRevision, revision: 0, data: {format: 0}, metadata: {name: leftover, labels: {landfall.dev/service: all},
		ownerReferences: [{apiVersion: landfall.dev/v1, kind: WebService, name: all, controller: true, uid: "%s"}]}}`,
		e.MustKubectl("get", "webservice/all", "-o", "jsonpath={.metadata.uid}")))
	exists("controllerrevisions", 1)
	apply(e, "all", "replicas: 0, dns: {provider: none}, expose: {hosts: ["+host+"]}")
	exists("dnsrecords", 1)
	apply(e, "all", "replicas: 0, bucket: {provider: none}")
	exists("buckets", 1)
	apply(e, "all", "replicas: 0")
}

// getStuck makes the faults whose evidence is read on demand.
func getStuck(e *harness.Env) {
	e.Apply(`{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: none, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Mi}}}}`)
	apply(e, "unbound", "podTemplate: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}")
	e.Apply(`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: closed}, spec: {podSelector: {matchLabels: {landfall.dev/service: closed}}}}`)
	apply(e, "closed", "replicas: 1")
	apply(e, "nowhere", "podTemplate: {spec: {nodeSelector: {disk: none}}}")
	apply(e, "classless", "expose: {hosts: [classless.example.com], ingressClassName: none}")
	e.Quota("none", "hard: {pods: 0}, scopes: [NotBestEffort]")
	apply(e, "over", "resources: {requests: {cpu: 1m}}")
}

// askForMetrics has the operator review a token, and turn it away.
func askForMetrics(e *harness.Env) {
	token := strings.TrimSpace(e.MustKubectl("create", "token", "default"))
	server := "https://" + net.JoinHostPort(e.LeaderIP(), "8443")
	result := e.Run("", "kubectl", "get", "--raw=/metrics", "--kubeconfig="+os.DevNull, "--server="+server, "--insecure-skip-tls-verify", "--token="+token)
	if !strings.Contains(result.Stderr, "Forbidden") {
		e.T.Errorf("an account with no role got %s", result)
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
