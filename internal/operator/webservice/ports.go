package webservice

import (
	"context"
	"errors"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/engine"
	"github.com/landfall-dev/landfall/internal/engine/rules/traffic"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/operator/apply"
	"github.com/landfall-dev/landfall/internal/operator/children"
	"github.com/landfall-dev/landfall/internal/operator/overlay"
	"github.com/landfall-dev/landfall/internal/render"
	"github.com/landfall-dev/landfall/internal/verdict"
)

// A proxy learns of a Service, its endpoints and a route by separate watches. So a route's backend changes in three
// steps, each left to spread before the next: the new backend is added, the route moves to it, and the old one goes.

const (
	// spread is how long proxies are given to learn of one change.
	spread = 4 * time.Second
	// switchSeconds keeps the old pods until the Service has been switched to new ones that it cannot reach at the same time.
	switchSeconds = 15
)

var errHandover = errors.New("the route is being moved to the Service's new name or port, in steps that drop no request")

// fitTarget makes the rendered Service reach the pods that serve, if the name of their port is changing.
func (s *scope) fitTarget(want desired, live *corev1.Service) {
	if live == nil || want.deployment == nil {
		return
	}
	var serving []*corev1.PodSpec
	for _, pod := range engine.Filter(s.related.PodsOf(want.deployment), engine.IsReady) {
		serving = append(serving, &pod.Spec)
	}
	main, d := &first[*corev1.Service](want.objects).Spec.Ports[0], first[*appsv1.Deployment](want.objects)
	current := main.TargetPort
	if len(live.Spec.Ports) > 0 {
		current = live.Spec.Ports[max(0, slices.IndexFunc(live.Spec.Ports, func(p corev1.ServicePort) bool { return p.Port == main.Port }))].TargetPort
	}
	var fitsAll bool
	if main.TargetPort, fitsAll = render.TargetFor(main.TargetPort, current, &d.Spec.Template.Spec, serving); !fitsAll {
		d.Spec.MinReadySeconds = max(d.Spec.MinReadySeconds, switchSeconds)
	}
}

// bridge adds the old main port to the rendered Service while the route needs it, and reports whether it did. The live Service may be nil.
func (s *scope) bridge(ctx context.Context, want desired, live *corev1.Service) (bool, error) {
	route, service := want.route(), first[*corev1.Service](want.objects)
	if route == nil || live == nil || s.ws.Spec.UsesHTTPRoute() && !s.gateways.Watched() {
		return false, nil
	}
	existing, err := s.children.Find(ctx, route)
	if existing == nil || err != nil {
		return false, err
	}
	backend := render.BackendOf(existing)
	old, next := backend.In(live), &service.Spec.Ports[0]
	if old == nil || !s.hasEndpoints(live, old.Name) || backend.In(service) == next && s.hasEndpoints(live, next.Name) {
		return false, nil
	}
	return render.Bridge(service, old), nil
}

// route returns the Ingress or HTTPRoute that the spec asks for, or nil.
func (d desired) route() snapshot.Object {
	for _, o := range d.objects {
		if children.KindOf(o).Route {
			return o
		}
	}
	return nil
}

// hasEndpoints reports whether a Service's port of this name leads to a ready pod.
func (s *scope) hasEndpoints(service *corev1.Service, port string) bool {
	return slices.ContainsFunc(children.ControlledBy[*discoveryv1.EndpointSlice](s.related, service), func(slice *discoveryv1.EndpointSlice) bool {
		return slices.ContainsFunc(slice.Ports, func(p discoveryv1.EndpointPort) bool { return ptr.Deref(p.Name, "") == port }) &&
			slices.ContainsFunc(slice.Endpoints, func(e discoveryv1.Endpoint) bool { return ptr.Deref(e.Conditions.Ready, true) })
	})
}

