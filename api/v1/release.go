package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ConditionRollbackReady is present, and false, only while the operator cannot write the record that a rollback needs.
const ConditionRollbackReady = "RollbackReady"

// The names that a release uses.
const (
	// AnnotationRetry on a WebService has a failed revision tried again whenever its value changes.
	AnnotationRetry = "landfall.dev/retry"
	// AnnotationFailedRevision on a Deployment holds the revision that failed, in whose place it runs an earlier one.
	AnnotationFailedRevision = "landfall.dev/failed-revision"
	// AnnotationRelease on a Deployment holds the ports and the check of the revision that it runs.
	AnnotationRelease = "landfall.dev/release"
	// AnnotationPromote on a WebService ends a canary's pauses: all of them with a revision's hash, and those up to step N with HASH/N.
	AnnotationPromote = "landfall.dev/promote"
	// AnnotationUndo on a WebService identifies the pod settings that `kubectl landfall undo` put back.
	AnnotationUndo = "landfall.dev/undo"
	// LabelCanary is on a canary's Deployment, pods and Service.
	LabelCanary = "landfall.dev/canary"
	// LabelCommand is on a release command's Job and pod.
	LabelCommand = "landfall.dev/release-command"
	// LabelHistory is on the ControllerRevisions that hold a WebService's releases, and has its name.
	LabelHistory = "landfall.dev/history"
	// LabelTrial is on a trial's Deployment, and on each pod that must get no request: a trial's and a release command's.
	LabelTrial = "landfall.dev/trial"
	// ReadinessGateTrial is on a trial's pod. Nothing sets it, so the pod never becomes an endpoint.
	ReadinessGateTrial = "landfall.dev/trial"
)

// ReleaseStep is how far the revision that the spec asks for has come.
//
// +kubebuilder:validation:Enum=Command;Trial;Canary;Roll;Halted;Soak;Good;Stopped;RollingBack;RolledBack
type ReleaseStep string

// The steps of a release.
const (
	// StepCommand means that the release command has yet to succeed.
	StepCommand ReleaseStep = "Command"
	// StepTrial means that one pod, which gets no user's request, must answer the check.
	StepTrial ReleaseStep = "Trial"
	// StepCanary means that pods beside the serving ones get a share of the requests.
	StepCanary ReleaseStep = "Canary"
	// StepRoll means that the serving pods are being replaced.
	StepRoll ReleaseStep = "Roll"
	// StepHalted means that no more pods are replaced, because a new one fails.
	StepHalted ReleaseStep = "Halted"
	// StepSoak means that every pod is new, and must now go on without a fault.
	StepSoak ReleaseStep = "Soak"
	// StepGood means that the revision has outlasted its soak.
	StepGood ReleaseStep = "Good"
	// StepStopped means that the revision failed before its roll, so the serving pods were not touched.
	StepStopped ReleaseStep = "Stopped"
	// StepRollingBack means that the revision failed in its roll or its soak, and still has pods.
	StepRollingBack ReleaseStep = "RollingBack"
	// StepRolledBack means that the last good revision has replaced them.
	StepRolledBack ReleaseStep = "RolledBack"
)

// BeforeRoll reports whether the step leaves the serving pods untouched.
func (s ReleaseStep) BeforeRoll() bool { return s == StepCommand || s == StepTrial || s == StepCanary }

// TrialSkip is why a revision had no trial.
//
// +kubebuilder:validation:Enum=TurnedOff;NothingServes;Recreate;NoSurge;HostPort;ExclusiveVolume;NoRoom;UnreadyPublished;Undo
type TrialSkip string

// The reasons for having no trial.
const (
	// SkipTurnedOff means that trialSeconds is 0.
	SkipTurnedOff TrialSkip = "TurnedOff"
	// SkipNothingServes means that there was no pod to protect: it was the first release, or an outage.
	SkipNothingServes TrialSkip = "NothingServes"
	// SkipRecreate means that the strategy keeps two revisions from running at once.
	SkipRecreate TrialSkip = "Recreate"
	// SkipNoSurge means that maxSurge allows no extra pod.
	SkipNoSurge TrialSkip = "NoSurge"
	// SkipHostPort means that the pods take a port of their node.
	SkipHostPort TrialSkip = "HostPort"
	// SkipExclusiveVolume means that the pods mount a volume that is meant for one writer.
	SkipExclusiveVolume TrialSkip = "ExclusiveVolume"
	// SkipNoRoom means that there was no room for an extra pod, and maxUnavailable lets the roll do without.
	SkipNoRoom TrialSkip = "NoRoom"
	// SkipUnreadyPublished means that a Service which publishes unready addresses would have led to the pod.
	SkipUnreadyPublished TrialSkip = "UnreadyPublished"
	// SkipUndo means that an undo put back a revision that had been good.
	SkipUndo TrialSkip = "Undo"
)

