package overlay_test

import (
	"testing"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	"github.com/landfall-dev/landfall/internal/operator/overlay"
)

func TestASweepFreesOnlyLentRepliesThatTheCacheShows(t *testing.T) {
	sweeper := overlay.NewSweeper(fake.NewClientBuilder().WithObjects(service("shown", "10"), service("lagging", "9")).Build())
	var waiting, working overlay.Writes
	for _, name := range []string{"shown", "lagging", "absent"} {
		waiting.Add(service(name, "10"))
	}
	working.Add(service("shown", "10"))
	sweeper.Lend(types.NamespacedName{Name: "waiting"}, &waiting)
	sweeper.Lend(types.NamespacedName{Name: "working"}, &working)
	sweeper.Reclaim(types.NamespacedName{Name: "working"})

	sweeper.Sweep(t.Context())

	// An old version comes back only if the write has been forgotten.
	for name, want := range map[string]string{"shown": "1", "lagging": "10", "absent": "10"} {
		if got := overlay.Newest(&waiting, service(name, "1")).ResourceVersion; got != want {
			t.Errorf("%s: read version %s, want %s", name, got, want)
		}
	}
	if overlay.Newest(&working, service("shown", "1")).ResourceVersion != "10" {
		t.Error("a reply was taken from a reconcile that may have read the cache before it caught up")
	}
}
