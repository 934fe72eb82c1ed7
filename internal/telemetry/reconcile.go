package telemetry

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/trace"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// subject is what a reconcile is about.
type subject struct {
	controller string
	request    reconcile.Request
}

type subjectKey struct{}

func subjectOf(ctx context.Context) subject {
	s, _ := ctx.Value(subjectKey{}).(subject)
	return s
}

func (s subject) attributes() []attribute.KeyValue {
	return []attribute.KeyValue{attribute.String("k8s.namespace.name", s.request.Namespace), attribute.String("landfall.name", s.request.Name)}
}

// running holds when each reconcile that is under way began.
var running sync.Map

// Observe gives each reconcile a span, and puts its trace ID in the log.
func Observe(controller string, inner reconcile.Reconciler) reconcile.Reconciler {
	return reconcile.Func(func(ctx context.Context, request reconcile.Request) (result reconcile.Result, err error) {
		s := subject{controller, request}
		running.Store(s, time.Now())
		defer running.Delete(s)

		ctx, span := tracer().Start(context.WithValue(ctx, subjectKey{}, s), "reconcile "+controller, trace.WithAttributes(s.attributes()...))
		defer func() { end(span, err) }()
		if id := span.SpanContext().TraceID(); id.IsValid() {
			ctx = log.IntoContext(ctx, log.FromContext(ctx).WithValues("traceID", id.String()))
			defer func() {
				if err != nil { // The controller logs it, with a logger that lacks the ID.
					err = fmt.Errorf("%w (traceID %s)", err, id)
				}
			}()
		}
		return inner.Reconcile(ctx, request)
	})
}

// Step measures and traces one step of a reconcile.
func Step(ctx context.Context, name string, run func(context.Context) error) error {
	s, started := subjectOf(ctx), time.Now()
	ctx, span := tracer().Start(ctx, name, trace.WithAttributes(s.attributes()...))
	err := run(ctx)
	stepSeconds.WithLabelValues(s.controller, name).Observe(time.Since(started).Seconds())
	end(span, err)
	return err
}

// NoStuckWorker is a health check. It fails once a reconcile has run for longer
// than limit, and so ignores its deadline: only a restart will free that worker.
func NoStuckWorker(limit time.Duration) func(*http.Request) error {
	return func(*http.Request) (err error) {
		running.Range(func(key, value any) bool {
			s, _ := key.(subject)
			if since, _ := value.(time.Time); time.Since(since) > limit {
				err = fmt.Errorf("the %s controller has been reconciling %s for over %s", s.controller, s.request, limit)
			}
			return err == nil
		})
		return err
	}
}
