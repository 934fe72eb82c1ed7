package telemetry

import (
	"context"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"
)

// Rollout follows one change through its stages, as a trace of its own.
type Rollout struct {
	// Began is when the change was stored.
	Began time.Time

	span       trace.Span
	attributes []attribute.KeyValue
	last       time.Time
}

// StartRollout begins the trace of a change to the object that ctx is reconciling.
func StartRollout(ctx context.Context, began time.Time, generation int64, revision string) *Rollout {
	r := &Rollout{Began: began, last: began}
	r.attributes = append(subjectOf(ctx).attributes(), attribute.Int64("landfall.generation", generation), attribute.String("landfall.revision", revision))
	_, r.span = tracer().Start(ctx, "rollout", trace.WithNewRoot(), trace.WithTimestamp(began), trace.WithAttributes(r.attributes...)) //nolint:spancheck // End ends it.
	return r                                                                                                                           //nolint:spancheck // As above.
}

// Link ties the reconcile in ctx to the rollout.
func (r *Rollout) Link(ctx context.Context) {
	trace.SpanFromContext(ctx).AddLink(trace.Link{SpanContext: r.span.SpanContext()})
}

// Reached records a stage. One that an earlier leader counted is traced and not counted again.
func (r *Rollout) Reached(ctx context.Context, stage string, at time.Time, counted bool) {
	if !counted {
		stageSeconds.WithLabelValues(stage).Observe(at.Sub(r.last).Seconds())
	}
	r.stage(ctx, stage, at, nil)
	r.last = at
}

// Stalled shows in the trace where the change has stopped. It may yet go on.
func (r *Rollout) Stalled(ctx context.Context, stage string, at time.Time, cause error) {
	r.stage(ctx, stage, at, cause)
}

func (r *Rollout) stage(ctx context.Context, name string, until time.Time, err error) {
	_, span := tracer().Start(trace.ContextWithSpan(ctx, r.span), name, trace.WithTimestamp(r.last), trace.WithAttributes(r.attributes...))
	end(span, err, trace.WithTimestamp(until))
}

// Served counts the time from the change to its answered request.
func (r *Rollout) Served(at time.Time) { servedSeconds.Observe(at.Sub(r.Began).Seconds()) }

// End closes the trace, with why the change never arrived if it did not. The rollout may be nil.
func (r *Rollout) End(unfinished error) {
	if r != nil {
		end(r.span, unfinished)
	}
}