// servedBy returns our Service to which a route leads, if that has a ready pod behind it, and otherwise nil.
func (s *scope) servedBy(route snapshot.Object) *corev1.Service {
	backend := render.BackendOf(route)
	for _, service := range children.ControlledBy[*corev1.Service](s.related, s.ws) {
		service = overlay.Newest(&s.memory.writes, service)
		if port := backend.In(service); port != nil && s.hasEndpoints(service, port.Name) {
			return service
		}
	}
	return nil
}

// spreading returns how long our last write of an object is still given to spread.
func (s *scope) spreading(o client.Object) (left time.Duration) {
	for _, entry := range o.GetManagedFields() {
		// The time is in whole seconds, by the API server's clock. One that is far ahead must not hold anything for long.
		if entry.Manager == landfallv1.FieldManager && entry.Time != nil && entry.Time.Sub(s.now) < spread {
			left = max(left, entry.Time.Add(spread).Sub(s.now))
		}
	}
	return left
}

// routeSpreading returns how long proxies may still follow a route's earlier spec, as far as can be told now.
// Their time counts from when the Gateways accept it: Traefik does so at once, and reloads at most every two seconds.
func (s *scope) routeSpreading(o client.Object) time.Duration {
	route, _ := o.(*gatewayv1.HTTPRoute)
	switch {
	case route != nil && traffic.IsBehind(route):
		return longestPoll // A watch reports its status.
	case route == nil || route.Name != s.ws.RouteName() || !traffic.IsAccepted(route):
		return s.spreading(o)
	case s.memory.accepted.generation != route.Generation:
		s.memory.accepted = proof{route.Generation, s.now}
	}
	return max(0, s.memory.accepted.since.Add(spread).Sub(s.now))
}

// holdForBackend leaves out the writes that would take a route's backend away before the route has a new one.
func (s *scope) holdForBackend(steps []apply.Step, want desired) (_ []apply.Step, next requeue, err error) {
	routes := s.ownRoutes()
	held := want.bridged
	steps = slices.DeleteFunc(steps, func(step apply.Step) bool {
		wait := s.waitForBackend(step, routes)
		if wait > 0 {
			// A route that is itself being replaced keeps its Service for as long as it stays, which blocks nothing.
			held = held || step.Action != apply.Delete
			next.within(wait)
		}
		return wait > 0
	})
	if held {
		err = blocked(verdict.ReasonHandingOver, errHandover)
	}
	return steps, next, err
}

// waitForBackend returns how long a step must wait, as far as can be told now.
func (s *scope) waitForBackend(step apply.Step, routes []client.Object) (wait time.Duration) {
	if step.Action == apply.Update && children.KindOf(step.Wanted).Route {
		if render.BackendOf(step.Wanted) == render.BackendOf(step.Live) || s.servedBy(step.Live) == nil {
			return 0
		}
		if service := s.servedBy(step.Wanted); service != nil {
			return s.spreading(service)
		}
		return spread
	}
	live, isService := step.Live.(*corev1.Service)
	if !isService || step.Action != apply.Delete && (step.Action != apply.Update || !dropsPort(live, step.Wanted)) {
		return 0
	}
	for _, route := range routes {
		switch service := s.servedBy(route); {
		case service == nil:
		case step.Action == apply.Delete && service.Name == live.Name:
			wait = max(wait, longestPoll) // A watch reports the route's change.
		default:
			wait = max(wait, s.routeSpreading(route), s.spreading(live))
		}
	}
	return wait
}

// dropsPort reports whether a rendered Service lacks one of the live one's ports, by name or by number.
func dropsPort(live *corev1.Service, wanted snapshot.Object) bool {
	service, _ := wanted.(*corev1.Service)
	return slices.ContainsFunc(live.Spec.Ports, func(old corev1.ServicePort) bool {
		return !slices.ContainsFunc(service.Spec.Ports, func(p corev1.ServicePort) bool { return p.Name == old.Name && p.Port == old.Port })
	})
}
