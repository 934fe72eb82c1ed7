// Package churn tests the operator's telemetry while many WebServices come and go.
// Only an API server runs beside it, which keeps a thousand of them cheap.
package churn

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

// The collector takes one export and never answers, and the operator is told to wait an hour for it.
// A thousand WebServices overflow the span queue, so if anything waited on that queue the test would hang.
func TestAThousandWebServicesLeaveNoSeriesAndWaitForNoCollector(t *testing.T) {
	var exports atomic.Int32
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		exports.Add(1)
		_, _ = io.Copy(io.Discard, r.Body) // Only then does the server notice a closed connection.
		<-r.Context().Done()
	}))
	t.Cleanup(collector.Close)
	o := startOperator(t, "OTEL_EXPORTER_OTLP_ENDPOINT="+collector.URL, "OTEL_BSP_SCHEDULE_DELAY=100",
		"OTEL_EXPORTER_OTLP_TIMEOUT=3600000", "OTEL_BSP_EXPORT_TIMEOUT=3600000")

	// Some series begin with the first reconcile, and rightly stay.
	_, before := o.churn("first", 10)
	o.Eventually("an export hangs", func() error {
		if exports.Load() == 0 {
			return errors.New("none has begun")
		}
		return nil
	})
	peak, after := o.churn("many", 1000)
	t.Logf("series: %d before, %d at the peak, %d after", before.Len(), peak.Len(), after.Len())

	for series := range after.SymmetricDifference(before) {
		// Chance decides when the API server first answers with a status such as 409.
		if !strings.HasPrefix(series, "rest_client_requests_total{") {
			t.Errorf("the churn added or removed %s", series)
		}
	}
	if n := exports.Load(); n != 1 {
		t.Errorf("%d exports began, so the first did not hang throughout", n)
	}
}

// churn creates WebServices in a new namespace and deletes them, and returns the series after each half.
func (o *operator) churn(namespace string, count int) (peak, after sets.Set[string]) {
	o.T.Helper()
	o.Create(&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}})
	var creating errgroup.Group
	creating.SetLimit(8)
	for i := range count {
		ws := &landfallv1.WebService{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: fmt.Sprint("web-", i)}}
		ws.Spec.Image, ws.Spec.Replicas = "example.com/web:1", new(int32(0))
		creating.Go(func() error { return o.Client.Create(o.T.Context(), ws) })
	}
	must(o.T, creating.Wait())
	peak = o.awaitResources(count)
	must(o.T, o.Client.DeleteAllOf(o.T.Context(), &landfallv1.WebService{}, client.InNamespace(namespace)))
	return peak, o.awaitResources(0)
}

func (o *operator) awaitResources(want int) (all sets.Set[string]) {
	o.T.Helper()
	o.Within(5*time.Minute, fmt.Sprint(want, " resources have a series"), func() (err error) {
		if all, err = o.series(); err != nil {
			return err
		}
		got := 0
		for series := range all {
			if strings.HasPrefix(series, "landfall_last_sync_timestamp_seconds{") {
				got++
			}
		}
		if got != want {
			return fmt.Errorf("%d have", got)
		}
		return nil
	})
	return all
}
