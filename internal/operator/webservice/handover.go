package webservice

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/landfall-dev/landfall/internal/engine"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/operator/apply"
	"github.com/landfall-dev/landfall/internal/operator/children"
	"github.com/landfall-dev/landfall/internal/operator/overlay"
	"github.com/landfall-dev/landfall/internal/verdict"
)

// annotationReplacing is on an HTTPRoute while it keeps Gateways that the spec has replaced.
const annotationReplacing = "landfall.dev/replacing-gateways"

// proof is since when something has been known of one generation.
type proof struct {
	generation int64
	since      time.Time
}

// ownRoutes returns the Ingresses and HTTPRoutes that are ours, whether or not the spec asks for them.
func (s *scope) ownRoutes() (routes []client.Object) {
	for _, o := range s.related {
		if children.KindOf(o).Route && metav1.IsControlledBy(o, s.ws) && o.GetDeletionTimestamp() == nil {
			routes = append(routes, overlay.Newest(&s.memory.writes, o))
		}
	}
	return routes
}

// replacesRoute reports whether an earlier route, or an earlier Gateway, still stands beside the one that the spec asks for.
func (s *scope) replacesRoute() bool {
	return slices.ContainsFunc(s.ownRoutes(), func(route client.Object) bool {
		return route.GetName() != s.ws.RouteName() || is[*networkingv1.Ingress](route) != s.ws.Spec.UsesIngress() || route.GetAnnotations()[annotationReplacing] != ""
	})
}

// noteRouted remembers that the spec's route has answered, and asks for the reconcile that acts on it.
func (s *scope) noteRouted(seen *observation) (next requeue) {
	if !seen.serves || s.isRouted() {
		return next
	}
	if s.memory.routed = (proof{s.ws.Generation, s.now}); s.replacesRoute() {
		next.within(0)
	}
	return next
}

func (s *scope) isRouted() bool { return s.memory.routed.generation == s.ws.Generation }

// keepsFor returns how long a route that the spec has replaced must stay, as far as can be told now.
// That is until the new one has answered, and resolvers have forgotten the old address.
func (s *scope) keepsFor(old snapshot.Object) time.Duration {
	if !s.ws.Spec.UsesIngress() && !s.ws.Spec.UsesHTTPRoute() || s.servedBy(old) == nil {
		return 0
	}
	if !s.isRouted() {
		return s.Pace.Resync()
	}
	overlap := spread
	if s.ws.Spec.DNS.Provider != "" {
		overlap += engine.Seconds(s.ws.Spec.DNS.TTLSeconds)
	}
	return max(0, s.memory.routed.since.Add(overlap).Sub(s.now))
}

// keepGateways leaves a rendered HTTPRoute attached to the Gateways that serve it, while others are to replace them.
func (s *scope) keepGateways(want desired) (next requeue) {
	route := first[*gatewayv1.HTTPRoute](want.objects)
	for _, live := range children.OfType[*gatewayv1.HTTPRoute](s.ownRoutes()) {
		if route == nil || live.Name != route.Name {
			continue
		}
		// Gateways that are merely dropped go at once.
		adds := slices.ContainsFunc(route.Spec.ParentRefs, func(ref gatewayv1.ParentReference) bool { return !hasParent(live.Spec.ParentRefs, ref) })
		left := s.keepsFor(live)
		if left == 0 || !adds && live.Annotations[annotationReplacing] == "" {
			continue
		}
		for _, old := range live.Spec.ParentRefs {
			if isAcceptedBy(live, old) && !hasParent(route.Spec.ParentRefs, old) && !slices.ContainsFunc(route.Spec.ParentRefs, overlaps(old)) {
				route.Spec.ParentRefs = append(route.Spec.ParentRefs, old)
				metav1.SetMetaDataAnnotation(&route.ObjectMeta, annotationReplacing, "true")
				next.within(left)
			}
		}
	}
	return next
}

func hasParent(refs []gatewayv1.ParentReference, ref gatewayv1.ParentReference) bool {
	return slices.ContainsFunc(refs, func(other gatewayv1.ParentReference) bool { return equality.Semantic.DeepEqual(other, ref) })
}

// overlaps matches the references that the schema does not allow beside this one: those to all of a Gateway and to a part of it.
func overlaps(ref gatewayv1.ParentReference) func(gatewayv1.ParentReference) bool {
	return func(other gatewayv1.ParentReference) bool {
		return other.Name == ref.Name && ptr.Equal(other.Namespace, ref.Namespace) && (other.SectionName == nil || ref.SectionName == nil)
	}
}

func isAcceptedBy(route *gatewayv1.HTTPRoute, ref gatewayv1.ParentReference) bool {
	return slices.ContainsFunc(route.Status.Parents, func(parent gatewayv1.RouteParentStatus) bool {
		same := parent.ParentRef.Name == ref.Name && ptr.Equal(parent.ParentRef.SectionName, ref.SectionName) &&
			ptr.Deref(parent.ParentRef.Namespace, gatewayv1.Namespace(route.Namespace)) == ptr.Deref(ref.Namespace, gatewayv1.Namespace(route.Namespace))
		return same && meta.IsStatusConditionTrue(parent.Conditions, string(gatewayv1.RouteConditionAccepted))
	})
}

// holdForHandover leaves out the writes that would end a way to the pods before its replacement works.
func (s *scope) holdForHandover(ctx context.Context, steps []apply.Step, want desired) (_ []apply.Step, next requeue, err error) {
	steps = slices.DeleteFunc(steps, func(step apply.Step) bool {
		if step.Action == apply.Delete && children.KindOf(step.Live).Route {
			left := s.keepsFor(step.Live)
			next.join(requeue{left})
			return left > 0
		}
		if missing := s.missingClass(ctx, step); missing != "" {
			err = blocked(verdict.ReasonIngressClassNotFound, &apply.Error{Child: step.Child, Err: fmt.Errorf("IngressClass %q does not exist, so it keeps the class that serves it", missing)})
			next.within(2 * spread) // Classes are not watched.
			return true
		}
		return false
	})
	steps, backendEnds, backendErr := s.holdForBackend(steps, want)
	next.join(backendEnds, want.gatewaysKept)
	return steps, next, cmp.Or(err, backendErr)
}

// missingClass returns the class that a step would give an Ingress that serves, if that class does not exist and its present one does.
// An Ingress has one class, so the old one cannot be kept beside the new.
func (s *scope) missingClass(ctx context.Context, step apply.Step) string {
	wanted, _ := step.Wanted.(*networkingv1.Ingress)
	live, _ := step.Live.(*networkingv1.Ingress)
	query := snapshot.Query{Kind: snapshot.KindFor[*networkingv1.IngressClass]()}
	if wanted == nil || live == nil || wanted.Spec.IngressClassName == nil || ptr.Equal(wanted.Spec.IngressClassName, live.Spec.IngressClassName) ||
		s.servedBy(live) == nil || s.Withheld[query.Kind] != "" {
		return ""
	}
	classes, answer := s.evidence.Find(ctx, query)
	exists := func(name *string) bool {
		return slices.ContainsFunc(classes, func(class snapshot.Object) bool { return class.GetName() == ptr.Deref(name, "") })
	}
	if answer.Known() && exists(live.Spec.IngressClassName) && !exists(wanted.Spec.IngressClassName) {
		return *wanted.Spec.IngressClassName
	}
	return ""
}
