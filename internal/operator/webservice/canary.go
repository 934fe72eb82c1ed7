package webservice

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/check/probe"
	"github.com/landfall-dev/landfall/internal/engine"
	"github.com/landfall-dev/landfall/internal/engine/rules/traffic"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/operator/apply"
	"github.com/landfall-dev/landfall/internal/operator/children"
	"github.com/landfall-dev/landfall/internal/operator/rollout"
	"github.com/landfall-dev/landfall/internal/render"
)

func (s *scope) canaryName(c *course) string { return render.CanaryName(s.ws, c.TrialID(c.Desired)) }

// canaryDeployments returns the cached ones that are ours, of any revision.
func (s *scope) canaryDeployments() []*appsv1.Deployment {
	return slices.DeleteFunc(children.ControlledBy[*appsv1.Deployment](s.related, s.ws), func(d *appsv1.Deployment) bool { return !isCanary(d) })
}

// canaryPods returns those of every canary, also of one whose Deployment has gone.
func (s *scope) canaryPods() []*corev1.Pod {
	return engine.Filter(children.OfType[*corev1.Pod](s.related), func(pod *corev1.Pod) bool { return render.IsCanary(pod) })
}

// isCanary reports whether o is a canary's Deployment or Service. The label alone may come from spec.labels.
func isCanary(o client.Object) bool { return o.GetLabels()[landfallv1.LabelCanary] == o.GetName() }

// watchCanary probes and judges the pods of the desired revision's canary.
func (s *scope) watchCanary(ctx context.Context, c *course) error {
	var d *appsv1.Deployment
	if len(c.Policy.Canary) > 0 && c.deployment != nil && c.Desired != c.Good && (c.Main.Revision != c.Desired && !c.Failed() || len(s.canaryDeployments()) > 0) {
		found, err := get(ctx, s, &appsv1.Deployment{ObjectMeta: s.named(s.canaryName(c))})
		if d = ownedOrOrphaned(s.ws, found); err != nil {
			return err
		}
	}
	if d == nil || d.DeletionTimestamp != nil {
		s.forgetProbes(s.request.NamespacedName, roleCanary)
		return nil
	}
	inputs := probe.Inputs{WebService: s.ws, Revision: c.Desired, Pods: s.related.PodsOf(d), Trial: time.Nanosecond}
	probed := s.probe(ctx, roleCanary, inputs, func(t *probe.Target) { t.Closely, t.RejectNotFound = true, c.rejectNotFound })
	pods := s.judgePods(ctx, c, roleCanary, d, probed)
	c.requeue.join(probed.requeue, pods.requeue)
	c.canaryProbe, c.Canary = probed.own, rollout.Canary{
		Pods: rollout.Pods{Exists: true, Fault: pods.fault, Answer: probed.answers(pods.ready)},
		Mark: render.CanaryMarkOf(d), Some: pods.ready > 0, Faltering: pods.restarted || probed.signs.Faltering,
	}
	c.Canary.Full = pods.ready >= int(ptr.Deref(d.Spec.Replicas, 1))
	if !s.ws.Spec.UsesHTTPRoute() {
		c.Canary.InEffect = c.isPast(pods.readySince.Add(spread))
		return nil
	}
	service, err := get(ctx, s, &corev1.Service{ObjectMeta: s.named(d.Name)})
	c.Canary.Full = c.Canary.Full && c.isPast(pods.readySince.Add(spread/2)) && service != nil && s.hasEndpoints(service, s.ws.Spec.AppPortName())
	weight, known := s.weightInEffect(c)
	c.Canary.InEffect = known && weight == c.Policy.Canary[min(c.Canary.Mark.Step, len(c.Policy.Canary)-1)].Percent
	return err
}

// isPast reports whether a time has come, and otherwise asks for a reconcile then.
func (c *course) isPast(t time.Time) bool {
	left := t.Sub(c.Now)
	if left > 0 {
		c.requeue.within(left)
	}
	return left <= 0
}

