package webservice

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/apply"
	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/status"
)

// progressEvery is the least time between two writes of mere progress.
const progressEvery = 2 * time.Second

// report writes the status if it changed, and announces what flipped.
func (p *pass) report(ctx context.Context) error {
	status.Conclude(&p.status, &p.verdict, p.now)
	p.follow(ctx, &p.memory.status)
	p.memory.status = p.status
	if equality.Semantic.DeepEqual(&p.ws.Status, &p.status) {
		return nil
	}
	if wait := p.memory.writtenAt.Add(progressEvery).Sub(p.now); wait > 0 && !status.Urgent(&p.ws.Status, &p.status, &p.verdict) {
		p.after(wait)
		return nil
	}
	next := p.ws.DeepCopy()
	p.status.DeepCopyInto(&next.Status)
	// An update carries the resource version, so a verdict on an outdated spec is refused.
	if err := p.client.Status().Update(ctx, next, client.FieldOwner(landfallv1.FieldManager)); err != nil {
		return client.IgnoreNotFound(fmt.Errorf("writing status: %w", err))
	}
	p.memory.written, p.memory.writtenAt = next, p.now
	p.announce(ctx, &p.ws.Status)
	return nil
}

// announce tells of the weightiest transition since before, if there is one.
func (p *pass) announce(ctx context.Context, before *landfallv1.WebServiceStatus) {
	for _, kind := range []string{landfallv1.ConditionStalled, landfallv1.ConditionDegraded, landfallv1.ConditionReady} {
		was, now := meta.FindStatusCondition(before.Conditions, kind), meta.FindStatusCondition(p.status.Conditions, kind)
		if now.Status != metav1.ConditionTrue || (was != nil && was.Status == now.Status && was.Reason == now.Reason) {
			continue
		}
		severity := corev1.EventTypeWarning
		if kind == landfallv1.ConditionReady {
			severity = corev1.EventTypeNormal
		}
		log.FromContext(ctx).Info("The WebService is "+kind, "stage", p.status.Stage, "reason", now.Reason)
		p.events.Eventf(p.ws, nil, severity, now.Reason, kind, "%s", now.Message)
		return
	}
}

func (p *pass) announceStep(step apply.Step) {
	switch step.Action {
	case apply.Adopt:
		p.events.Eventf(p.ws, step.Live, corev1.EventTypeNormal, string(diagnose.ReasonAdopted), "Adopt", "Took over %s.", step.Child)
	case apply.Repair:
		note := fmt.Sprintf("Restored %s: %v. To keep an edit, first pause: kubectl annotate webservice/%s %s=true",
			step.Child, step.Drift, p.ws.Name, landfallv1.AnnotationPaused)
		p.events.Eventf(p.ws, step.Live, corev1.EventTypeWarning, string(diagnose.ReasonDriftRepaired), "Repair", "%s", status.Clip(note))
	default:
	}
}
