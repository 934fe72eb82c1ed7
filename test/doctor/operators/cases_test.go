package operators_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/landfall-dev/landfall/internal/engine/doctor"
	"github.com/landfall-dev/landfall/internal/verdict"
	"github.com/landfall-dev/landfall/test/doctor/doctortest"
	"github.com/landfall-dev/landfall/test/harness"
)

func TestAHealthyOperatorIsFoundByDeploymentKindAndObject(t *testing.T) {
	o := newToy(t)
	o.run("--metrics-bind-address=127.0.0.1:9090", "")
	o.settle("w")
	all := checks{doctor.Pods: doctor.Passed, doctor.Lease: doctor.Passed, doctor.Metrics: doctor.Passed, doctor.Access: doctor.Passed, doctor.Scope: doctor.Passed, doctor.Lag: doctor.Passed}
	for _, argument := range []string{"deploy/operator", o.widgets, o.widget("w")} {
		v := doctortest.Doctor(o.Env, answer{Is: healthy, Says: []string{"idle", toyLease}, Checks: all}, argument)
		if v.Object.Name != "operator" || v.Object.Namespace != o.Namespace || !slices.Equal(v.Handles, []string{o.widgets}) || len(v.NotChecked) > 0 {
			t.Errorf("%s: got %+v", argument, v)
		}
	}

	// What the user may not see is not checked, and is no fault.
	o.MustKubectl("create", "rolebinding", "viewer", "--clusterrole=view", "--user=viewer")
	blind := checks{doctor.Pods: doctor.Passed, doctor.Lease: doctor.NotChecked, doctor.Metrics: doctor.NotChecked, doctor.Access: doctor.NotChecked, doctor.Webhooks: doctor.NotChecked}
	doctortest.Doctor(o.Env, answer{Is: healthy, Says: []string{"subjectaccessreviews", "portforward"}, Checks: blind}, "deploy/operator", "--as=viewer")

	for message, args := range map[string][]string{
		"there is no deployment/nobody":         {"deploy/nobody"},
		"there is no resource type":             {"gizmos"},
		"no controller of configmaps is known":  {"configmaps"},
		"name one controller":                   {"deploy/a", "deploy/b"},
		"--controller goes with":                {"--controller=operator"},
		"no Deployment or StatefulSet nobody":   {o.widgets, "--controller=nobody"},
		"write NAME or NAMESPACE/NAME":          {"--metrics-account=a/b/c"},
		"--window may be at most":               {"--window=1h"},
		"give a length of time with its unit, ": {"--window=-1s"},
	} {
		if r := o.Plugin(append([]string{"doctor"}, args...)...); r.Code != 1 || !strings.Contains(r.Stderr, message) {
			t.Errorf("%v: want %q, got %s", args, message, r)
		}
	}
}

func TestACachedReadWithoutTheRightHangsTheOnlyWorker(t *testing.T) {
	o := newToy(t)
	o.run("--toy-read-secrets", "")
	o.settle("first")
	o.create(o.Namespace, "culprit")
	doctortest.Doctor(o.Env, answer{Is: "Stalled AccessDenied"}, o.widgets)
	o.create(o.Namespace, "bystander")
	cause := []string{"service account " + o.Namespace + "/toy may not list secrets cluster-wide"}
	v := doctortest.Doctor(o.Env, answer{
		Is: "Stalled AccessDenied", Says: append(cause, "WorkersStuck", "1 of 1 worker busy"), Checks: checks{doctor.Pods: doctor.Passed, doctor.Lease: doctor.Passed},
	}, o.widget("bystander"))
	doctortest.Why(o.Env, 1, verdict.Observed, cause, o.widget("bystander"))
	follow(o.Env, v)
	o.answered("bystander")
	doctortest.Doctor(o.Env, answer{Is: healthy}, o.widget("bystander"))
}

