package traffic

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/landfall-dev/landfall/internal/engine"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
	"github.com/landfall-dev/landfall/internal/text/prose"
	"github.com/landfall-dev/landfall/internal/verdict"
)

// gatewayRoute is a route of any kind in the Gateway API. They all have these fields.
type gatewayRoute struct {
	snapshot.Object `json:"-"`
	Spec            struct {
		gatewayv1.CommonRouteSpec `json:",inline"`
		Hostnames                 []gatewayv1.Hostname `json:"hostnames"`
		Rules                     []struct {
			BackendRefs []gatewayv1.BackendRef `json:"backendRefs"`
		} `json:"rules"`
	} `json:"spec"`
	Status gatewayv1.RouteStatus `json:"status"`
}

func fromHTTPRoute(route *gatewayv1.HTTPRoute) *gatewayRoute {
	r := &gatewayRoute{Object: route, Status: route.Status.RouteStatus}
	r.Spec.CommonRouteSpec, r.Spec.Hostnames = route.Spec.CommonRouteSpec, route.Spec.Hostnames
	return r
}

func (r *gatewayRoute) String() string {
	return fmt.Sprintf("%s %q", snapshot.KindOf(r.Object).Kind, r.GetName())
}

// appendBackend leaves out what is no Service, and one of weight 0.
func appendBackend(backends []Backend, namespace string, ref gatewayv1.BackendRef) []Backend {
	if ptr.Deref(ref.Kind, "Service") != "Service" || ptr.Deref(ref.Group, "") != "" || ptr.Deref(ref.Weight, 1) == 0 {
		return backends
	}
	return append(backends, Backend{Namespace: cmp.Or(string(ptr.Deref(ref.Namespace, "")), namespace), Service: string(ref.Name), port: ptr.Deref(ref.Port, 0)})
}

// RouteBackends returns the Services that an HTTPRoute sends requests to.
func RouteBackends(route *gatewayv1.HTTPRoute) (backends []Backend) {
	for i := range route.Spec.Rules {
		for _, ref := range route.Spec.Rules[i].BackendRefs {
			backends = appendBackend(backends, route.Namespace, ref.BackendRef)
		}
	}
	return backends
}

func routeServices(route *gatewayv1.HTTPRoute) []string {
	return servicesAmong(RouteBackends(route), route.Namespace)
}

// RouteHTTP checks an HTTPRoute with each of its parents, and its backends: all of them, or only the named Service.
func RouteHTTP(q *engine.Context, route *gatewayv1.HTTPRoute, only string) *engine.Finding {
	several := len(backendsOf(q, route, RouteBackends, "")) > 1
	return checkRoute(q, fromHTTPRoute(route), backendsOf(q, route, RouteBackends, only), engine.IfElse(several, only, ""))
}

// checkRoute takes a message about the route's references to count only if it names the Service only, unless that is "".
func checkRoute(q *engine.Context, route *gatewayRoute, backends []Backend, only string) *engine.Finding {
	f := brokenBackend(q, route.Object, backends)
	if len(route.Spec.ParentRefs) == 0 {
		f = engine.NewFinding(verdict.Routed, verdict.ReasonGatewayNotFound, "%s names no parent, so no Gateway serves it", route).Advise(q.EditOf(route.Object, "name a Gateway as its parent"))
	}
	for _, parent := range route.Spec.ParentRefs {
		f = engine.Worse(f, routeParent(q, route, parent, only))
	}
	if f != nil {
		f.Cause = cmp.Or(f.Cause, snapshot.RefOf(route.Object))
		f.Since = engine.IfElse(f.Reason == verdict.ReasonAwaitingAcceptance, engine.UnobservedSince(route.Object), engine.Latest(f.Since, engine.SpecWritten(route.Object)))
	}
	return f
}

func parentKey(route *gatewayRoute, p gatewayv1.ParentReference) [4]string {
	return [...]string{cmp.Or(string(ptr.Deref(p.Namespace, "")), route.GetNamespace()), string(p.Name), string(ptr.Deref(p.Kind, "Gateway")), string(ptr.Deref(p.SectionName, ""))}
}

// CurrentCondition returns a condition only if it is about the object's present generation.
func CurrentCondition(o snapshot.Object, conditions []metav1.Condition, kind string) *metav1.Condition {
	c := meta.FindStatusCondition(conditions, kind)
	if c == nil || c.ObservedGeneration != 0 && c.ObservedGeneration < o.GetGeneration() {
		return nil
	}
	return c
}

// answerOf returns what a parent says of the route's present spec, and whether it has accepted this or an earlier one.
func (r *gatewayRoute) answerOf(parent gatewayv1.ParentReference) (accepted, resolved *metav1.Condition, attached bool) {
	for _, status := range r.Status.Parents {
		if parentKey(r, status.ParentRef) == parentKey(r, parent) {
			accepted = cmp.Or(accepted, CurrentCondition(r, status.Conditions, string(gatewayv1.RouteConditionAccepted)))
			resolved = cmp.Or(resolved, CurrentCondition(r, status.Conditions, string(gatewayv1.RouteConditionResolvedRefs)))
			attached = attached || meta.IsStatusConditionTrue(status.Conditions, string(gatewayv1.RouteConditionAccepted))
		}
	}
	return accepted, resolved, attached
}

