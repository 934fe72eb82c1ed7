package doctor

import "github.com/landfall-dev/landfall/internal/diagnose"

// The doctor's own reasons, which docs/doctor.md lists. A fault of a pod keeps the one that why gives it.
const (
	ReasonNoFaultFound         diagnose.Reason = "NoFaultFound"
	ReasonControllerUnseen     diagnose.Reason = "ControllerUnseen"
	ReasonControllerNotFound   diagnose.Reason = "ControllerNotFound"
	ReasonBadFlag              diagnose.Reason = "BadFlag"
	ReasonBadConfig            diagnose.Reason = "BadConfig"
	ReasonHealthCheckFailed    diagnose.Reason = "HealthCheckFailed"
	ReasonNoLeader             diagnose.Reason = "NoLeader"
	ReasonLeaseHeldElsewhere   diagnose.Reason = "LeaseHeldElsewhere"
	ReasonWorkersStuck         diagnose.Reason = "WorkersStuck"
	ReasonWorkersSaturated     diagnose.Reason = "WorkersSaturated"
	ReasonBacklog              diagnose.Reason = "Backlog"
	ReasonReconcileErrors      diagnose.Reason = "ReconcileErrors"
	ReasonHotLoop              diagnose.Reason = "HotLoop"
	ReasonAccessDenied         diagnose.Reason = "AccessDenied"
	ReasonControllerDisabled   diagnose.Reason = "ControllerDisabled"
	ReasonOutOfScope           diagnose.Reason = "OutOfScope"
	ReasonChildNotCached       diagnose.Reason = "ChildNotCached"
	ReasonObjectsWaiting       diagnose.Reason = "ObjectsWaiting"
	ReasonWebhookUntrusted     diagnose.Reason = "WebhookUntrusted"
	ReasonAPIServerUnreachable diagnose.Reason = "APIServerUnreachable"
	ReasonKindNotServed        diagnose.Reason = "KindNotServed"
	ReasonCacheNotSynced       diagnose.Reason = "CacheNotSynced"
	ReasonPanicked             diagnose.Reason = "Panicked"
	ReasonThrottled            diagnose.Reason = "Throttled"
	ReasonFilteredInCode       diagnose.Reason = "FilteredInCode"
	ReasonMissingWatch         diagnose.Reason = "MissingWatch"
)
