package traffic_test

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/landfall-dev/landfall/internal/engine/rules/ruletest"
	"github.com/landfall-dev/landfall/internal/engine/rules/traffic"
)

func TestARoutesConditionCountsOnlyForItsGeneration(t *testing.T) {
	a := ruletest.Alter(t, "httproute-missing-gateway-class")
	ruletest.First[*gatewayv1.Gateway](a).Status.Conditions = nil
	route := ruletest.First[*gatewayv1.HTTPRoute](a)
	accepted := func(status metav1.ConditionStatus, reason string) {
		route.Status.Parents = []gatewayv1.RouteParentStatus{{
			ParentRef:  route.Spec.ParentRefs[0],
			Conditions: []metav1.Condition{{Type: "Accepted", Status: status, Reason: reason, ObservedGeneration: 1}},
		}}
	}
	accepted(metav1.ConditionFalse, "NotAllowedByListeners")
	ruletest.Expect(t, a.Verdict(), "Progressing Routed RouteRejected", "allowedRoutes")
	accepted(metav1.ConditionTrue, "Accepted")
	ruletest.Expect(t, a.Verdict(), "Ready Ready")
	route.Generation = 2
	ruletest.Expect(t, a.Verdict(), "Progressing Routed AwaitingAcceptance")
}

func TestARouteIsAcceptedOnceEveryGatewayThatServesItHasItsPresentSpec(t *testing.T) {
	says := func(gateway gatewayv1.ObjectName, generation int64, accepted, resolved metav1.ConditionStatus) gatewayv1.RouteParentStatus {
		return gatewayv1.RouteParentStatus{ParentRef: gatewayv1.ParentReference{Name: gateway}, Conditions: []metav1.Condition{
			{Type: "Accepted", Status: accepted, ObservedGeneration: generation}, {Type: "ResolvedRefs", Status: resolved, ObservedGeneration: generation},
		}}
	}
	type parents = []gatewayv1.RouteParentStatus
	const yes, no = metav1.ConditionTrue, metav1.ConditionFalse
	for name, c := range map[string]struct {
		parents          parents
		accepted, behind bool
	}{
		"no answer":                   {nil, false, false},
		"both":                        {parents{says("a", 2, yes, yes), says("b", 2, yes, yes)}, true, false},
		"one is behind":               {parents{says("a", 2, yes, yes), says("b", 1, yes, yes)}, false, true},
		"one serves nothing":          {parents{says("a", 2, yes, yes), says("b", 2, no, yes)}, true, false},
		"none serves":                 {parents{says("a", 2, no, yes)}, false, false},
		"a backend is not found":      {parents{says("a", 2, yes, no)}, false, false},
		"a former Gateway is behind":  {parents{says("a", 2, yes, yes), says("former", 1, yes, yes)}, true, false},
		"a former controller is":      {parents{says("a", 1, yes, yes), says("a", 2, yes, yes)}, true, false},
		"the generation is not given": {parents{says("a", 0, yes, yes)}, true, false},
	} {
		route := &gatewayv1.HTTPRoute{ObjectMeta: metav1.ObjectMeta{Generation: 2}}
		route.Spec.ParentRefs, route.Status.Parents = []gatewayv1.ParentReference{{Name: "a"}, {Name: "b"}}, c.parents
		if accepted, behind := traffic.IsAccepted(route), traffic.IsBehind(route); accepted != c.accepted || behind != c.behind {
			t.Errorf("%s: accepted is %t, and behind %t", name, accepted, behind)
		}
	}
}
