package envtest

import (
	"strings"
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/status"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

func TestANewObjectHasItsDefaultsAndNeverLooksFinished(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	ws := &landfallv1.WebService{ObjectMeta: metav1.ObjectMeta{Namespace: s.name, Name: "web"}, Spec: landfallv1.WebServiceSpec{Image: "app:1"}}
	s.must(admin.Create(t.Context(), ws))
	if spec := ws.Spec; spec.Port != 8080 || spec.StallAfter.Duration != time.Minute || *spec.DrainSeconds != 5 || spec.DriftPolicy != "Repair" || spec.Replicas != nil {
		t.Errorf("the defaults are %+v", spec)
	}
	if ws.Status.ObservedGeneration != -1 {
		t.Errorf("observedGeneration is %d, want -1", ws.Status.ObservedGeneration)
	}
	if got := kstatus(s, ws); got != status.InProgressStatus {
		t.Errorf("kstatus reads a new object as %s", got)
	}
}

func kstatus(s space, ws *landfallv1.WebService) status.Status {
	s.Helper()
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(ws)
	s.must(err)
	o := &unstructured.Unstructured{Object: fields}
	o.SetGroupVersionKind(snapshot.KindOf(ws))
	result, err := status.Compute(o)
	s.must(err)
	return result.Status
}

func TestAnInvalidSpecIsRefusedWithTheFieldNamed(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	for spec, field := range map[string]string{
		`port: 80`:                "spec.image",
		`image: ""`:               "spec.image",
		`image: "app:1 "`:         "spec.image",
		`image: a, replica: 2`:    "spec.replica",
		`image: a, port: 0`:       "spec.port",
		`image: a, port: 65536`:   "spec.port",
		`image: a, replicas: -1`:  "spec.replicas",
		`image: a, version: 1+2`:  "spec.version",
		`image: a, tier: gold`:    "spec.tier",
		`image: a, portName: "8"`: "spec.portName",

		`image: a, stallAfter: soon`:                       "spec.stallAfter",
		`image: a, stallAfter: -5s`:                        "spec.stallAfter",
		`image: a, stallAfter: 25h`:                        "spec.stallAfter",
		`image: a, check: {path: healthz}`:                 "spec.check.path",
		`image: a, check: {path: "/a b"}`:                  "spec.check.path",
		`image: a, check: {path: "/\r\nHost: other"}`:      "spec.check.path",
		`image: a, check: {path: "http://other/"}`:         "spec.check.path",
		`image: a, check: {statuses: [99]}`:                "spec.check.statuses[0]",
		`image: a, check: {type: TCP, path: /}`:            "spec.check",
		`image: a, readinessProbe: {periodSeconds: 1}`:     "spec.readinessProbe",
		`image: a, env: [{name: A}, {name: A}]`:            "spec.env",
		`image: a, envFrom: [{prefix: A}]`:                 "spec.envFrom[0]",
		`image: a, resources: {limits: {memory: 1GB}}`:     "spec.resources.limits.memory",
		`image: a, extraPorts: [{name: http, port: 1}]`:    "spec.extraPorts",
		`image: a, extraPorts: [{name: more, port: 8080}]`: "spec.extraPorts",
		`image: a, files: [{path: relative}]`:              "spec.files[0].path",
		`image: a, mounts: [{path: /a}]`:                   "spec.mounts[0]",

		`image: a, env: [{name: A, value: b, valueFrom: {fieldRef: {fieldPath: c}}}]`: "spec.env[0]",
		`image: a, files: [{path: /a}], mounts: [{path: /a, scratch: {}}]`:            "spec.files",
		`image: a, serviceAccountName: b, serviceAccount: {}`:                         "spec.serviceAccount",
		`image: a, autoscaling: {minReplicas: 3, maxReplicas: 2}`:                     "spec.autoscaling.minReplicas",
		`image: a, disruptionBudget: {maxUnavailable: 0}`:                             "spec.disruptionBudget.maxUnavailable",
		`image: a, disruptionBudget: {maxUnavailable: "0%"}`:                          "spec.disruptionBudget.maxUnavailable",
		`image: a, rollout: {maxSurge: 0}`:                                            "spec.rollout.maxSurge",
		`image: a, rollout: {strategy: Recreate, maxSurge: 1}`:                        "spec.rollout",
		`image: a, expose: {hosts: [10.0.0.1]}`:                                       "spec.expose.hosts[0]",
		`image: a, expose: {hosts: ["a.test:8080"]}`:                                  "spec.expose.hosts[0]",
		`image: a, expose: {hosts: [a.test], paths: [/a/../b]}`:                       "spec.expose.paths[0]",
		`image: a, expose: {hosts: [a.test], tls: {}, gateways: [{name: g}]}`:         "spec.expose",
		`image: a, allowedCallers: []`:                                                "spec.allowedCallers",
	} {
		if err := s.try("test", webService("web", spec)); err == nil || !strings.Contains(err.Error(), field) {
			t.Errorf("{%s} gave %v, want a refusal that names %s", spec, err, field)
		}
	}
}

func TestANameThatAServiceCannotHaveIsRefused(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	for _, name := range []string{strings.Repeat("a", 64), "with.dot", "1st"} {
		if err := s.try("test", webService(name, "image: a")); err == nil || !strings.Contains(err.Error(), "metadata.name") {
			t.Errorf("the name %q gave %v", name, err)
		}
	}
	longest := strings.Repeat("a", 63)
	s.must(s.try("test", webService(longest, "image: a, tier: Critical, files: [{path: /a}], serviceAccount: {}")))
	if ws := await(s, longest, "a status", func(ws *landfallv1.WebService) bool { return ws.Status.ObservedGeneration == 1 }); ws.Status.Blocker.Reason != "" {
		t.Errorf("the longest name is blocked: %+v", ws.Status.Blocker)
	}
}

func TestASpecThatGoCannotDecodeStopsOnlyItself(t *testing.T) {
	t.Parallel()
	for _, spec := range []string{`resources: {limits: {cpu: "1e1.5"}}`, `livenessProbe: {tcpSocket: {port: 99999999999}}`} {
		bad, good := newSpace(t), newSpace(t)
		bad.set("image: a, " + spec)
		if got := kstatus(bad, bad.stopped(diagnose.ReasonInvalidSpec, "cannot be read")); got != status.FailedStatus {
			t.Errorf("kstatus reads a stalled object as %s", got)
		}
		good.set("image: a")
		get[appsv1.Deployment](good, "web")
	}
}
