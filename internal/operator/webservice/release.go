package webservice

import (
	"context"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/evidence/redact"
	"github.com/landfall-dev/landfall/internal/operator/apply"
	"github.com/landfall-dev/landfall/internal/operator/configwatch"
	"github.com/landfall-dev/landfall/internal/operator/history"
	"github.com/landfall-dev/landfall/internal/operator/rollout"
	"github.com/landfall-dev/landfall/internal/operator/status"
	"github.com/landfall-dev/landfall/internal/render"
)

const (
	// maxRecords bounds how often one reconcile changes the failure on record. One change can lead to another.
	maxRecords = 3
	// maxChangedConfig is the limit on status.release.changedConfig.
	maxChangedConfig = 8
)

// course is a release as it stands, and what is to be done about it. It is zero if the spec cannot be used.
type course struct {
	rollout.Release
	plan rollout.Plan
	// template is the pods that the spec asks for.
	template *corev1.PodTemplateSpec
	// good is nil if no revision is good yet, or if the release is settled.
	good *history.Good
	// deployment is the existing one. It is nil unless it is ours, or about to be taken back.
	deployment *appsv1.Deployment
	// rejectNotFound is true if the desired revision must not answer the check with 404.
	rejectNotFound bool
	trialProbe     landfallv1.ProbeStatus
	canaryProbe    landfallv1.ProbeStatus
	command        command
	changedConfig  []string
	// recorded is true if a change to the failure on record was tried, and recordErr is how that went.
	recorded  bool
	recordErr error
	requeue   requeue
}

// steer finds out how the release stands and decides what comes next. A failure is
// recorded before it is acted on, so that a crash cannot make the operator forget it. The Deployment may be nil.
func (s *scope) steer(ctx context.Context, template *corev1.PodTemplateSpec, existing *appsv1.Deployment) (course, error) {
	if err := s.openEntry(ctx, template, ownedOrOrphaned(s.ws, existing)); err != nil {
		return course{}, err
	}
	for records := 0; ; records++ {
		c, err := s.survey(ctx, template, existing)
		if err != nil {
			return course{}, err
		}
		c.plan, c.recorded = rollout.Decide(&c.Release), records > 0
		if at := c.plan.RecheckAt; !at.IsZero() {
			c.requeue.within(at.Sub(s.now))
		}
		if c.plan.Record == nil || records == maxRecords {
			return c, nil
		}
		if c.recordErr = s.recordFailure(ctx, &c); c.recordErr != nil {
			c.recorded = true
			return c, nil //nolint:nilerr // The course carries the error, so that the pass still reports its status.
		}
	}
}

func (s *scope) recordFailure(ctx context.Context, c *course) error {
	failure := *c.plan.Record
	isNew := failure.FailedRevision != "" && !c.Failed()
	if isNew || failure.Message != c.Failure.Message {
		var values redact.Values
		values.Learn(s.ws)
		failure.Message = status.Clip(values.Text(failure.Message))
	}
	if isNew {
		failure.Brief = c.Obstacle == "" && s.budgetCountsTrials(ctx, c.template)
	}
	return s.history.SetFailure(ctx, s.ws, &s.memory.record, failure)
}

// survey describes the release to [rollout.Decide]. For a service that is settled it sends no request and judges no pod.
func (s *scope) survey(ctx context.Context, template *corev1.PodTemplateSpec, existing *appsv1.Deployment) (c course, err error) {
	record := &s.memory.record
	c = course{template: template, deployment: ownedOrOrphaned(s.ws, existing), Release: rollout.Release{
		Now: s.now, Desired: render.RevisionOf(template), Policy: rollout.PolicyOf(s.ws), Good: record.GoodRevision(), Failure: record.Failure,
	}}
	c.Main = s.outline(existing, c.deployment != nil)
	if c.deployment != nil {
		marks := s.marksOf(c.deployment, c.Desired)
		c.Main.TrialSkipped, c.Main.Halted, c.rejectNotFound = marks.TrialSkipped, marks.Halted, marks.RejectNotFound
	}
	if err := s.watchCommand(ctx, &c); err != nil {
		return c, err
	}
	if c.Proven = s.entry(c.Desired).proven; c.Settled() {
		s.forgetRelease()
		return c, nil
	}
	c.good = record.Good(&s.ws.Spec)
	c.compareWithEarlier()
	if c.deployment != nil {
		serving, err := s.watchMain(ctx, &c)
		if err != nil {
			return c, err
		}
		c.rejectNotFound = s.rejectsNotFound(&c, serving)
	}
	if existing != nil && c.Desired != c.Good && (c.Main.Revision != c.Desired || c.Good != "" && c.Main.TrialSkipped == landfallv1.SkipNothingServes) {
		if c.Obstacle, err = s.obstacle(ctx, template); err != nil {
			return c, err
		}
	}
	s.watchTrials(ctx, &c)
	c.Crash = s.lateCrash(ctx, &c)
	err = s.watchCanary(ctx, &c)
	return c, err
}

