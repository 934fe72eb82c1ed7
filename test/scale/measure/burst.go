//go:build linux

package main

import (
	"context"
	"log"
	"slices"
	"time"

	"github.com/landfall-dev/landfall/test/scale/result"
	"github.com/landfall-dev/landfall/test/scale/rig"
)

// burst creates the whole fleet as fast as the API server takes it.
func (b *bench) burst(ctx context.Context) error {
	var began time.Time
	cost, err := b.measure(ctx, "burst", func() error {
		began = time.Now()
		if err := rig.Each(ctx, 0, b.Services, func(i int) error { return b.contender.Create(ctx, rig.Key(i)) }); err != nil {
			return err
		}
		_, err := b.rig.Fleet.Await(ctx, "all to be Ready", rig.Keys(0, b.Services), rig.Ready)
		return err
	})
	b.Burst = &result.Burst{Cost: cost, Children: b.crossings(began, rig.ChildrenExist), Ready: b.crossings(began, rig.Ready)}
	if n := len(b.Burst.Children); n > 0 {
		log.Printf("%d had their children after %.1f s, and %d became Ready", n, b.Burst.Children[n-1], len(b.Burst.Ready))
	}
	return err
}

func (b *bench) crossings(began time.Time, line rig.Line) (seconds []float64) {
	for _, key := range rig.Keys(0, b.Services) {
		if at, crossed := line(b.rig.Fleet.Member(key)); crossed {
			seconds = append(seconds, at.Sub(began).Seconds())
		}
	}
	slices.Sort(seconds)
	return seconds
}
