package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/verdict"
	"github.com/landfall-dev/landfall/test/harness"
)

const twoSteps = ", rollout: {trialSeconds: 2, soakSeconds: 0, canary: [{percent: 10, pause: UntilPromoted}, {percent: 50, pause: UntilPromoted}]}"

func (s *service) pausedAt(percent int32) {
	s.T.Helper()
	s.await(fmt.Sprint("a pause at ", percent), func(ws *landfallv1.WebService) bool {
		return ws.Status.Release.Canary.Percent == percent && ready(ws).Reason == string(verdict.ReasonAwaitingPromotion) && holding(ws) == "Progressing"
	})
}

// hasShare counts the new revision's answers among a load's next 250. A second load beside it would fall into step with the proxy's turns.
func (s *service) hasShare(load *harness.Load, want float64) {
	s.T.Helper()
	const body = "hello from v2"
	sentBefore, seenBefore := load.Sent(), load.Seen(body)
	s.Eventually("enough requests", func() error {
		if sent := load.Sent() - sentBefore; sent < 250 {
			return fmt.Errorf("there were %d", sent)
		}
		return nil
	})
	sent := load.Sent() - sentBefore
	got := 100 * float64(load.Seen(body)-seenBefore) / float64(sent)
	if s.T.Logf("at a weight of %g, %.1f%% of %d requests", want, got, sent); math.Abs(got-want) > 5 {
		s.T.Errorf("the share is %.1f%%, want %g%%", got, want)
	}
}

func (s *service) plugin(args ...string) string {
	s.T.Helper()
	result := s.Plugin(args...)
	if result.Code != 0 {
		s.T.Fatal(result)
	}
	return result.Stdout
}

func (s *service) noCanaryIsLeft() {
	s.T.Helper()
	s.Eventually("every canary to be gone", func() error {
		if left := s.MustKubectl("get", "deployments,services,pods", "-l", landfallv1.LabelCanary, "-o", "name"); left != "" {
			return fmt.Errorf("there is %s", left)
		}
		return nil
	})
}

func isReadyUnchecked(ws *landfallv1.WebService) bool {
	return isReady(ws) && ready(ws).Reason != string(verdict.ReasonServing)
}

func TestACanaryGetsItsWeightsAndNoRequestFailsOnAbortOrPromotion(t *testing.T) {
	t.Parallel()
	harness.MetricsServer(t)
	proxy, s := harness.Traefik(t), newLoadedService(t, 2)
	settings := twoSteps + ", resources: {requests: {cpu: 10m}}, autoscaling: {minReplicas: 3, maxReplicas: 6, targetCPUPercent: 10000}" +
		s.expose(through(proxy.Gateway.Namespace, proxy.Gateway.Name))
	routed := proxy.Request(s.host(), "/")
	s.set("image: $APP_V1" + settings)
	s.good()
	s.underLoad(func(load *harness.Load) {
		s.set("image: $APP_V2, args: [-body=aborted]" + settings)
		s.pausedAt(10)
		s.set("image: $APP_V1" + settings)
		s.noCanaryIsLeft()

		s.set("image: $APP_V2" + settings)
		s.pausedAt(10)
		s.hasShare(load, 10)
		if result := s.Plugin("wait", "webservice/web", "--timeout=3s"); result.Code != 3 || !containsAll(result.Stdout, "AwaitingPromotion", "landfall promote") {
			t.Error(result)
		}
		s.plugin("promote", "webservice/web")
		s.pausedAt(50)
		s.hasShare(load, 50)
		if pods := len(s.servingPods()); pods != 5 {
			t.Errorf("there are %d pods", pods)
		}
		for range 20 {
			s.answers("/", "hello from v1")
		}
		s.plugin("promote", "webservice/web")
		s.good()
		s.noCanaryIsLeft()
	}, routed, s.direct())
	s.never("Stalled or Degraded", func(ws *landfallv1.WebService) bool {
		return ws.Generation > 1 && strings.Contains(holding(ws), "Degraded") || strings.Contains(holding(ws), "Stalled")
	})
	s.never("Ready with no answer through the route", isReadyUnchecked)
}

