package e2e

import (
	"fmt"
	"testing"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/verdict"
)

// passesReadiness is a probe that holds wherever the app listens, and so leaves the fault to the check.
const passesReadiness = "readinessProbe: {exec: {command: [/testapp, -exit=0]}, periodSeconds: 2, timeoutSeconds: 10}"

type fault struct {
	setUp, spec string
	stage       verdict.Stage
	reason      verdict.Reason
	says        []string
	// quota, if set, is the spec of the ResourceQuota "tight".
	quota string
	// cure, if set, mends the cause and leaves the spec alone.
	cure string
	// probed, if set, is the sharper reason that `why --probe` finds.
	probed verdict.Reason
}

var faults = map[string]fault{
	"quota": {
		quota: "hard: {requests.memory: 8Mi}",
		spec:  "image: $APP_V1, resources: {requests: {memory: 20Mi}}", stage: verdict.Applied, reason: verdict.ReasonQuotaExceeded, says: []string{"tight", "memory"},
		cure: "{apiVersion: v1, kind: ResourceQuota, metadata: {name: tight}, spec: {hard: {requests.memory: 1Gi}}}",
	},
	"no room": {spec: "image: $APP_V1, resources: {requests: {cpu: 640}}", stage: verdict.Scheduled, reason: verdict.ReasonInsufficientResources, says: []string{"640"}},
	"image":   {spec: "image: $MISSING_IMAGE", stage: verdict.Started, reason: verdict.ReasonImageNotFound, says: []string{"testapp:missing"}},
	"secret key": {
		setUp: "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {other: value}}\n",
		spec:  "image: $APP_V1, env: [{name: A, valueFrom: {secretKeyRef: {name: db, key: url}}}]", stage: verdict.Started, reason: verdict.ReasonSecretKeyNotFound, says: []string{"db", "url"},
		cure: "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {url: value}}",
	},
	"crash":  {spec: "image: $APP_V1, args: [-exit=42]", stage: verdict.Started, reason: verdict.ReasonContainerCrashed, says: []string{"42"}},
	"memory": {spec: "image: $APP_V1, args: [-allocate=200], resources: {limits: {memory: 32Mi}}", stage: verdict.Started, reason: verdict.ReasonOutOfMemory, says: []string{"32Mi"}},
	"readiness": {
		spec:  "image: $APP_V1, args: [-ready-status=404], readinessProbe: {httpGet: {path: /readyz, port: http}, periodSeconds: 1}",
		stage: verdict.Healthy, reason: verdict.ReasonReadinessProbeFailed, says: []string{"404"},
	},
	"wrong port": {spec: "image: $APP_V1, port: 9999", stage: verdict.Healthy, reason: verdict.ReasonReadinessProbeRefused, says: []string{"9999"}},
	"loopback": {
		spec: "image: $APP_V1, args: [-bind=127.0.0.1]", stage: verdict.Healthy, reason: verdict.ReasonReadinessProbeRefused, says: []string{"loopback"},
		probed: verdict.ReasonBoundToLoopback,
	},
	"wrong port, yet ready": {spec: "image: $APP_V1, port: 9999, " + passesReadiness, stage: verdict.Served, reason: verdict.ReasonConnectionRefused, says: []string{"9999"}},
	"loopback, yet ready": {
		spec: "image: $APP_V1, args: [-bind=127.0.0.1], " + passesReadiness, stage: verdict.Served, reason: verdict.ReasonConnectionRefused, says: []string{"loopback"},
		probed: verdict.ReasonBoundToLoopback,
	},
	"500": {spec: "image: $APP_V1, args: [-status=500]", stage: verdict.Served, reason: verdict.ReasonBadStatus, says: []string{"500"}},
}

func TestEachFaultIsNamedAndRecoveredFrom(t *testing.T) {
	t.Parallel()
	for name, f := range faults {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newService(t)
			if f.quota != "" {
				s.Quota("tight", f.quota)
			}
			s.Apply(f.setUp + manifest(f.spec+", stallAfter: 2s, drainSeconds: 0"))
			s.await(fmt.Sprint("Stalled at ", f.stage, " for ", f.reason, f.says), func(ws *landfallv1.WebService) bool {
				return holding(ws) == "Stalled" && string(ws.Status.Stage) == string(f.stage) && ready(ws).Reason == string(f.reason) && containsAll(ready(ws).Message, f.says...)
			})
			s.explains(f)
			s.never("Ready", isReady)
			if f.cure != "" {
				s.Apply(f.cure)
			} else {
				s.set("image: $APP_V1")
			}
			s.serving()
			// With no drain pause, kube-proxy may still send a request to the pod that has just gone.
			s.Eventually("an answer", func() error { _, err := s.GetService("web", "/"); return err })
		})
	}
}

// explains checks the plugin. It can read logs, and so may name a sharper reason than the operator.
func (s *service) explains(f fault) {
	s.T.Helper()
	v, code := s.why()
	if code != 2 || v.Stage != f.stage || (v.Reason != f.reason && v.Reason != f.probed) || !containsAll(v.Message, f.says...) || len(v.Next) == 0 {
		s.T.Errorf("why exits with %d and says %+v", code, v)
	}
	if result := s.Plugin("wait", "webservice/web", "--timeout=10m"); result.Code != 2 {
		s.T.Errorf("wait does not stop early: %s", result)
	}
	if f.probed != "" {
		if v, _ := s.why("--probe"); v.Reason != f.probed {
			s.T.Errorf("why --probe says %+v", v)
		}
	}
}
