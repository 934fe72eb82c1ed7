package telemetry

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/codes"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/sdk/trace/tracetest"
	"go.opentelemetry.io/otel/trace/noop"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

var web = types.NamespacedName{Namespace: "shop", Name: "web"}

func TestASyncTimeMovesOnlyOnSuccessAndSeriesGoWithTheirResource(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		resource := Resource{Kind: "WebService", Object: &metav1.ObjectMeta{Namespace: "shop", Name: "web"}, State: "Ready", Paused: true, Synced: true}
		first := time.Now().Unix()
		Report(resource)
		time.Sleep(time.Hour)
		resource.State, resource.Stage, resource.Synced = "Stalled", "Started", false
		Report(resource)
		var want strings.Builder
		for _, series := range [][3]string{
			{"landfall_last_sync_timestamp_seconds", "When a resource was last reconciled without error.", fmt.Sprint(`name="web",resource_namespace="shop"} `, first)},
			{"landfall_paused_since_timestamp_seconds", "When this leader first saw a resource paused.", fmt.Sprint(`name="web",resource_namespace="shop"} `, first)},
			{"landfall_resources", "Resources by state, and by the stage where they stopped.", `resource_namespace="shop",stage="Started",state="Stalled"} 1`},
		} {
			fmt.Fprintf(&want, "# HELP %s %s\n# TYPE %[1]s gauge\n%[1]s{kind=\"WebService\",%[3]s\n", series[0], series[1], series[2])
		}
		if err := testutil.CollectAndCompare(fleet, strings.NewReader(want.String())); err != nil {
			t.Error(err)
		}
		if Forget("WebService", web); testutil.CollectAndCount(fleet) != 0 {
			t.Error("a deleted resource still has series")
		}
	})
}

func TestAProviderCallIsBeneathItsStepAndTheLogHasTheTraceID(t *testing.T) {
	spans := tracetest.NewSpanRecorder()
	otel.SetTracerProvider(sdktrace.NewTracerProvider(sdktrace.WithSpanProcessor(spans)))
	defer otel.SetTracerProvider(noop.NewTracerProvider())
	var out bytes.Buffer
	refused := errors.New("refused")
	reconciler := Observe("bucket", reconcile.Func(func(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
		log.FromContext(ctx).Info("Working")
		return reconcile.Result{}, Step(ctx, "create", func(ctx context.Context) error {
			_, done := ExternalCall(ctx, "s3", "CreateBucket", "shop-web-1234")
			done(refused)
			return refused
		})
	}))
	_, err := reconciler.Reconcile(log.IntoContext(t.Context(), NewLogs(&out).Logger("bucket")), reconcile.Request{NamespacedName: web})

	ended := spans.Ended()
	if len(ended) != 3 || !errors.Is(err, refused) {
		t.Fatalf("got %d spans and %v", len(ended), err)
	}
	call, step, pass := ended[0], ended[1], ended[2]
	if !call.Parent().Equal(step.SpanContext()) || !step.Parent().Equal(pass.SpanContext()) || call.Status().Code != codes.Error {
		t.Errorf("the spans are %s, %s and %s", call.Name(), step.Name(), pass.Name())
	}
	var values []string
	for _, a := range call.Attributes() {
		values = append(values, a.Value.AsString())
	}
	if got := strings.Join(values, " "); got != "shop web shop-web-1234" {
		t.Errorf("the call's span carries %q", got)
	}
	if id := pass.SpanContext().TraceID().String(); !strings.Contains(out.String(), `"traceID":"`+id) || !strings.Contains(err.Error(), id) {
		t.Errorf("the trace %s is not in both %s and %v", id, &out, err)
	}
}

func TestAWorkerThatIgnoresItsDeadlineFailsTheHealthCheck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		healthy := NoStuckWorker(time.Minute)
		go func() {
			_, _ = Observe("bucket", reconcile.Func(func(context.Context, reconcile.Request) (reconcile.Result, error) {
				time.Sleep(100 * time.Second)
				return reconcile.Result{}, nil
			})).Reconcile(t.Context(), reconcile.Request{NamespacedName: web})
		}()
		for _, stuck := range []bool{false, true, false} {
			time.Sleep(40 * time.Second)
			if err := healthy(nil); (err != nil) != stuck {
				t.Errorf("got %v, want stuck to be %t", err, stuck)
			}
		}
	})
}

func TestReleasingTheLeaseOnAStopIsNoError(t *testing.T) {
	var out bytes.Buffer
	logger := NewLogs(&out).Logger("").WithValues("logger", "manager")
	logger.Error(errors.New("leader election lost"), "error received after stop sequence was engaged")
	logger.Error(errors.New("a real fault"), "error received after stop sequence was engaged")
	logger.Error(errors.New("leader election lost"), "The operator cannot run")
	if got := out.String(); strings.Count(got, "\n") != 2 || !strings.Contains(got, "a real fault") || !strings.Contains(got, "cannot run") {
		t.Error(got)
	}
}
