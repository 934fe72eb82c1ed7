package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/landfall-dev/landfall/internal/collect/dump"
	"github.com/landfall-dev/landfall/internal/collect/live"
	"github.com/landfall-dev/landfall/internal/kinds"
	"github.com/landfall-dev/landfall/internal/redact"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// source is where evidence comes from: a cluster, or files.
type source struct {
	name    string
	catalog kinds.Catalog
	values  *redact.Values
	// namespace is where to look. For files it is empty unless the user named one.
	namespace string

	// Either cluster and session are set, or dump and saved.
	cluster *live.Cluster
	session *live.Session
	dump    *dump.Dump
	saved   *snapshot.Snapshot
}

func (a *app) open(ctx context.Context, from []string) (*source, error) {
	if len(from) == 0 {
		cluster, namespace, err := a.connect(ctx)
		if err != nil {
			return nil, err
		}
		return &source{
			name: cluster.Name, catalog: cluster.Catalog(), values: cluster.Values, namespace: namespace,
			cluster: cluster, session: cluster.Session(),
		}, nil
	}
	d, err := dump.Read(a.streams.In, from...)
	if err != nil {
		return nil, err
	}
	saved := d.Snapshot()
	return &source{name: saved.Cluster, catalog: d.Catalog(), values: d.Values, namespace: *a.kube.Namespace, dump: d, saved: saved}, nil
}

// gather calls read with all the evidence that it asks for and the source has.
func (s *source) gather(ctx context.Context, read func(*snapshot.View)) (*snapshot.View, error) {
	if s.session != nil {
		return s.session.Gather(ctx, read)
	}
	view := s.saved.View()
	read(view)
	return view, nil
}

func (s *source) resolve(typed string) (kinds.Kind, error) {
	kind, err := s.catalog.Resolve(typed)
	switch {
	case err == nil:
		return kind, nil
	case s.cluster == nil:
		return kind, errors.Join(append([]error{fmt.Errorf("%w in %s", err, s.name)}, s.dump.Skipped...)...)
	}
	err = fmt.Errorf("%w in %s", err, s.name)
	broken := s.cluster.BrokenGroups()
	for _, group := range slices.Sorted(maps.Keys(broken)) {
		err = errors.Join(err, errors.New(broken[group]))
	}
	return kind, err
}

func (s *source) now() time.Time {
	if s.cluster != nil {
		return s.cluster.Now()
	}
	return s.saved.Now
}
