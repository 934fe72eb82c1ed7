package landfall

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/engine"
	podrules "github.com/landfall-dev/landfall/internal/engine/rules/pod"
	"github.com/landfall-dev/landfall/internal/engine/rules/traffic"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/verdict"
)

// commandOf returns the release command's Job and its pods, or nil.
func commandOf(q *engine.Context, ws *landfallv1.WebService, facts *Facts) (*batchv1.Job, []*corev1.Pod) {
	if facts.Release.JobName == "" {
		return nil, nil
	}
	job, _ := engine.Get[*batchv1.Job](q, ws.Namespace, facts.Release.JobName)
	if job == nil || !engine.OwnedBy(job, ws) {
		return nil, nil
	}
	return job, engine.ChildrenOf(job, engine.ListOptional[*corev1.Pod](q, engine.QueryBySelector(job.Namespace, job.Spec.Selector)))
}

func onCommand(q *engine.Context, ws *landfallv1.WebService, facts *Facts) *engine.Finding {
	waiting := func(text string) *engine.Finding {
		return engine.NewFinding(verdict.Applied, verdict.ReasonReleaseCommandRunning, "%s", text).Is(engine.Underway)
	}
	job, pods := commandOf(q, ws, facts)
	if job == nil {
		return waiting("Waiting for the release command to begin").Advise(checkOperator(q))
	}
	follow := verdict.Step{Text: "Follow its log.", Command: q.Kubectl(job.Namespace, "logs", "--follow", snapshot.RefOf(job).String())}
	if job.Spec.Template.Annotations[landfallv1.AnnotationRevision] != facts.Release.Revision {
		return waiting("Waiting for an earlier revision's release command to end, since two never run at once").
			Advise(follow, engine.NewStep("If it hangs, and is safe to interrupt, delete Job %s", job.Name))
	}
	f := podrules.WorstPod(q, engine.Filter(pods, func(pod *corev1.Pod) bool { return pod.Status.Phase == corev1.PodPending }))
	if len(pods) == 0 {
		f = q.Assess(job).Finding
	}
	if f.IsFault() {
		f.Message += " This is the release command's pod; no pod of the new revision starts before it has succeeded."
		return f
	}
	return waiting("The release command must succeed before the new revision's pods start").Advise(follow)
}

// onCanary judges a release at a canary step. The assessment is that of the canary's Deployment.
func onCanary(q *engine.Context, ws *landfallv1.WebService, facts *Facts, a *engine.Assessment) *engine.Finding {
	canary, steps := facts.Release.Canary, ws.Spec.EffectiveRollout().Canary
	share := fmt.Sprintf("At canary step %d of %d, the new revision gets %d%% of the requests.", canary.Step, len(steps), canary.Percent)
	f := a.Finding
	if !f.IsFault() && failsAtPod(canary.Probe) && a.Template != nil {
		f = recordedFailure(q, ws, canary.Probe, a)
	}
	if f.IsFault() {
		f.Message += " This is a canary's pod. " + share
		return f
	}
	if canary.PausedAt == nil || canary.Step < 1 || int(canary.Step) > len(steps) {
		if f := unacceptedRoute(q, ws); f != nil {
			f.Message += " " + share + " The step's pause begins once its share is in effect."
			return f
		}
		return engine.NewFinding(verdict.Healthy, verdict.ReasonCanary, "%s It waits for the step's pods to answer, and for their share to take effect", share).Is(engine.Underway)
	}
	promote := q.KubectlStep("To go on, promote it", "landfall promote", ws)
	if length, timed := steps[canary.Step-1].Duration(); timed {
		return engine.NewFinding(verdict.Served, verdict.ReasonCanary, "%s It pauses there for %s", share, length).From(canary.PausedAt.Time).Is(engine.Underway).Advise(promote)
	}
	return engine.NewFinding(verdict.Served, verdict.ReasonAwaitingPromotion, "%s It waits to be promoted", share).From(canary.PausedAt.Time).Is(engine.Underway).
		Advise(promote, engine.NewStep("Or set the annotation %s to %s/%d where the manifest is kept. To abort, revert the spec", landfallv1.AnnotationPromote, facts.Release.Revision, canary.Step))
}

// unacceptedRoute returns why the HTTPRoute's weights are not in effect, or nil.
func unacceptedRoute(q *engine.Context, ws *landfallv1.WebService) *engine.Finding {
	if !ws.Spec.UsesHTTPRoute() {
		return nil
	}
	return routeOf(q, ws, func(route *gatewayv1.HTTPRoute) *engine.Finding {
		if traffic.IsAccepted(route) {
			return nil
		}
		return traffic.RouteHTTP(q, route, "")
	})
}

// asideOf judges the Deployment of the canary or else of the trial. The assessment is empty if there is none.
func asideOf(q *engine.Context, ws *landfallv1.WebService, facts *Facts) engine.Assessment {
	name := engine.IfElse(facts.Release.Step == landfallv1.StepCanary, facts.Release.Canary.Name, facts.Release.Trial)
	if name == "" {
		return engine.Assessment{}
	}
	d, _ := engine.Get[*appsv1.Deployment](q, ws.Namespace, name)
	if d == nil || !engine.OwnedBy(d, ws) {
		return engine.Assessment{}
	}
	return rolloutOf(q, d)
}
