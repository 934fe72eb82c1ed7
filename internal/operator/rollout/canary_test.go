package rollout_test

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/operator/rollout"
	"github.com/landfall-dev/landfall/internal/render"
	"github.com/landfall-dev/landfall/internal/verdict"
)

func steps(r *rollout.Release) {
	r.Policy.Canary = []landfallv1.CanaryStep{{Percent: 10, Pause: "1m"}, {Percent: 50, Pause: "UntilPromoted"}}
}

// at has the canary answer at a step, from 0.
func at(step int) edit {
	return func(r *rollout.Release) {
		r.Canary = rollout.Canary{Pods: passing, Mark: render.CanaryMark{Step: step}, Some: true, Full: true}
	}
}

func paused(r *rollout.Release)  { r.Canary.Mark.PausedAt = new(metav1.NewTime(now)) }
func growing(r *rollout.Release) { r.Canary.Full = false }
func due(r *rollout.Release)     { r.CommandDue = true }
func promoted(value string) edit { return func(r *rollout.Release) { r.Policy.Promoted = value } }

func TestAPauseBeginsOnlyOnceItsShareIsInEffect(t *testing.T) {
	inEffect := func(r *rollout.Release) { r.Canary.InEffect = true }
	for name, c := range map[string]struct {
		edits  []edit
		paused bool
	}{
		"the weight is only being written": {[]edit{at(0)}, false},
		"however long that takes":          {[]edit{at(0), after(time.Hour)}, false},
		"proxies have it":                  {[]edit{at(0), inEffect}, true},
		"but its pods are too few":         {[]edit{at(0), inEffect, growing}, false},
		"a promoted step does not wait":    {[]edit{at(0), promoted("new")}, true},
	} {
		mark := rollout.Decide(release(append([]edit{steps}, c.edits...)...)).Canary.Mark
		if mark.Step != 0 || (mark.PausedAt != nil) != c.paused {
			t.Errorf("%s: got %+v", name, mark)
		}
	}
}

func TestTheCourseOfACommandAndACanary(t *testing.T) {
	crashes := func(r *rollout.Release) { r.Canary.Pods = failing(verdict.ReasonContainerCrashed) }
	commandFails := func(r *rollout.Release) { r.CommandFault.Reason = verdict.ReasonReleaseCommandFailed }
	first := func(r *rollout.Release) { r.Good, r.Main = "", rollout.Main{Down: true} }
	for name, c := range map[string]struct {
		edits []edit
		want  string
	}{
		"the command comes first":           {[]edit{due}, "Command good"},
		"even before the first pods":        {[]edit{first, due}, "Command"},
		"and in an outage":                  {[]edit{down, due}, "Command good"},
		"its failure stops the release":     {[]edit{due, commandFails}, "Stopped good +failed"},
		"also the first":                    {[]edit{first, due, commandFails}, "Stopped +failed"},
		"an undo to a good one just rolls":  {[]edit{func(r *rollout.Release) { r.Proven = true }}, "Roll new Undo"},
		"the trial precedes the canary":     {nil, "Trial good +trial"},
		"which starts with no share":        {[]edit{trial(passing)}, "Canary good +trial, pods for 10, weight 0"},
		"also with no trial":                {[]edit{func(r *rollout.Release) { r.Obstacle = landfallv1.SkipTurnedOff }}, "Canary good, pods for 10, weight 0"},
		"an adoption has none":              {[]edit{trial(passing), func(r *rollout.Release) { r.Good, r.Main.Revision = "", "" }}, "Roll new +trial"},
		"a fix goes straight out":           {[]edit{down}, "Roll new NothingServes"},
		"the share waits for its pods":      {[]edit{at(0), growing}, "Canary good, pods for 10, weight 0"},
		"and then is given":                 {[]edit{at(0)}, "Canary good, pods for 10, weight 10"},
		"for the length of the pause":       {[]edit{at(0), paused, after(59 * time.Second)}, "Canary good, pods for 10, weight 10"},
		"the next share has its pods first": {[]edit{at(0), paused, after(time.Minute)}, "Canary good, pods for 50, weight 10"},
		"no time is a promotion":            {[]edit{at(1), paused, after(time.Hour)}, "Canary good, pods for 50, weight 50"},
		"nor is another revision's":         {[]edit{at(1), paused, promoted("old")}, "Canary good, pods for 50, weight 50"},
		"nor an earlier step's":             {[]edit{at(1), paused, promoted("new/1")}, "Canary good, pods for 50, weight 50"},
		"its own is":                        {[]edit{at(1), paused, promoted("new/2")}, "Roll new, pods for 50, weight 50"},
		"and so is that of all steps":       {[]edit{at(1), paused, promoted("new")}, "Roll new, pods for 50, weight 50"},
		"a faltering one loses its share":   {[]edit{at(1), paused, promoted("new"), func(r *rollout.Release) { r.Canary.Faltering = true }}, "Canary good, pods for 50, weight 0"},
		"a failing one is stopped":          {[]edit{at(0), paused, crashes}, "Stopped good +control +failed"},
		"a new leader keeps the share":      {[]edit{at(1), paused, func(r *rollout.Release) { r.Main.Unheard = true }}, "Canary good, pods for 50, weight 50"},
		"it stays through the roll":         {[]edit{at(2), rolling}, "Roll new, pods for 50, weight 50"},
		"and no longer":                     {[]edit{at(2), soaking}, "Soak new"},
	} {
		r := release(append([]edit{steps}, c.edits...)...)
		got := describe(r)
		if canary := rollout.Decide(r).Canary; canary != nil {
			got += fmt.Sprintf(", pods for %d, weight %d", canary.Percent, canary.Weight)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
