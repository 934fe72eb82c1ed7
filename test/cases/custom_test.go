package cases

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/landfall-dev/landfall/test/harness"
)

const anyFields = "schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}"

func definition(group, kind, version string) string {
	plural := strings.ToLower(kind) + "s"
	return object("apiextensions.k8s.io/v1", "CustomResourceDefinition", plural+"."+group, fmt.Sprintf(
		"spec: {group: %s, scope: Namespaced, names: {kind: %s, plural: %s}, versions: [{name: v1, served: true, storage: true, %s, %s}]}", group, kind, plural, anyFields, version))
}

// installToyKinds adds Widget and Gadget, which have a status, and Memo, which never has one.
func installToyKinds(t *testing.T) {
	e := harness.New(t)
	const status = "subresources: {status: {}}"
	applyShared(definition("toy.example.com", "Widget", status), definition("toy.example.com", "Memo", ""), definition("idle.example.com", "Gadget", status))(e)
	e.MustKubectl("wait", "--for=condition=Established", "crd/widgets.toy.example.com", "crd/memos.toy.example.com", "crd/gadgets.idle.example.com")
}

var widget = object("toy.example.com/v1", "Widget", "w", "spec: {size: 1}")

// report writes the Widget's status, as its operator would.
func report(status string) step {
	return func(e *harness.Env) {
		status := strings.ReplaceAll(status, "$NOW", time.Now().UTC().Format(time.RFC3339))
		e.Apply(object("toy.example.com/v1", "Widget", "w", "status: {"+status+"}"), "--server-side", "--subresource=status", "--field-manager=toy-operator")
	}
}

func condition(kind, status, more string) string {
	return fmt.Sprintf(`{type: %s, status: %q, lastTransitionTime: "$NOW", %s}`, kind, status, more)
}

func conditions(all ...string) step { return report("conditions: [" + strings.Join(all, ", ") + "]") }

// own makes the Widget the controller of an object.
func own(child string) step {
	return func(e *harness.Env) {
		uid := e.MustKubectl("get", "widget/w", "-o", "jsonpath={.metadata.uid}")
		e.MustKubectl("patch", child, "--type=merge", "-p", fmt.Sprintf(
			`{"metadata":{"ownerReferences":[{"apiVersion":"toy.example.com/v1","kind":"Widget","name":"w","uid":%q,"controller":true,"blockOwnerDeletion":true}]}}`, uid))
	}
}

// resizeLater changes the spec in a later second than the last write, since the API keeps whole seconds.
func resizeLater(e *harness.Env) {
	next := time.Now().Add(time.Second)
	poll(e, "the clock moves on", func() error {
		if time.Now().Before(next) {
			return fmt.Errorf("it is not %s yet", next)
		}
		return nil
	})
	e.MustKubectl("patch", "widget/w", "--type=merge", "-p", `{"spec":{"size":2}}`)
}

var customCases = []scenario{
	{name: "custom-ready", object: "widget/w", steps: steps(apply(widget), conditions(condition("Ready", "True", "observedGeneration: 1"))), want: "Ready ReadyByStatus"},
	{
		name: "custom-operator-has-no-pods", object: "gadget/g",
		steps: steps(kubectl("create serviceaccount operator"), kubectl("create role operator --verb=get,update --resource=gadgets.idle.example.com"),
			kubectl("create rolebinding operator --role=operator --serviceaccount=$NAMESPACE:operator"),
			apply(workload("Deployment", "replicas: 0", pod("", "serviceAccountName: operator")), object("idle.example.com/v1", "Gadget", "g", "spec: {}"))),
		want: "Stalled Observed ControllerDown", says: []string{"Deployment web", "scaled to zero"},
	},
	{name: "custom-without-status", object: "widget/w", steps: given(widget), want: "Stalled Observed NotObserved", says: []string{"status"}},
	{name: "custom-kind-never-has-status", object: "memo/m", steps: given(object("toy.example.com/v1", "Memo", "m", "spec: {}")), want: "Unknown Observed NoStatus"},
	{
		name: "custom-ready-for-old-generation", object: "widget/w", steps: steps(apply(widget), conditions(condition("Ready", "True", "observedGeneration: 1")), resizeLater),
		want: "Stalled Observed NotObserved", says: []string{"generation 2"},
	},
	{
		name: "custom-ready-without-generation", object: "widget/w", steps: steps(apply(widget), conditions(condition("Ready", "True", "")), resizeLater),
		want: "Ready ReadyByStatus", says: []string{"StatusMayBeStale"},
	},
	{
		name: "custom-error-with-lagging-generation", object: "widget/w",
		steps: steps(apply(widget), resizeLater, report("observedGeneration: 1, conditions: ["+condition("Ready", "False", "observedGeneration: 2, reason: BuildFailed, message: size 2 is invalid")+"]")),
		want:  "Stalled Healthy NotReady", says: []string{"size 2 is invalid"},
	},
	{
		name: "custom-stalled", object: "widget/w", steps: steps(apply(widget), conditions(condition("Stalled", "True", "reason: NoSuchRegion, message: there is no region mars"))),
		want: "Stalled Healthy ReconcileFailed", says: []string{"there is no region mars"},
	},
	{
		name: "custom-ready-but-not-synced", object: "widget/w",
		steps: steps(apply(widget), conditions(condition("Ready", "True", ""), condition("Synced", "False", "reason: ReconcileError, message: access denied"))),
		want:  "Stalled Applied ReconcileFailed", says: []string{"access denied"},
	},
	{name: "custom-provisioning", object: "widget/w", steps: steps(apply(widget), report("phase: Provisioning")), want: "Progressing Healthy Reconciling"},
	{
		name: "custom-phase-failed", object: "widget/w", steps: steps(apply(widget), report("phase: Failed, message: disk is full")),
		want: "Stalled Healthy ReconcileFailed", says: []string{"disk is full"},
	},
	{name: "custom-unknown-conditions", object: "widget/w", steps: steps(apply(widget), conditions(condition("Frobbed", "False", ""))), want: "Unknown Healthy NoConvention"},
	{
		name: "custom-ready-over-stuck-child", object: "widget/w",
		steps: steps(apply(widget, deployment(missing, "")), own("deployment/web"), conditions(condition("Ready", "True", ""))),
		want:  "Stalled Started ImageNotFound", says: []string{"$MISSING_IMAGE", "Deployment web", "In Widget w"},
	},
	{
		name: "custom-waiting-on-stuck-claim", object: "widget/w",
		steps: steps(apply(widget, claim("storageClassName: fast-ssd")), own("pvc/data"), report("phase: Pending")),
		want:  "Stalled Applied StorageClassNotFound", says: []string{"fast-ssd"},
	},
}
