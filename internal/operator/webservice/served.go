package webservice

import (
	"cmp"
	"context"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/check/probe"
	"github.com/landfall-dev/landfall/internal/engine"
	"github.com/landfall-dev/landfall/internal/operator/children"
	"github.com/landfall-dev/landfall/internal/render"
)

// role is what a Deployment is for. Each has a probe of its own.
type role int

const (
	roleMain role = iota
	roleTrial
	roleControl
	roleCanary
	roles
)

// probeSuffixes tell the roles apart in the probe's keys. No name has a slash.
var probeSuffixes = [roles]string{roleTrial: "/trial", roleControl: "/control", roleCanary: "/canary"}

func (r role) key(ws types.NamespacedName) types.NamespacedName {
	return types.NamespacedName{Namespace: ws.Namespace, Name: ws.Name + probeSuffixes[r]}
}

// readiness is the condition that says that a pod can be asked. A trial's pod is kept from being ready.
func (r role) readiness() corev1.PodConditionType {
	return engine.IfElse(r == roleMain || r == roleCanary, corev1.PodReady, corev1.ContainersReady)
}

func (r *reconciler) forgetProbes(ws types.NamespacedName, which ...role) {
	for _, role := range which {
		r.prober.Forget(role.key(ws))
	}
}

// probeResult is what the probe has found so far. It is zero if there is no check.
type probeResult struct {
	// own is the result of this process's requests.
	own   landfallv1.ProbeStatus
	signs probe.Signs
	// silent is true while no pod has a result.
	silent bool
	// reported is the result for status, which may be an earlier leader's.
	reported landfallv1.ProbeStatus
	target   probe.Target
	requeue  requeue
}

// unchecked reports whether the pods' readiness is all there is to go on.
func (p *probeResult) unchecked() bool {
	return p.own.Result == "" || p.own.Result == landfallv1.ProbeCouldNotCheck && p.own.Leg == landfallv1.LegPod
}

// answers reports whether there are ready pods, and each passes the check or cannot be checked.
func (p *probeResult) answers(ready int) bool {
	return ready > 0 && (p.unchecked() || p.own.Result != landfallv1.ProbeFailed && int(p.own.PodsAnswered) >= ready)
}

// front is what leads to the pods. The Service is nil unless it is ours.
type front struct {
	service *corev1.Service
	routes  probe.Routes
}

func (s *scope) front(ctx context.Context) (front, error) {
	service, serviceErr := get(ctx, s, &corev1.Service{ObjectMeta: s.named(s.ws.ServiceName())})
	routes, routesErr := s.routes(ctx)
	return front{owned(s.ws, service), routes}, cmp.Or(serviceErr, routesErr)
}

// probeMain probes the revision that our Deployment has, and the way to it. The Deployment may be nil.
func (s *scope) probeMain(ctx context.Context, c *course, d *appsv1.Deployment, front front) probeResult {
	if s.ws.DeletionTimestamp != nil {
		s.forgetProbes(s.request.NamespacedName, roleMain, roleTrial, roleControl, roleCanary)
		return probeResult{}
	}
	if d == nil { // A trial may run beside a Deployment that is yet to be adopted.
		s.forgetProbes(s.request.NamespacedName, roleMain)
		return probeResult{}
	}
	revision, marks := render.RevisionOf(&d.Spec.Template), s.marksOf(d, c.Desired)
	inputs := probe.Inputs{WebService: marks.Interface.On(s.ws), Revision: revision, Pods: s.related.PodsOf(d), Canaries: s.canaryPods(), Service: front.service, Routes: front.routes}
	if front.service != nil {
		inputs.Slices = children.ControlledBy[*discoveryv1.EndpointSlice](s.related, front.service)
	}
	var recorded landfallv1.ProbeStatus
	if last := s.memory.status; last.ObservedGeneration == s.ws.Generation && last.Revision == revision {
		recorded = last.Probe
	}
	probed := s.probe(ctx, roleMain, inputs, func(t *probe.Target) {
		t.ConnectGrace = engine.DefaultStallAfter
		if s.ws.Spec.StallAfter != nil {
			t.ConnectGrace = s.ws.Spec.StallAfter.Duration
		}
		t.KnownRoute = s.memory.status.Route
		t.Closely, t.RejectNotFound = c.closely(revision), marks.RejectNotFound
	})
	probed.reported = carryOver(probed.own, recorded, probed.signs.Fresh, probed.target)
	return probed
}

// probe tells the pool what to request, and returns its result so far.
func (s *scope) probe(ctx context.Context, r role, inputs probe.Inputs, adjust func(*probe.Target)) probeResult {
	key := r.key(s.request.NamespacedName)
	if inputs.WebService.Spec.EffectiveCheck().Type == landfallv1.CheckNone {
		s.prober.Forget(key)
		return probeResult{}
	}
	target := probe.NewTarget(inputs, s.Routes)
	adjust(&target)
	result, signs := s.prober.Watch(key, target)
	own, next := s.excuse(ctx, result, signs, inputs.Pods, target)
	if s.memory.excused[r] && own.Result == landfallv1.ProbeFailed {
		// What blocked the requests has just gone. The failures so far were its doing, and say nothing about the app.
		s.prober.Forget(key)
		result, signs = s.prober.Watch(key, target)
		own = result
	}
	if s.memory.excused[r] = result.Result == landfallv1.ProbeFailed && own.Result == landfallv1.ProbeCouldNotCheck; s.memory.excused[r] {
		signs.Faltering, signs.Relapsed = false, false
	}
	silent := result.Result == landfallv1.ProbePending && result.PodsAnswered == 0
	return probeResult{own: own, signs: signs, silent: silent, target: target, requeue: next}
}

// carryOver keeps a new leader from flipping conditions before its own requests have a result.
func carryOver(own, recorded landfallv1.ProbeStatus, fresh bool, target probe.Target) landfallv1.ProbeStatus {
	pods := 0
	for _, point := range target.Points {
		if point.Leg == landfallv1.LegPod {
			pods++
		}
	}
	covers := recorded.Result != landfallv1.ProbeAnswered || (target.Complete && int(recorded.PodsAnswered) >= pods)
	if fresh && recorded.Result != "" && recorded.Result != landfallv1.ProbePending && pods > 0 && covers {
		return recorded
	}
	if own.Result == landfallv1.ProbeFailed && recorded.Result == landfallv1.ProbeFailed && recorded.Since.Before(own.Since) {
		own.Since = recorded.Since
	}
	return own
}

// routeStatus returns what status should say of the route, given what it said.
func (s *scope) routeStatus(last landfallv1.RouteStatus, probed *probeResult) landfallv1.RouteStatus {
	switch now := probed.signs.Route; {
	case len(s.ws.Spec.Expose.Hosts) == 0 || now.Address != "" && now.Reach == "":
		return landfallv1.RouteStatus{}
	case now.Address == "":
		return last
	default:
		return now
	}
}