func TestAnObjectOutsideTheWatchedNamespace(t *testing.T) {
	const own = "valueFrom: {fieldRef: {fieldPath: metadata.namespace}}"
	for _, c := range []struct {
		name, args, extra, cites string
		bound                    bool
	}{
		{name: "flag", args: `--watch-namespace, "$(MINE)"`, extra: "env: [{name: MINE, " + own + "}]", cites: "--watch-namespace"},
		{name: "env", extra: "env: [{name: WATCH_NAMESPACE, " + own + "}]", cites: "env WATCH_NAMESPACE"},
		{name: "binding", args: "--toy-only-in=$NAMESPACE", cites: "RoleBinding", bound: true},
		{name: "code", args: "--toy-only-in=$NAMESPACE"},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := newToy(t)
			if c.bound {
				o.MustKubectl("delete", "clusterrolebinding", o.Namespace)
				o.MustKubectl("create", "rolebinding", "toy", "--clusterrole="+o.Namespace, "--serviceaccount="+o.Namespace+":toy")
			}
			o.run(c.args, c.extra)
			o.settle("inside")
			doctortest.Doctor(o.Env, answer{Is: healthy, Checks: checks{doctor.Access: doctor.Passed, doctor.Scope: doctor.Passed}}, o.widgets, "--window=0s")
			other := harness.New(t)
			o.create(other.Namespace, "outside")
			if c.cites != "" {
				doctortest.Doctor(other, answer{Is: "Stalled OutOfScope", Says: []string{c.cites, "namespace " + o.Namespace}}, o.widget("outside"))
				doctortest.Why(other, 1, verdict.Observed, []string{"namespace " + o.Namespace + ", which leaves", "out of scope"}, o.widget("outside"))
				return
			}
			v := doctortest.Doctor(other, answer{Is: "Stalled ObjectsWaiting", Checks: checks{doctor.Scope: doctor.Passed}}, o.widget("outside"))
			if p := v.Possibilities[0]; !p.Likely || p.Reason != doctor.ReasonOutOfScope || !strings.Contains(p.Message, o.Namespace) {
				t.Errorf("want a likely scope, got %+v", v.Possibilities)
			}
			doctortest.Why(other, 1, verdict.Observed, []string{"Likely", "only namespace " + o.Namespace}, o.widget("outside"))
		})
	}
}

func TestAPredicateIsOnlyAPossibility(t *testing.T) {
	o := newToy(t)
	o.run("--toy-ignore=dropped", "")
	o.settle("seen")
	o.create(o.Namespace, "dropped")
	v := doctortest.Doctor(o.Env, answer{Is: "Stalled ObjectsWaiting", Says: []string{"predicate", "idle"}}, o.widget("dropped"))
	if len(v.Findings) != 1 || slices.ContainsFunc(v.Possibilities, func(p doctor.Possibility) bool { return p.Likely }) {
		t.Errorf("nothing here shows a cause, got %+v and %+v", v.Findings, v.Possibilities)
	}
}

func TestAChildThatLostTheLabelThatTheCacheFiltersOn(t *testing.T) {
	o := newToy(t)
	o.run("", "")
	o.settle("a", "b")
	o.MustKubectl("label", "configmap/b-config", "app.kubernetes.io/managed-by-")
	o.MustKubectl("patch", o.widget("b"), "--type=merge", "-p", `{"spec":{"size":2}}`)
	cause := []string{"b-config lacks the label app.kubernetes.io/managed-by=toy"}
	v := doctortest.Doctor(o.Env, answer{Is: "Stalled ChildNotCached", Says: cause}, o.widget("b"))
	doctortest.Why(o.Env, 1, verdict.Observed, cause, o.widget("b"))
	follow(o.Env, v)
	doctortest.Doctor(o.Env, answer{Is: healthy}, o.widget("b"))
}

func TestAControllerThatCannotWorkIsTheCauseForEveryObject(t *testing.T) {
	for _, c := range []struct {
		name, args, extra string
		before            func(*toy)
		is, says          string
	}{
		{name: "memory", args: "--toy-allocate=128", extra: "resources: {limits: {memory: 48Mi}}", is: "OutOfMemory", says: "48Mi"},
		{name: "flag", args: "--leader-elcet", is: "BadFlag", says: "not defined: -leader-elcet"},
		{
			name: "quota", extra: "resources: {requests: {cpu: 100m}}", is: "QuotaExceeded", says: "tiny",
			before: func(o *toy) { o.Quota("tiny", "hard: {requests.cpu: 10m}") },
		},
		{
			name: "api", extra: `env: [{name: KUBERNETES_SERVICE_HOST, value: 127.0.0.1}, {name: KUBERNETES_SERVICE_PORT, value: "6443"}]`,
			is: "APIServerUnreachable", says: "cannot reach the API server at https://127.0.0.1:6443",
		},
		{name: "lease-right", before: func(o *toy) { o.MustKubectl("delete", "rolebinding/election") }, is: "AccessDenied", says: "may not get leases.coordination.k8s.io"},
		{name: "lease-taken", before: (*toy).holdLeaseFromLaptop, is: "LeaseHeldElsewhere", says: "held by laptop"},
		{name: "crd", args: "--toy-also-watch=Gear", is: "KindNotServed", says: "the kind Gear"},
		{
			name: "status-right", is: "AccessDenied", says: "/status cluster-wide",
			before: func(o *toy) {
				o.MustKubectl("patch", "clusterrole", o.Namespace, "--type=json", "-p", `[{"op":"remove","path":"/rules/0"}]`)
			},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := newToy(t)
			if c.before != nil {
				c.before(o)
			}
			o.run(c.args, c.extra)
			o.create(o.Namespace, "a", "b")
			v := doctortest.Doctor(o.Env, answer{Is: "Stalled " + c.is, Says: []string{c.says}}, o.widgets)
			for _, why := range doctortest.Why(o.Env, 2, verdict.Observed, []string{c.says}, o.widgets) {
				if *why.Cause != v.Object {
					t.Errorf("the cause of %s is %s", why.Object, why.Cause)
				}
			}
			if c.is == "AccessDenied" {
				follow(o.Env, v)
				o.answered("a")
			}
		})
	}
}