// weightInEffect returns the canary's weight in the route, and whether proxies can be taken to apply it.
func (s *scope) weightInEffect(c *course) (weight int32, known bool) {
	for _, route := range children.OfType[*gatewayv1.HTTPRoute](s.ownRoutes()) {
		if route.Name == s.ws.RouteName() && traffic.IsAccepted(route) {
			return render.WeightIn(route, s.canaryName(c)), c.isPast(s.now.Add(s.routeSpreading(route)))
		}
	}
	return 0, false
}

// canary returns the canary's objects that should exist, and gives it its weight in the rendered route.
func (s *scope) canary(want desired) []snapshot.Object {
	plan := want.plan.Canary
	if plan == nil || want.deployment == nil {
		return nil
	}
	if route := first[*gatewayv1.HTTPRoute](want.objects); route != nil && plan.Weight > 0 {
		render.Split(route, s.canaryName(want.course), plan.Weight)
	}
	return render.Canary(s.ws, render.CanaryInputs{
		ID: want.TrialID(want.Desired), Template: want.template, Mark: plan.Mark, Percent: plan.Percent,
		Serving: ptr.Deref(want.deployment.Spec.Replicas, 1), PortName: want.run.marks.Interface.On(s.ws).Spec.AppPortName(),
	})
}

// planCanary returns the steps that delete the canaries which no route leads to any more, and those that write the wanted one.
func (s *scope) planCanary(ctx context.Context, wanted []snapshot.Object) (over, written []apply.Step, next requeue, err error) {
	if len(wanted) > 0 {
		if written, err = s.children.Plan(ctx, wanted); err != nil && !errors.Is(err, apply.ErrLeaving) {
			return nil, nil, next, err
		}
	}
	canaries := slices.DeleteFunc(s.related.Rendered(), func(o client.Object) bool { return !isCanary(o) })
	over = slices.DeleteFunc(s.children.Prune(canaries, desired{objects: wanted}.refs()), func(step apply.Step) bool {
		var left time.Duration
		for _, route := range children.OfType[*gatewayv1.HTTPRoute](s.ownRoutes()) {
			left = max(left, engine.IfElse(render.WeightIn(route, step.Child.Name) > 0, spread, s.routeSpreading(route)))
		}
		next.join(requeue{left})
		return left > 0
	})
	return over, written, next, nil
}

// shareOf returns the percentage of requests that a canary is given now. The serving Deployment may be nil.
func (s *scope) shareOf(canary, serving *appsv1.Deployment) (percent int32) {
	if s.ws.Spec.UsesHTTPRoute() {
		for _, route := range children.OfType[*gatewayv1.HTTPRoute](s.ownRoutes()) {
			percent = max(percent, render.WeightIn(route, canary.Name))
		}
		return percent
	}
	ready := func(d *appsv1.Deployment) int32 {
		return engine.Count(engine.Filter(engine.Filter(s.related.PodsOf(d), engine.IsLive), engine.IsReady))
	}
	own, all := ready(canary), ready(canary)
	if serving != nil {
		all += ready(serving)
	}
	return int32(math.Ceil(100 * float64(own) / float64(max(all, 1))))
}

// canaryStatus returns how the wanted canary stands.
func (s *scope) canaryStatus(c *course) landfallv1.CanaryStatus {
	plan := c.plan.Canary
	if plan == nil {
		return landfallv1.CanaryStatus{}
	}
	status := landfallv1.CanaryStatus{Name: s.canaryName(c), Step: int32(min(plan.Mark.Step+1, len(c.Policy.Canary))), PausedAt: plan.Mark.PausedAt, Probe: c.canaryProbe}
	if s.ws.Spec.UsesHTTPRoute() {
		if weight, known := s.weightInEffect(c); known {
			status.Percent = weight
		} else if last := &s.memory.status.Release.Canary; last.Name == status.Name {
			status.Percent = last.Percent
		}
		return status
	}
	for _, d := range s.canaryDeployments() {
		if d.Name == status.Name {
			status.Percent = s.shareOf(d, c.deployment)
		}
	}
	return status
}
