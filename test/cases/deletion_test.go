package cases

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/landfall-dev/landfall/test/harness"
)

// hold adds a finalizer that nothing removes until the case is over.
func hold(object string) step {
	return func(e *harness.Env) {
		e.T.Cleanup(func() { e.Kubectl("patch", object, "--type=merge", "-p", `{"metadata":{"finalizers":null}}`) })
		e.MustKubectl("patch", object, "--type=merge", "--field-manager=toy-operator", "-p", `{"metadata":{"finalizers":["toy.example.com/cleanup"]}}`)
	}
}

func remove(object string) step { return kubectl("delete --wait=false " + object) }

// cleanUpByJob plays an operator whose finalizer needs a new Job, and reports what the API server tells it.
func cleanUpByJob(e *harness.Env) {
	e.MustKubectl("wait", "widget/w", "--for=jsonpath={.metadata.deletionTimestamp}", "--timeout=2m")
	refused := e.Kubectl("create", "job", "cleanup", "--image="+harness.AppV1)
	if refused.Code == 0 {
		e.T.Fatal("a Job was created in a namespace that is being deleted")
	}
	conditions(condition("Ready", "False", "reason: CleanupFailed, message: "+strconv.Quote(strings.TrimSpace(refused.Stderr))))(e)
}

var deletionCases = []scenario{
	{
		name: "finalizer-never-removed", object: "configmap/held", steps: steps(kubectl("create configmap held --from-literal=a=b"), hold("configmap/held"), remove("configmap/held")),
		want: "Stalled Deleted FinalizerPending", says: []string{"toy.example.com/cleanup", "which toy-operator added", "has waited", "Forcing"},
	},
	{
		name: "finalizer-needs-job-in-dying-namespace", object: "namespace/$NAMESPACE",
		steps: steps(apply(widget), hold("widget/w"), remove("namespace/$NAMESPACE"), cleanUpByJob),
		want:  "Stalled Deleted FinalizerFailing", says: []string{"toy.example.com/cleanup", "is being terminated", "is running, but cannot finish", "skips the clean-up"},
	},
	{
		name: "pod-held-by-finalizer", object: "pod/web", steps: steps(apply(barePod("web", "", "")), hold("pod/web"), remove("pod/web")),
		want: "Stalled Deleted FinalizerPending", says: []string{"toy.example.com/cleanup"},
	},
	{
		name: "foreground-deletion-behind-child", object: "widget/w",
		steps: steps(apply(widget), kubectl("create configmap held --from-literal=a=b"), own("configmap/held"), hold("configmap/held"), remove("widget/w --cascade=foreground")),
		want:  "Stalled Deleted FinalizerPending", says: []string{"toy.example.com/cleanup", "ConfigMap held"},
	},
	{
		name: "claim-still-in-use", object: "pvc/data",
		steps: steps(volume(""), apply(claim("storageClassName: $NAMESPACE"), deployment("", mountsClaim)), untilReady, remove("pvc/data")),
		want:  "Stalled Deleted StillInUse", says: []string{"pod web-", "Deployment web"},
	},
}

// drain tries to evict the case's pod alone, and puts its node back in service afterwards.
func drain(e *harness.Env) {
	e.MustKubectl("label", "pod", "-l", "app=web", "case="+e.Namespace)
	node := nodeOfPod(e)
	e.T.Cleanup(func() { e.MustKubectl("uncordon", node) })
	if result := e.Kubectl("drain", node, "--pod-selector=case="+e.Namespace, "--timeout=2s"); result.Code == 0 {
		e.T.Fatalf("the drain was not blocked: %s", result)
	}
}

func nodeOfPod(e *harness.Env) string {
	return e.MustKubectl("get", "pods", "-l", "app=web", "-o", "jsonpath={.items[0].spec.nodeName}")
}

// breakConversion stores a Gizmo, then makes reading it need a webhook that does not exist.
func breakConversion(e *harness.Env) {
	const crd = "crd/gizmos.broken.example.com"
	applyShared(definition("broken.example.com", "Gizmo", ""))(e)
	e.MustKubectl("wait", "--for=condition=Established", crd)
	e.Apply(object("broken.example.com/v1", "Gizmo", "g", "spec: {}"))
	e.T.Cleanup(func() {
		e.MustKubectl("patch", crd, "--type=merge", "-p", `{"spec":{"conversion":{"strategy":"None","webhook":null}}}`)
	})
	e.Apply(object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "gizmos.broken.example.com", fmt.Sprintf(`spec: {group: broken.example.com, scope: Namespaced,
  names: {kind: Gizmo, plural: gizmos}, versions: [{name: v1, served: true, storage: false, %[1]s}, {name: v2, served: true, storage: true, %[1]s}],
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: $NAMESPACE, name: converter}}}}}`,
		"schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}")))
}

var clusterWideCases = []scenario{
	{
		name: "drain-blocked-by-budget", object: "node/$NODE",
		steps: steps(apply(healthy, object("policy/v1", "PodDisruptionBudget", "keep-one", "spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}")), untilReady, drain),
		want:  "Stalled Healthy DrainBlocked", says: []string{"keep-one", "$NAMESPACE/web-", "never be evicted"},
	},
	{
		name: "conversion-webhook-blocks-namespace", object: "namespace/$NAMESPACE",
		steps: steps(apply(healthy), breakConversion, sweepSurvives, remove("namespace/$NAMESPACE")),
		want:  "Stalled Deleted ConversionWebhookDown", says: []string{"conversion webhook", "gizmos.broken.example.com", "converter"},
	},
	{
		name: "dead-api-group-blocks-namespace", object: "namespace/$NAMESPACE",
		steps: steps(applyShared(object("apiregistration.k8s.io/v1", "APIService", "v1.dead.example.com",
			"spec: {group: dead.example.com, version: v1, groupPriorityMinimum: 100, versionPriority: 1, insecureSkipTLSVerify: true, service: {namespace: default, name: gone}}")),
			kubectl("wait apiservice/v1.dead.example.com --for=condition=Available=false"), remove("namespace/$NAMESPACE")),
		want: "Stalled Deleted APIGroupUnavailable", says: []string{"dead.example.com", "default/gone"}, never: []string{"orcing", "finalize"},
	},
}

// sweepSurvives checks that a kind which cannot be listed does not sink the verdicts on the others.
func sweepSurvives(e *harness.Env) {
	if result := e.Plugin("why", "-o", "json"); result.Code == 1 || !strings.Contains(result.Stdout, `"Deployment"`) {
		e.T.Fatalf("why, with a kind that cannot be listed: %s", result)
	}
}
