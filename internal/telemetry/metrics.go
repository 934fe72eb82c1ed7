// Package telemetry is the operator's metrics, traces and logs.
package telemetry

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"sigs.k8s.io/controller-runtime/pkg/metrics"
)

var (
	factory = promauto.With(metrics.Registry)

	rolloutBuckets = []float64{0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 30, 60, 120, 300, 600, 1800}
	requestBuckets = []float64{0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30}

	stageSeconds = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "landfall_stage_duration_seconds", Help: "Time that a change spent reaching a stage from the one before.", Buckets: rolloutBuckets,
	}, []string{"stage"})
	servedSeconds = factory.NewHistogram(prometheus.HistogramOpts{
		Name: "landfall_change_to_served_seconds", Help: "Time from a stored change to its answered request.", Buckets: rolloutBuckets,
	})
	stepSeconds = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "landfall_reconcile_step_duration_seconds", Help: "Time spent in one step of a reconcile.", Buckets: requestBuckets,
	}, []string{"controller", "step"})
	externalCalls = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "landfall_external_calls_total", Help: "Calls to DNS and S3 servers.",
	}, []string{"protocol", "operation", "result"})
	externalSeconds = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "landfall_external_call_duration_seconds", Help: "Time that a call to a DNS or S3 server took.", Buckets: requestBuckets,
	}, []string{"protocol", "operation"})
	releases = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "landfall_releases_total", Help: "Releases that became good, were stopped in their trial, or were rolled back.",
	}, []string{"outcome"})
	probes = factory.NewCounterVec(prometheus.CounterOpts{
		Name: "landfall_probes_total", Help: "Real requests to pods, Services and routes.",
	}, []string{"leg", "result"})
	probeSeconds = factory.NewHistogramVec(prometheus.HistogramOpts{
		Name: "landfall_probe_duration_seconds", Help: "Time that a real request took.", Buckets: requestBuckets,
	}, []string{"leg"})
)

// The results of an external call.
const (
	resultSuccess = "success"
	resultError   = "error"
)

// ReleaseOutcome is how a release ended.
type ReleaseOutcome string

// The outcomes of a release.
const (
	ReleaseGood       ReleaseOutcome = "good"
	ReleaseStopped    ReleaseOutcome = "stopped"
	ReleaseRolledBack ReleaseOutcome = "rolled_back"
)

func init() {
	for _, outcome := range []ReleaseOutcome{ReleaseGood, ReleaseStopped, ReleaseRolledBack} {
		releases.WithLabelValues(string(outcome))
	}
	metrics.Registry.MustRegister(fleet)
	metrics.RegisterRESTClientMetrics(metrics.MetricRequestLatency)
}

// DeclareExternal starts a protocol's series at zero, so that a rate sees their first call.
func DeclareExternal(protocol string, operations ...string) {
	for _, operation := range operations {
		externalCalls.WithLabelValues(protocol, operation, resultSuccess)
		externalCalls.WithLabelValues(protocol, operation, resultError)
		externalSeconds.WithLabelValues(protocol, operation)
	}
}

// DeclareStage starts a stage's series at zero, so that a rate sees the first change that reaches it.
func DeclareStage(stage string) { stageSeconds.WithLabelValues(stage) }

// Probed counts one real request.
func Probed(leg, result string, took time.Duration) {
	probes.WithLabelValues(leg, result).Inc()
	probeSeconds.WithLabelValues(leg).Observe(took.Seconds())
}

// Released counts one release that has ended.
func Released(outcome ReleaseOutcome) { releases.WithLabelValues(string(outcome)).Inc() }
