package overlay

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Sweeper frees replies between two reconciles of their owner. A busy queue can keep an owner waiting
// for minutes, while the cache catches up in milliseconds.
type Sweeper struct {
	cached client.Reader

	mu   sync.Mutex
	lent map[types.NamespacedName]*Writes
}

// NewSweeper returns a Sweeper for the cache that the reconciles read.
func NewSweeper(cached client.Reader) *Sweeper {
	return &Sweeper{cached: cached, lent: map[types.NamespacedName]*Writes{}}
}

// Lend hands over an owner's writes as its reconcile ends.
func (s *Sweeper) Lend(owner types.NamespacedName, writes *Writes) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(writes.replies) > 0 {
		s.lent[owner] = writes
	}
}

// Reclaim takes them back. A reconcile must call it before it reads the cache, or it could read an object from before a write and then find no reply.
func (s *Sweeper) Reclaim(owner types.NamespacedName) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.lent, owner)
}

// Start sweeps each second until ctx ends.
func (s *Sweeper) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, s.Sweep, time.Second)
	return nil
}

// Sweep frees the lent replies that the cache shows.
func (s *Sweeper) Sweep(ctx context.Context) {
	s.mu.Lock()
	owners := slices.Collect(maps.Keys(s.lent))
	s.mu.Unlock()
	for _, owner := range owners {
		s.sweep(ctx, owner)
	}
}

func (s *Sweeper) sweep(ctx context.Context, owner types.NamespacedName) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if writes := s.lent[owner]; writes != nil {
		if writes.dropShown(ctx, s.cached); len(writes.replies) == 0 {
			delete(s.lent, owner)
		}
	}
}
