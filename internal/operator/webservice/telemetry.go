package webservice

import (
	"context"
	"errors"

	"k8s.io/apimachinery/pkg/api/meta"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/telemetry"
	"github.com/landfall-dev/landfall/internal/verdict"
)

const kindName = "WebService"

var (
	errSuperseded = errors.New("another change came before this one was served")
	errDeleted    = errors.New("the WebService was deleted, or left this shard, before this change was served")
)

func declareStages() {
	for _, stage := range verdict.StagesThrough(verdict.Observed, verdict.Served) {
		telemetry.DeclareStage(string(stage))
	}
}

// updateMetrics reports how the WebService stands to the metrics.
func (s *scope) updateMetrics(synced bool) {
	last := s.memory.status
	holds := func(kind string) bool { return meta.IsStatusConditionTrue(last.Conditions, kind) }
	resource := telemetry.Resource{Kind: kindName, Object: s.ws, State: string(verdict.Unknown), Stage: string(last.Stage), Paused: s.ws.IsPaused(), Synced: synced}
	for _, kind := range []string{landfallv1.ConditionReady, landfallv1.ConditionProgressing, landfallv1.ConditionStalled, landfallv1.ConditionDegraded} {
		if holds(kind) {
			resource.State = kind
		}
	}
	if holds(landfallv1.ConditionReady) {
		if resource.Stage = ""; meta.FindStatusCondition(last.Conditions, landfallv1.ConditionReady).Reason == string(verdict.ReasonScaledToZero) {
			resource.State = string(verdict.Idle)
		}
	}
	telemetry.Report(resource)
}

// traceRollout times the change that is under way, if there is one, from the status before this reconcile to the one after.
func (s *scope) traceRollout(ctx context.Context, before *landfallv1.WebServiceStatus, seen *observation) {
	m, began := s.memory, seen.status.ChangedAt.Time
	if !before.ChangedAt.Equal(seen.status.ChangedAt) {
		before = &landfallv1.WebServiceStatus{}
	}
	if m.trace != nil && !m.trace.Began.Equal(began) {
		m.trace.End(errSuperseded)
		m.trace = nil
	}
	traced := len(before.Stages)
	if m.trace == nil {
		if seen.servedBefore || meta.IsStatusConditionTrue(before.Conditions, landfallv1.ConditionReady) {
			return
		}
		m.trace, traced = telemetry.StartRollout(ctx, began, s.ws.Generation, seen.status.Revision), 0
	}
	m.trace.Link(ctx)
	for i := traced; i < len(seen.status.Stages); i++ {
		stage := seen.status.Stages[i]
		m.trace.Reached(ctx, string(stage.Name), stage.ReachedAt.Time, i < len(before.Stages))
	}
	switch seen.verdict.State {
	case verdict.Stalled:
		if !meta.IsStatusConditionTrue(before.Conditions, landfallv1.ConditionStalled) {
			m.trace.Stalled(ctx, string(seen.verdict.Stage), s.now, errors.New(seen.verdict.Message))
		}
	case verdict.Ready, verdict.Idle:
		if seen.verdict.Reason == verdict.ReasonServing {
			m.trace.Served(s.now)
		}
		m.trace.End(nil)
		m.trace = nil
	case verdict.Progressing, verdict.Unknown:
	}
}