// compareWithEarlier notes how the desired revision differs from the good one or, without that, from the one that runs.
func (c *course) compareWithEarlier() {
	var earlier *corev1.PodTemplateSpec
	switch {
	case c.Desired == c.Good:
		return
	case c.good != nil:
		earlier = c.good.Template
		c.OnlyConfig, c.Placement = render.SameButForConfig(earlier, c.template), !rollout.PlacedAlike(&earlier.Spec, &c.template.Spec)
	case c.deployment != nil:
		earlier = &c.deployment.Spec.Template
	default:
		return
	}
	changed := configwatch.Changed(earlier, c.template)
	c.changedConfig = slices.Clip(changed[:min(len(changed), maxChangedConfig)])
}

// marksOf returns our Deployment's marks. While it runs the desired revision, the spec says how that is reached and checked.
func (s *scope) marksOf(d *appsv1.Deployment, desired string) render.Marks {
	marks := render.MarksOf(d, &s.ws.Spec)
	if render.RevisionOf(&d.Spec.Template) == desired {
		asked := render.InterfaceOf(&s.ws.Spec)
		marks.RejectNotFound = marks.RejectNotFound && asksAlike(marks.Interface, asked)
		marks.Interface = asked
	}
	return marks
}

// rejectsNotFound reports whether a 404 from the desired revision is a failure, since the one before it has the page.
func (s *scope) rejectsNotFound(c *course, serving probeResult) bool {
	marks := s.marksOf(c.deployment, c.Desired)
	if c.Main.Revision == c.Desired {
		return marks.RejectNotFound
	}
	// A revision that fails by a 404 passes the demand on to its fix.
	found := serving.signs.Found || marks.RejectNotFound && serving.own.PodsAnswered == 0
	return found && asksAlike(marks.Interface, render.InterfaceOf(&s.ws.Spec))
}

// asksAlike reports whether two checks request the same page, and the later one leaves it open which statuses are right.
func asksAlike(earlier, later render.Interface) bool {
	a, b := (&landfallv1.WebServiceSpec{Check: earlier.Check}).EffectiveCheck(), (&landfallv1.WebServiceSpec{Check: later.Check}).EffectiveCheck()
	return a.Path == b.Path && len(b.Statuses) == 0
}

// running is the revision that the Deployment should have.
type running struct {
	// template is nil if it cannot be told what we applied. The Deployment is then left as it is.
	template *corev1.PodTemplateSpec
	marks    render.Marks
}

func (s *scope) running(c *course) running {
	var run running
	switch {
	case c.plan.Run == c.Desired:
		run = running{c.template, render.Marks{Interface: render.InterfaceOf(&s.ws.Spec), RejectNotFound: c.rejectNotFound}}
	case c.deployment == nil && (c.Main.Exists || c.plan.Run == ""):
		run.marks.Interface = render.InterfaceOf(&s.ws.Spec)
	case c.good != nil && c.plan.Run == c.Good:
		run = running{c.good.Template, render.Marks{Interface: c.good.Interface}}
		if c.Main.Revision == c.Good {
			run.marks.RejectNotFound = s.marksOf(c.deployment, c.Desired).RejectNotFound
		}
	default:
		run = running{apply.AppliedTemplate(s.ws, c.deployment), s.marksOf(c.deployment, c.Desired)}
	}
	run.marks.Halted, run.marks.TrialSkipped = c.plan.Halt, c.plan.TrialSkipped
	if c.plan.Run == c.Good && c.Main.Revision == c.Good {
		run.marks.TrialSkipped = c.Main.TrialSkipped // Dropping it would cost a write.
	}
	return run
}

// forgetRelease frees what is needed only until a release is settled.
func (s *scope) forgetRelease() {
	if s.memory.release != nil {
		s.memory.release = nil
		s.forgetProbes(s.request.NamespacedName, roleTrial, roleControl, roleCanary)
	}
}

// releaseMemory is what the reconciles of one release share.
type releaseMemory struct {
	pods [roles]podMemory
	// inspected is the revision for which the cluster was searched for obstacles to a trial, and surroundings is what was found.
	inspected    string
	surroundings surroundings
}

func (s *scope) releaseMemory() *releaseMemory {
	if s.memory.release == nil {
		s.memory.release = &releaseMemory{}
	}
	return s.memory.release
}