// Release is how the revision that the spec asks for stands.
type Release struct {
	// revision is the hash of the pod template and config that the spec asks for.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Revision string `json:"revision,omitempty"`

	// step is how far it has come.
	// +optional
	Step ReleaseStep `json:"step,omitempty"`

	// number is its place in the history.
	// +optional
	Number int64 `json:"number,omitempty"`

	// steps lists when each step began.
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=12
	Steps []StepTime `json:"steps,omitempty"`

	// lastGoodRevision is the one that a rollback would return to. It is shown until this one is good.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	LastGoodRevision string `json:"lastGoodRevision,omitempty"`

	// jobName names the Job of the release command, while the release waits for it or has failed by it.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	JobName string `json:"jobName,omitempty"`

	// canary is how its canary stands, while there is one.
	// +optional
	Canary CanaryStatus `json:"canary,omitzero"`

	// trial names the Deployment of its trial pod, while there is one.
	// +optional
	// +kubebuilder:validation:MaxLength=253
	Trial string `json:"trial,omitempty"`

	// trialProbe is the result of the requests to that pod.
	// +optional
	TrialProbe ProbeStatus `json:"trialProbe,omitzero"`

	// trialSkipped says why it had no trial. It is shown until the revision is good.
	// +optional
	TrialSkipped TrialSkip `json:"trialSkipped,omitempty"`

	// soakEndsAt is when it will be good, if nothing goes wrong.
	// +optional
	SoakEndsAt *metav1.Time `json:"soakEndsAt,omitempty"`

	// changedConfig lists the ConfigMaps and watched Secrets that have changed since the last good revision, such as "secret/db".
	// +optional
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=8
	// +kubebuilder:validation:items:MaxLength=320
	ChangedConfig []string `json:"changedConfig,omitempty"`
}

// StepTime is when a release reached a step.
type StepTime struct {
	// step is the step.
	// +required
	Step ReleaseStep `json:"step,omitempty"`

	// at is when it began.
	// +required
	At metav1.Time `json:"at,omitempty,omitzero"`
}

// CanaryStatus is how a canary stands.
type CanaryStatus struct {
	// name is that of its Deployment.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name,omitempty"`

	// step is its place in spec.rollout.canary, from 1.
	// +optional
	Step int32 `json:"step,omitempty"`

	// percent is the share of requests that is in effect: the last weight that the HTTPRoute's Gateways took up, or else its share of the ready pods.
	// +optional
	Percent int32 `json:"percent,omitempty"`

	// pausedAt is when the step's share was reached, and its pause began.
	// +optional
	PausedAt *metav1.Time `json:"pausedAt,omitempty"`

	// probe is the result of the requests to its pods.
	// +optional
	Probe ProbeStatus `json:"probe,omitzero"`
}

// ServingRevision is a revision that gets users' requests.
type ServingRevision struct {
	// revision is its hash.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Revision string `json:"revision,omitempty"`

	// version is its spec.version.
	// +optional
	// +kubebuilder:validation:MaxLength=63
	Version string `json:"version,omitempty"`

	// pods counts its ready pods.
	// +optional
	Pods int32 `json:"pods,omitempty"`
}

// Blame is where the cause of a failed release lies.
//
// +kubebuilder:validation:Enum=Revision;Shared
type Blame string

// The places where a cause can lie. A fault of the cluster fails no release.
const (
	// BlameRevision means that new pods of the last good revision do not fail.
	BlameRevision Blame = "Revision"
	// BlameShared means that they fail too, or would: the cause is something that both use.
	BlameShared Blame = "Shared"
)

// Rollback is why the revision that the spec asks for was stopped or taken back.
type Rollback struct {
	// failedRevision is the revision that failed.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	FailedRevision string `json:"failedRevision,omitempty"`

	// step is the step of the release at which it failed. At Command or Trial, no user's request had reached it.
	// +optional
	Step ReleaseStep `json:"step,omitempty"`

	// stage is where its pods stopped.
	// +optional
	Stage Stage `json:"stage,omitempty"`

	// reason names the cause.
	// +optional
	// +kubebuilder:validation:MaxLength=64
	Reason string `json:"reason,omitempty"`

	// message describes the cause.
	// +optional
	// +kubebuilder:validation:MaxLength=2048
	Message string `json:"message,omitempty"`

	// blame says where the cause lies, once that is known.
	// +optional
	Blame Blame `json:"blame,omitempty"`

	// at is when it failed.
	// +optional
	At *metav1.Time `json:"at,omitempty"`
}
