package bucket

import (
	"context"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/external"
	"github.com/landfall-dev/landfall/internal/external/bucket"
)

// pagesPerPass bounds the time for which a large bucket holds a worker.
const pagesPerPass = 5

func (k keeper) cleanUp(ctx context.Context, p *pass) error {
	retain := p.Object.Spec.DeletionPolicy != landfallv1.DeletionDelete
	// A half-made bucket goes whatever the policy: it is empty, and without a mark nothing could claim it again.
	if retain && p.Object.Annotations[landfallv1.AnnotationExternalState] != landfallv1.ExternalCreating {
		return nil
	}
	offer, err := k.Get(ctx, p.Object.ProviderName())
	if err != nil {
		return err
	}
	t, err := k.aim(ctx, p, offer)
	if err != nil {
		return err
	}
	found, err := t.service.Inspect(ctx, t.name)
	if err != nil {
		return err
	}
	if !retain && found.Mark.Names(t.cluster, p.Object.UID) {
		return t.destroy(ctx)
	}
	if halfMade, err := t.isHalfMade(ctx, found); !halfMade {
		return err
	}
	return t.Write(ctx, "delete", func() error { return t.service.Delete(ctx, t.name) })
}

// destroy confirms the object before each page, so a change back to Retain saves what is left.
func (t *target) destroy(ctx context.Context) error {
	for range pagesPerPass {
		objects, err := t.service.SomeObjects(ctx, t.name)
		if err != nil {
			return err
		}
		if len(objects) == 0 {
			return t.Write(ctx, "delete", func() error { return t.service.Delete(ctx, t.name) })
		}
		if err := t.Write(ctx, "empty", func() error { return t.service.DeleteObjects(ctx, t.name, objects) }); err != nil {
			return err
		}
	}
	return external.Fail(diagnose.ReasonEmptying, "the objects in %s are being deleted", t.name)
}

// undo takes back a bucket that was made for an object already cleaned up. It deletes no data.
func (t *target) undo(ctx context.Context, found bucket.State) error {
	unwanted := found.Mark.IsZero() || (found.Mark.Names(t.cluster, t.Object.UID) && found.Policy == landfallv1.DeletionDelete)
	if !found.Exists || !unwanted {
		return nil
	}
	if objects, err := t.service.SomeObjects(ctx, t.name); err != nil || len(objects) > 0 {
		return err
	}
	return t.service.Delete(ctx, t.name)
}