// Traefik is never far behind, so this test writes the route's status as a slow controller would.
func TestACanaryNeitherPausesNorGoesBeforeItsGatewayHasTheWeights(t *testing.T) {
	t.Parallel()
	harness.GatewayAPI(t)
	s := newService(t)
	settings := ", replicas: 1, stallAfter: 15s, rollout: {trialSeconds: 0, soakSeconds: 0, canary: [{percent: 10, pause: UntilPromoted}]}" + s.expose(through(s.Namespace, "slow"))
	weighs := func(want string) { s.shows(want, "httproute/web", "-o", "jsonpath={..weight}") }
	accept := func() {
		route := &gatewayv1.HTTPRoute{}
		s.must(s.Get("web", route))
		route.Status.Parents = []gatewayv1.RouteParentStatus{{ParentRef: route.Spec.ParentRefs[0], ControllerName: "example.com/slow"}}
		meta.SetStatusCondition(&route.Status.Parents[0].Conditions, metav1.Condition{Type: "Accepted", Status: metav1.ConditionTrue, Reason: "Accepted", ObservedGeneration: route.Generation})
		s.must(s.Client.Status().Update(t.Context(), route))
	}
	s.Apply("{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {name: slow}, spec: {gatewayClassName: slow, listeners: [{name: web, protocol: HTTP, port: 80}]}}")
	s.MustKubectl("patch", "gateway/slow", "--subresource=status", "--type=merge", "-p", `{"status": {"conditions": []}}`)
	s.set("image: $APP_V1" + settings)
	s.await("a good revision", func(ws *landfallv1.WebService) bool { return ws.Status.Release.Step == landfallv1.StepGood })
	accept()

	s.set("image: $APP_V2" + settings)
	weighs("90 10")
	s.is("Stalled", verdict.ReasonAwaitingAcceptance)
	if v, _ := s.why(); v.Reason != verdict.ReasonAwaitingAcceptance || !strings.Contains(v.Message, "gets 0%") {
		t.Errorf("why says %s: %s", v.Reason, v.Message)
	}
	s.never("given a share, or failed", func(ws *landfallv1.WebService) bool {
		return ws.Status.Release.Canary.Percent > 0 || ws.Status.Release.Canary.PausedAt != nil || ws.Status.Rollback.FailedRevision != ""
	})
	accept()
	s.pausedAt(10)

	s.set("image: $APP_V1" + settings)
	weighs("1")
	s.is("Stalled", verdict.ReasonAwaitingAcceptance)
	if left := strings.Fields(s.MustKubectl("get", "deployments,services", "-l", landfallv1.LabelCanary, "-o", "name")); len(left) != 2 {
		t.Errorf("the Gateway still leads to the canary, of which there is %q", left)
	}
	accept()
	s.noCanaryIsLeft()
}

func TestAReleaseThatCrashesUnderUsersRequestsGetsOnlyItsFirstShare(t *testing.T) {
	t.Parallel()
	proxy, s := harness.Traefik(t), newLoadedService(t, 1)
	settings := ", replicas: 3, rollout: {trialSeconds: 2, soakSeconds: 0, canary: [{percent: 10, pause: 30s}, {percent: 50, pause: 30s}]}" +
		s.expose(through(proxy.Gateway.Namespace, proxy.Gateway.Name))
	s.set("image: $APP_V1" + settings)
	s.good()
	load := s.StartLoad(proxy.Request(s.host(), "/cart"))
	s.set("image: $APP_V2, args: [-crash-on=/cart]" + settings)
	if ws := s.stopped(verdict.ReasonContainerCrashed); ws.Status.Rollback.Step != landfallv1.StepCanary || s.rollouts() != "1" {
		t.Errorf("after %s rollouts: %+v", s.rollouts(), ws.Status.Rollback)
	}
	s.noCanaryIsLeft()
	tally := load.Stop()
	if t.Logf("%d of %d requests failed", len(tally.Failures), tally.Sent); len(tally.Failures) == 0 || len(tally.Failures) > tally.Sent/10 {
		t.Errorf("%d of %d requests failed", len(tally.Failures), tally.Sent)
	}
	s.never("past its first share", func(ws *landfallv1.WebService) bool { return ws.Status.Release.Canary.Percent > 10 })
}

func TestBehindAnIngressACanaryIsAShareOfThePods(t *testing.T) {
	t.Parallel()
	proxy, s := harness.Traefik(t), newLoadedService(t, 2)
	settings := ", replicas: 3, rollout: {trialSeconds: 0, soakSeconds: 0, canary: [{percent: 10, pause: 2s}, {percent: 20, pause: UntilPromoted}]}" + s.expose("paths: [/]")
	s.set("image: $APP_V1" + settings)
	s.good()
	s.underLoad(func(load *harness.Load) {
		s.set("image: $APP_V2" + settings)
		s.pausedAt(25)
		s.hasShare(load, 25)
		s.set("image: $APP_V1" + settings)
		s.noCanaryIsLeft()
	}, proxy.Request(s.host(), "/"), s.direct())
	s.never("Ready with no answer through the route", isReadyUnchecked)
}
