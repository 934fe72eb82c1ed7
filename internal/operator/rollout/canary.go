package rollout

import (
	"strconv"
	"strings"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/render"
)

// Canary is how the desired revision's canary stands.
type Canary struct {
	Pods
	Mark render.CanaryMark
	// Some is true if any of its pods is ready, and Full if all that its step needs are, and proxies have had time to learn of them.
	Some, Full bool
	// InEffect is true once proxies have also had time to give them the step's share.
	InEffect bool
	// Faltering is true if a pod has restarted, or fails the check however briefly.
	Faltering bool
}

func (c *Canary) sound() bool { return c.Answer && !c.Faltering && !c.Fault.OfPods() }

// takesShareOf reports whether the pods for a step are there, and answer.
func (c *Canary) takesShareOf(step int) bool { return c.Mark.Step == step && c.Full && c.sound() }

// CanaryPlan is the canary that should exist.
type CanaryPlan struct {
	Mark render.CanaryMark
	// Percent is the share that its pods must be able to take, and Weight the one that the route should give them now.
	Percent, Weight int32
}

// canaryAt plans the canary at a mark. Until a step's pods are there, the share of the step before holds.
func (r *Release) canaryAt(mark render.CanaryMark) *CanaryPlan {
	steps := r.Policy.Canary
	plan := &CanaryPlan{Mark: mark, Percent: steps[min(mark.Step, len(steps)-1)].Percent}
	switch {
	case r.Canary.Faltering || !r.Canary.Some:
		plan.Mark.PausedAt = nil
	case mark.PausedAt != nil || r.Canary.takesShareOf(mark.Step):
		plan.Weight = plan.Percent
	case mark.Step > 0:
		plan.Weight = steps[min(mark.Step, len(steps))-1].Percent
	}
	return plan
}

// keepCanary plans the canary as it is, or returns nil if there is none.
func (r *Release) keepCanary() *CanaryPlan {
	if !r.Canary.Exists {
		return nil
	}
	return r.canaryAt(r.Canary.Mark)
}

// throughCanary takes the canary through its steps, and returns the roll once it is past the last. The plan is the one for the serving pods meanwhile.
func (r *Release) throughCanary(p, roll Plan) Plan {
	c, steps, mark := &r.Canary, r.Policy.Canary, r.Canary.Mark
	p.Step, p.Trial = landfallv1.StepCanary, roll.Trial
	switch {
	case c.failed():
		p.Record = r.failure(landfallv1.StepCanary, c.Fault)
		return p
	case !c.sound() || mark.Step >= len(steps):
	case mark.PausedAt == nil && c.Full && (c.InEffect || r.promoted(mark.Step)):
		mark.PausedAt = wholeSeconds(r.Now)
	case mark.PausedAt != nil && r.pauseIsOver(mark):
		mark = render.CanaryMark{Step: mark.Step + 1}
	}
	p.Canary = r.canaryAt(mark)
	if mark.Step >= len(steps) && !c.Faltering {
		roll.Canary = p.Canary
		return roll
	}
	if at := p.Canary.Mark.PausedAt; at != nil {
		length, _ := steps[mark.Step].Duration()
		p.recheck(r.Now, at.Add(length))
	}
	return p
}

func (r *Release) pauseIsOver(mark render.CanaryMark) bool {
	length, timed := r.Policy.Canary[mark.Step].Duration()
	return r.promoted(mark.Step) || timed && !r.Now.Before(mark.PausedAt.Add(length))
}

// promoted reports whether the annotation names this revision, with no step or with one that is not before this.
func (r *Release) promoted(step int) bool {
	revision, through, limited := strings.Cut(r.Policy.Promoted, "/")
	last, _ := strconv.Atoi(through) // What is no number promotes no step.
	return revision == r.Desired && (!limited || step < last)
}