// holdLeaseFromLaptop renews the Lease until the test ends, as a developer's local run would.
func (o *toy) holdLeaseFromLaptop() {
	lease := &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: toyLease},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: new("laptop_1234"), LeaseDurationSeconds: new(int32(600)), RenewTime: new(metav1.NowMicro())},
	}
	o.Create(lease)
	go func(ctx context.Context) {
		for deadline := time.Now().Add(3 * harness.Patience); ctx.Err() == nil && time.Now().Before(deadline); time.Sleep(2 * time.Second) {
			lease.Spec.RenewTime = new(metav1.NowMicro())
			_ = o.Client.Update(ctx, lease) // The Lease outlasts a missed renewal.
		}
	}(o.T.Context())
}

func TestNobodyHoldsTheLease(t *testing.T) {
	o := newToy(t)
	// A candidate counts a Lease's time from when it first saw it, so this one keeps the new pod waiting.
	o.Create(&coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: toyLease},
		Spec: coordinationv1.LeaseSpec{
			HolderIdentity: new("operator-5d9c7b6f4-x7k2p_1"), LeaseDurationSeconds: new(int32(3600)), RenewTime: new(metav1.NewMicroTime(time.Now().Add(-2 * time.Hour))),
		},
	})
	o.run("", "")
	o.create(o.Namespace, "a", "b")
	doctortest.Doctor(o.Env, answer{Is: "Stalled NoLeader", Says: []string{"operator-5d9c7b6f4-x7k2p"}, Checks: checks{doctor.Pods: doctor.Passed}}, "deploy/operator")
	doctortest.Why(o.Env, 2, verdict.Observed, []string{"Nobody holds its Lease"}, o.widgets)
}

func TestErrorsAreQuotedWithoutSecretsOrEscapes(t *testing.T) {
	o := newToy(t)
	o.MustKubectl("create", "secret", "generic", "backend", "--from-literal=value=from-a-secret")
	o.run("--toy-fail, --api-token, from-a-flag", "env: [{name: BACKEND, valueFrom: {secretKeyRef: {name: backend, key: value}}}]")
	o.create(o.Namespace, "w")
	doctortest.Doctor(o.Env, answer{Is: "Stalled ReconcileErrors", Says: []string{"refused <hidden> and <hidden>"}}, o.widgets)
	for _, args := range [][]string{{"doctor", "--window=1s"}, {"doctor", "--window=1s", "-o", "json"}, {"why"}, {"why", "-o", "json"}} {
		r := o.Plugin(append(args, o.widget("w"))...)
		if !strings.Contains(r.Stdout, "refused") {
			t.Errorf("%v does not quote the error: %s", args, r)
		}
		for _, unsafe := range []string{"from-a-secret", "from-a-flag", "read-at-run-time", "\x1b", "\a"} {
			if strings.Contains(r.String(), unsafe) {
				t.Errorf("%v shows %q: %s", args, unsafe, r)
			}
		}
	}
}