// IsAccepted reports whether some parent serves an HTTPRoute, and each that does has accepted its present spec, backends included.
func IsAccepted(route *gatewayv1.HTTPRoute) (served bool) {
	r := fromHTTPRoute(route)
	for _, parent := range r.Spec.ParentRefs {
		switch accepted, resolved, attached := r.answerOf(parent); {
		case !attached:
		case accepted == nil || accepted.Status != metav1.ConditionTrue || resolved != nil && resolved.Status == metav1.ConditionFalse:
			return false
		default:
			served = true
		}
	}
	return served
}

// IsBehind reports whether some parent still serves an earlier spec of an HTTPRoute.
func IsBehind(route *gatewayv1.HTTPRoute) bool {
	r := fromHTTPRoute(route)
	return slices.ContainsFunc(r.Spec.ParentRefs, func(parent gatewayv1.ParentReference) bool {
		accepted, _, attached := r.answerOf(parent)
		return attached && accepted == nil
	})
}

func routeParent(q *engine.Context, route *gatewayRoute, parent gatewayv1.ParentReference, only string) *engine.Finding {
	key := parentKey(route, parent)
	accepted, resolved, _ := route.answerOf(parent)
	var gatewayFault *engine.Finding
	if key[2] == "Gateway" {
		gatewayFault = checkGateway(q, route, parent, accepted != nil)
	}
	switch {
	case gatewayFault != nil && gatewayFault.Reason == verdict.ReasonListenerNotReady:
		return gatewayFault
	case accepted != nil && accepted.Status == metav1.ConditionFalse:
		return routeRefused(route.Object, accepted, fmt.Sprintf("%s %s does not accept %s", key[2], key[1], route))
	case resolved != nil && resolved.Status == metav1.ConditionFalse && concerns(resolved.Message, only):
		return routeRefused(route.Object, resolved, fmt.Sprintf("A reference of %s cannot be resolved", route))
	case gatewayFault != nil:
		return gatewayFault
	case accepted == nil || accepted.Status != metav1.ConditionTrue:
		return engine.NewFinding(verdict.Routed, verdict.ReasonAwaitingAcceptance, "%s %s has not yet accepted the latest spec of %s", key[2], key[1], route).Is(engine.Slow).
			Advise(engine.NewStep("Check that the Gateway's controller is running, and that it watches namespace %s", route.GetNamespace()))
	default:
		return nil
	}
}

// concerns reports whether a message about a route's backends is about the named Service, or about any if none is named.
func concerns(message, service string) bool {
	// A controller may give the name with its namespace, as a host.
	return service == "" || engine.Mentions(strings.ReplaceAll(message, ".", " "), service)
}

var routeAdvice = map[gatewayv1.RouteConditionReason]string{
	gatewayv1.RouteReasonNotAllowedByListeners:      "Have the Gateway's allowedRoutes admit this namespace",
	gatewayv1.RouteReasonNoMatchingListenerHostname: "Use a hostname that one of the Gateway's listeners covers",
	gatewayv1.RouteReasonNoMatchingParent:           "Correct the parent's sectionName or port",
	gatewayv1.RouteReasonRefNotPermitted:            "Create a ReferenceGrant in the backend's namespace",
}

func routeRefused(route snapshot.Object, c *metav1.Condition, clause string) *engine.Finding {
	return engine.NewFinding(verdict.Routed, verdict.ReasonRouteRejected, "%s", prose.Explained(clause+" ("+c.Reason+")", c.Message)).Cite(route, "condition "+c.Type, c.Reason+": "+c.Message).
		Advise(engine.NewStep("%s", routeAdvice[gatewayv1.RouteConditionReason(c.Reason)]))
}

func assessHTTPRoute(q *engine.Context, route *gatewayv1.HTTPRoute) engine.Assessment {
	if engine.IsManifest(route) && len(route.Status.Parents) == 0 {
		return engine.Assessment{Finding: q.NoStatus(route, verdict.Routed)}
	}
	return assessRoute(q, RouteHTTP(q, route, ""), RouteBackends(route))
}

// assessOtherRoute judges a GRPCRoute, a TLSRoute, a TCPRoute or a UDPRoute.
func assessOtherRoute(q *engine.Context, o snapshot.Object) (engine.Assessment, bool) {
	route := &gatewayRoute{Object: o}
	if kind := snapshot.KindOf(o); kind.Group != gatewayv1.GroupName || !strings.HasSuffix(kind.Kind, "Route") {
		return engine.Assessment{}, false
	}
	if data, err := json.Marshal(o); err != nil || json.Unmarshal(data, route) != nil {
		return engine.Assessment{}, false
	}
	if engine.IsManifest(o) && len(route.Status.Parents) == 0 {
		return engine.Assessment{Finding: q.NoStatus(o, verdict.Routed)}, true
	}
	var backends []Backend
	for _, rule := range route.Spec.Rules {
		for _, ref := range rule.BackendRefs {
			backends = appendBackend(backends, o.GetNamespace(), ref)
		}
	}
	return assessRoute(q, checkRoute(q, route, backends, ""), backends), true
}
