package gate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/landfall-dev/landfall/internal/collect/live"
	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/kinds"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

const (
	// gatherChanges lets a burst of changes arrive before they are judged.
	gatherChanges = 50 * time.Millisecond
	// confirmAfter gives controllers a moment to catch up before a failure is checked.
	confirmAfter = 500 * time.Millisecond
	// pulse is the longest between two looks, and the shortest between two checks with fresh reads.
	pulse = time.Second
)

// Waiter runs a gate against a cluster.
type Waiter struct {
	Cluster *live.Cluster
	Targets []Target
	Images  []string
	Options diagnose.Options
	Settle  time.Duration
	// Timeout is how long the targets have to become good. Settling may go on past it.
	Timeout time.Duration
	// OnReading is called after each look at the cluster.
	OnReading func(Reading)
	// OnTrouble is called when the cluster cannot be read. The wait goes on.
	OnTrouble func(error)
}

// troubleError is a failure to read that may pass.
type troubleError struct{ error }

// Wait watches until the gate passes or fails, or time is up. It decides only when fresh reads
// agree with the watches: those run out of step, but only they show how a Job ended that has gone since.
func (w *Waiter) Wait(ctx context.Context) (Reading, error) {
	gate := New(w.Targets, w.Images, w.Settle)
	mirror := w.Cluster.Mirror()
	defer mirror.Close()
	deadline := time.Now().Add(w.Timeout)
	for {
		reading, err := w.look(ctx, gate, mirror, mirror.Session(), true)
		late := time.Now().After(deadline.Add(w.Settle+pulse)) || time.Now().After(deadline) && (err != nil || reading.Outcome != Settling)
		decided := err == nil && (reading.Outcome == Passed || reading.Outcome == Failed)
		if reading.Outcome == Failed {
			sleep(ctx, confirmAfter, nil)
		}
		if decided || late {
			watched := reading.Outcome
			reading, err = w.look(ctx, gate, mirror, w.Cluster.Session(), false)
			if err == nil && (reading.Outcome == Passed || reading.Outcome == Failed) && (reading.Outcome == watched || late) {
				return reading, nil
			} else if late {
				return gate.Unsettled(w.Cluster.Now(), reading), err
			}
			sleep(ctx, pulse, nil)
		}
		if trouble, ok := errors.AsType[troubleError](err); ok {
			gate.Interrupt()
			w.OnTrouble(trouble.error)
		} else if err != nil {
			return reading, err
		}
		sleep(ctx, w.untilNextLook(reading), mirror.Changed())
		sleep(ctx, gatherChanges, nil)
	}
}

func (w *Waiter) untilNextLook(reading Reading) time.Duration {
	if reading.RecheckAt.IsZero() {
		return pulse
	}
	return min(pulse, max(reading.RecheckAt.Sub(w.Cluster.Now()), gatherChanges))
}

func sleep(ctx context.Context, d time.Duration, wake <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(d):
	}
}

// look samples every target. A brief look leaves out what only the final verdict shows.
func (w *Waiter) look(ctx context.Context, gate *Gate, mirror *live.Mirror, session *live.Session, brief bool) (Reading, error) {
	options := w.Options
	options.Brief = brief
	samples := make([]Sample, len(w.Targets))
	answers := make([]snapshot.Answer, len(w.Targets))
	views := make([]*snapshot.View, len(w.Targets))
	all, err := session.Gather(ctx, func(all *snapshot.View) {
		for i, target := range w.Targets {
			views[i] = all.Part()
			samples[i], answers[i] = w.sample(views[i], mirror, target, options)
		}
	})
	if err != nil {
		return Reading{}, err
	}
	if err := session.Trouble(); err != nil {
		return Reading{}, troubleError{err}
	}
	for i := range samples {
		if err := w.unreadable(ctx, w.Targets[i], answers[i]); err != nil {
			return Reading{}, err
		}
		samples[i].Evidence = views[i].Used().Objects()
	}
	reading := gate.Observe(w.Cluster.Now(), samples)
	w.Cluster.Values.Verdicts(reading.Verdicts, all)
	w.OnReading(reading)
	return reading, nil
}

func (w *Waiter) sample(view *snapshot.View, mirror *live.Mirror, target Target, options diagnose.Options) (Sample, snapshot.Answer) {
	found, answer := view.Find(target.Ref.Query())
	if last := mirror.Deleted(target.Ref); len(found) == 0 && last != nil && Finished(last) && lacks(target.Manifest, last) == "" {
		// A Job may be cleaned up the moment it ends.
		found = append(found, last)
	}
	if len(found) == 0 {
		return Sample{}, answer
	}
	o := found[0]
	if o.GetDeletionTimestamp() != nil && Finished(o) {
		o, _ = o.DeepCopyObject().(snapshot.Object)
		o.SetDeletionTimestamp(nil)
	}
	sample := Sample{Object: o, Verdict: diagnose.Judge(view, o, options)}
	kind, _ := w.Cluster.Catalog().Find(target.Ref.GroupKind())
	sample.Passive = passive(kind, target, &sample)
	return sample, answer
}

// passive tells an object that will never report progress from one whose evidence is missing.
func passive(kind kinds.Kind, target Target, sample *Sample) bool {
	if sample.Verdict.State != diagnose.Unknown {
		return false
	}
	if kind.BuiltIn() {
		return !kind.HasStatus || !slices.Contains(diagnose.SweepKinds, kind.GroupKind()) && sample.Verdict.Stage == ""
	}
	// A custom resource that was named is expected to say something. One that came along in the manifests is not.
	custom, ok := sample.Object.(*unstructured.Unstructured)
	return target.Manifest != nil && !kind.HasStatus && (!ok || custom.Object["status"] == nil)
}

// unreadable returns why a target itself could not be read, which is not the same as its absence.
func (w *Waiter) unreadable(ctx context.Context, target Target, answer snapshot.Answer) error {
	switch answer.Outcome {
	case snapshot.Complete:
		return nil
	case snapshot.NotServed:
		// Its CRD may be part of the release.
		if err := w.Cluster.Discover(ctx); err != nil {
			return troubleError{err}
		}
		return nil
	case snapshot.Forbidden:
		return errors.New(answer.Detail)
	default:
		return troubleError{fmt.Errorf("reading %s: %s", target.Ref, answer.Detail)}
	}
}
