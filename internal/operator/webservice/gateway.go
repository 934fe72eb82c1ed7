package webservice

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/operator/children"
)

// gatewayWatch starts to watch the Gateway API once the cluster has it. It
// looks whenever a WebService needs it, and so needs no right to watch CRDs.
type gatewayWatch struct {
	manager    manager.Manager
	controller controller.Controller
	reconciler *reconciler

	mu      sync.Mutex
	watched atomic.Bool
}

func (g *gatewayWatch) Watched() bool { return g.watched.Load() }

// watchIfInstalled watches from the start if it can, so that a route that is no longer wanted is pruned.
func (g *gatewayWatch) watchIfInstalled(ctx context.Context) error {
	if err := g.Discover(ctx); !meta.IsNoMatchError(err) {
		return err
	}
	return nil
}

func (g *gatewayWatch) Discover(ctx context.Context) error {
	if g.Watched() {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.Watched() {
		return nil
	}
	route := children.KindOf(&gatewayv1.HTTPRoute{})
	watches := map[client.Object]handler.MapFunc{route.Object: g.reconciler.requestsFor, &gatewayv1.Gateway{}: g.attached}
	for o := range watches {
		kind := snapshot.KindOf(o)
		if _, err := g.manager.GetRESTMapper().RESTMapping(kind.GroupKind(), kind.Version); err != nil {
			return fmt.Errorf("looking for the Gateway API: %w", err)
		}
	}
	for o := range watches {
		if _, err := g.manager.GetCache().GetInformer(ctx, o); err != nil {
			return fmt.Errorf("caching the Gateway API: %w", err)
		}
	}
	if err := addIndexes(ctx, g.manager.GetCache(), indexesOn(route)); err != nil {
		return err
	}
	for o, requests := range watches {
		if err := g.controller.Watch(source.Kind(g.manager.GetCache(), o, handler.EnqueueRequestsFromMapFunc(requests))); err != nil {
			return fmt.Errorf("watching the Gateway API: %w", err)
		}
	}
	g.watched.Store(true)
	return nil
}

func (g *gatewayWatch) attached(ctx context.Context, gateway client.Object) []reconcile.Request {
	return g.reconciler.indexed(ctx, indexGateway, client.ObjectKeyFromObject(gateway).String())
}