func TestBusyWorkersAndAHotLoop(t *testing.T) {
	t.Parallel()
	t.Run("saturated", func(t *testing.T) {
		o := newToy(t)
		o.run("--toy-sleep=500ms", "")
		names := make([]string, 60)
		for i := range names {
			names[i] = fmt.Sprint("w", i)
		}
		o.create(o.Namespace, names...)
		doctortest.Doctor(o.Env, answer{Is: "Progressing WorkersSaturated", Says: []string{"1 of 1 worker busy"}}, o.widgets, "--window=2s", "--stall-after=10m")
	})
	t.Run("spinning", func(t *testing.T) {
		o := newToy(t)
		o.run("--toy-spin, --toy-sleep=50ms", "")
		o.settle("w")
		doctortest.Doctor(o.Env, answer{Is: healthy, Says: []string{"HotLoop", "for 1 object"}, Checks: checks{doctor.Metrics: doctor.Warned}}, o.widgets, "--window=3s")
	})
}

func TestADeadWebhookThenAStoppedOperatorHoldUpADeletion(t *testing.T) {
	o := newToy(t)
	o.run("--toy-finalizer", "")
	o.settle("a", "b")
	o.apply(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: $NAMESPACE, labels: {toy: $NAMESPACE}}
webhooks:
- name: validate.$GROUP
  sideEffects: None
  admissionReviewVersions: [v1]
  clientConfig: {service: {namespace: $NAMESPACE, name: webhook}}
  rules: [{apiGroups: [$GROUP], apiVersions: [v1], resources: [widgets], operations: [UPDATE]}]`)
	o.Eventually("the webhook is in force", func() error {
		if r := o.Kubectl("annotate", o.widget("a"), "x=y", "--dry-run=server"); r.Code == 0 {
			return fmt.Errorf("an update passed: %s", r)
		}
		return nil
	})
	o.MustKubectl("delete", o.widget("a"), "--wait=false")
	cause := []string{"Service " + o.Namespace + "/webhook does not exist"}
	doctortest.Doctor(o.Env, answer{Is: "Stalled WebhookUnavailable", Says: cause}, o.widget("a"))
	doctortest.Why(o.Env, 1, verdict.Deleted, cause, o.widget("a"))
	o.MustKubectl("delete", "validatingwebhookconfiguration", o.Namespace)

	o.MustKubectl("scale", "deploy/operator", "--replicas=0")
	o.MustKubectl("wait", "--for=delete", "pod", "-l", "app=operator", "--timeout=2m")
	o.MustKubectl("delete", o.widget("b"), "--wait=false")
	v := doctortest.Doctor(o.Env, answer{Is: "Stalled ScaledToZero", Says: []string{`"stage": "Deleted"`}}, o.widget("b"))
	doctortest.Why(o.Env, 1, verdict.Deleted, []string{"scaled to zero"}, o.widget("b"))
	o.MustKubectl("delete", "lease", toyLease) // Else the next pod would wait for it to lapse.
	follow(o.Env, v)
	o.MustKubectl("wait", "--for=delete", o.widget("a"), o.widget("b"), "--timeout=2m")
}

func TestAKindWithoutAController(t *testing.T) {
	o := newToy(t)
	doctortest.Doctor(o.Env, answer{Is: "Unknown ControllerNotFound"}, o.widgets)
	o.create(o.Namespace, "w")
	doctortest.Doctor(o.Env, answer{Is: "Stalled ControllerNotFound", Says: []string{"--controller"}}, o.widgets)
}

func TestProtectedMetricsGetOnlyAnAccountsToken(t *testing.T) {
	o := newToy(t)
	o.run("--metrics-bind-address=:8443, --metrics-secure", "")
	o.settle("w")
	// The user may read them, so they would be checked if the user's credentials were sent.
	v := doctortest.Doctor(o.Env, answer{Is: healthy, Says: []string{"toy may not get /metrics"}, Checks: checks{doctor.Metrics: doctor.NotChecked}}, o.widgets)
	if gaps, _ := json.Marshal(v.NotChecked); !strings.Contains(string(gaps), "--metrics-account") {
		t.Errorf("it does not say how to let it in: %s", gaps)
	}
	o.MustKubectl("create", "serviceaccount", "reader")
	o.MustKubectl("create", "clusterrolebinding", o.Namespace+"-reader", "--clusterrole=landfall-metrics-reader", "--serviceaccount="+o.Namespace+":reader")
	o.MustKubectl("label", "clusterrolebinding", o.Namespace+"-reader", "toy="+o.Namespace)
	doctortest.Doctor(o.Env, answer{Is: healthy, Checks: checks{doctor.Metrics: doctor.Passed}}, o.widgets, "--metrics-account=reader")
}
