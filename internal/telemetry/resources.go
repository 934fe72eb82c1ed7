package telemetry

import (
	"maps"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Resource is how one object stands.
type Resource struct {
	Kind   string
	Object metav1.Object
	// State is a verdict's state, or Degraded. Stage is where it stopped, or empty.
	State, Stage string
	// Paused says that no change is made to its children.
	Paused bool
	// Synced says that the pass which reports it ended with no error of ours.
	Synced bool
}

// Report records how a resource stands. Only reconcilers call it, so a standby reports none.
func Report(r Resource) {
	fleet.mu.Lock()
	defer fleet.mu.Unlock()
	key, now := resourceKey{r.Kind, r.Object.GetNamespace(), r.Object.GetName()}, time.Now()
	last, known := fleet.resources[key]
	next := standing{state: r.State, stage: r.Stage, synced: last.synced}
	// One that never syncs counts from when it was first seen, and so still goes stale.
	if r.Synced || !known {
		next.synced = now
	}
	if next.paused = last.paused; !r.Paused {
		next.paused = time.Time{}
	} else if next.paused.IsZero() {
		next.paused = now
	}
	if deleted := r.Object.GetDeletionTimestamp(); deleted != nil {
		next.deleting = deleted.Time
	}
	fleet.resources[key] = next
}

// Forget removes a deleted resource's series.
func Forget(kind string, name types.NamespacedName) {
	fleet.mu.Lock()
	defer fleet.mu.Unlock()
	delete(fleet.resources, resourceKey{kind, name.Namespace, name.Name})
}

type resourceKey struct{ kind, namespace, name string }

type standing struct {
	state, stage             string
	synced, paused, deleting time.Time
}

// census makes its series at each scrape, so that none can outlive its resource.
type census struct {
	mu        sync.Mutex
	resources map[resourceKey]standing
}

var (
	fleet = &census{resources: map[resourceKey]standing{}}

	// The label is not "namespace", which a scrape sets to the operator's own.
	perResource   = []string{"kind", "resource_namespace", "name"}
	resourcesDesc = prometheus.NewDesc("landfall_resources", "Resources by state, and by the stage where they stopped.", []string{"kind", "resource_namespace", "state", "stage"}, nil)
	syncedDesc    = prometheus.NewDesc("landfall_last_sync_timestamp_seconds", "When a resource was last reconciled without error.", perResource, nil)
	pausedDesc    = prometheus.NewDesc("landfall_paused_since_timestamp_seconds", "When this leader first saw a resource paused.", perResource, nil)
	deletingDesc  = prometheus.NewDesc("landfall_deleting_since_timestamp_seconds", "When a resource that still exists was asked to go.", perResource, nil)
)

func (*census) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{resourcesDesc, syncedDesc, pausedDesc, deletingDesc} {
		out <- desc
	}
}

func (c *census) Collect(out chan<- prometheus.Metric) {
	// A copy, so that a slow scrape holds up no reconcile.
	c.mu.Lock()
	resources := maps.Clone(c.resources)
	c.mu.Unlock()

	counts := map[[4]string]float64{}
	for key, s := range resources {
		counts[[4]string{key.kind, key.namespace, s.state, s.stage}]++
		stamp := func(desc *prometheus.Desc, at time.Time) {
			if !at.IsZero() {
				out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(at.Unix()), key.kind, key.namespace, key.name)
			}
		}
		stamp(syncedDesc, s.synced)
		stamp(pausedDesc, s.paused)
		stamp(deletingDesc, s.deleting)
	}
	for labels, count := range counts {
		out <- prometheus.MustNewConstMetric(resourcesDesc, prometheus.GaugeValue, count, labels[:]...)
	}
}
