package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

// nodeGrace is how long a new node may take; it is cluster-autoscaler's own default limit.
const nodeGrace = 15 * time.Minute

func triageScheduling(pod *corev1.Pod) *symptom {
	s := &symptom{stage: Scheduled, since: created(pod)}
	c := podCondition(pod, corev1.PodScheduled)
	switch {
	case len(pod.Spec.SchedulingGates) > 0:
		s.kind, s.fault, s.explain = "gated", true, (*inquiry).explainGates
	case c.Status == corev1.ConditionFalse && c.Reason != corev1.PodReasonSchedulingGated:
		s.kind, s.fault, s.explain = "unschedulable", true, (*inquiry).explainUnschedulable
	default:
		s.kind, s.explain = "pending", (*inquiry).explainPending
	}
	return s
}

func (q *inquiry) explainGates(s *symptom) *finding {
	var gates []string
	for _, gate := range s.pod.Spec.SchedulingGates {
		gates = append(gates, gate.Name)
	}
	f := found(Scheduled, ReasonSchedulingGated, "Scheduling is held back by the gate %s", listed(gates)).
		cite(s.pod, "spec.schedulingGates", strings.Join(gates, ", ")).
		advise(say("Check the controller that is meant to lift the gate; the scheduler ignores the pod until then"))
	if strings.HasPrefix(gates[0], "kueue.x-k8s.io/") {
		f.is(underway) // Waiting in a queue is what Kueue is for.
	}
	return f
}

func (q *inquiry) explainPending(s *symptom) *finding {
	scheduler := cmp.Or(s.pod.Spec.SchedulerName, corev1.DefaultSchedulerName)
	if isTrimmed(s.pod) && q.events(s.pod).latest("FailedScheduling") != nil {
		return q.explainUnschedulable(s)
	}
	// A pod with a volume to provision has no condition while the scheduler waits for it.
	if !q.tooEarly(s) {
		if f := q.unboundClaim(s.pod, ""); f != nil {
			return f
		}
	}
	if q.before(s.since.Add(min(10*time.Second, q.stallAfter))) {
		return found(Scheduled, ReasonScheduling, "Waiting for the scheduler to place a pod").is(slow)
	}
	f := found(Scheduled, ReasonSchedulerSilent, "The scheduler %q has not looked at the pod", scheduler).
		cite(s.pod, "status.conditions", "no PodScheduled condition").
		advise(say("Check that the scheduler %q is running", scheduler))
	if scheduler != corev1.DefaultSchedulerName {
		f.advise(q.edit("correct or remove schedulerName"))
	}
	return f
}

func (q *inquiry) explainUnschedulable(s *symptom) *finding {
	pod := s.pod
	said := podCondition(pod, corev1.PodScheduled).Message
	events, source := q.events(pod), "condition PodScheduled"
	if e := events.latest("FailedScheduling"); said == "" && e != nil {
		said, source = e.Message, "event"
	}
	var f *finding
	if containsAny(strings.ToLower(said), "persistentvolumeclaim", "persistent volumes", "volumebinding", "free storage") {
		f = q.unboundClaim(pod, said)
	}
	if f == nil {
		f = q.noNodeFits(pod, said)
	}
	f.cite(pod, source, withoutPreemption(said))
	if node := pod.Status.NominatedNodeName; node != "" {
		f.allow(5*time.Minute).cite(pod, "status.nominatedNodeName", "room is being made on node "+node)
	}
	return withAutoscaler(f, pod, events)
}

// withAutoscaler adds what cluster-autoscaler or Karpenter said, and gives a node that is on its way time to come.
func withAutoscaler(f *finding, pod *corev1.Pod, events history) *finding {
	e := events.first(func(e *corev1.Event) bool {
		reporter := e.Source.Component + e.ReportingController
		return containsAny(reporter, "cluster-autoscaler", "karpenter") || containsAny(e.Reason, "ScaleUp", "Nominated")
	})
	if e != nil && (e.Reason == "TriggeredScaleUp" || e.Reason == "Nominated") {
		f.allow(nodeGrace + max(firstSeen(e).Sub(created(pod)), 0)).message += " An autoscaler is adding a node."
	}
	return f.citeEvent(pod, e)
}

func withoutPreemption(said string) string {
	for _, tail := range []string{" preemption:", " no new claims to deallocate"} {
		said, _, _ = strings.Cut(said, tail)
	}
	return said
}

// objection is one of the scheduler's reasons to pass over a node.
type objection struct {
	text   string
	reason Reason
	advice string
}

// objections maps the scheduler's words to reasons. A node is counted under the
// first filter that rejects it, so later filters come first here: they rejected
// the nodes that came closest to fitting.
var objections = []objection{
	{"resourceclaim", ReasonDeviceUnavailable, "correct the resource claim, or add nodes that have the device"},
	{"cannot allocate all claims", ReasonDeviceUnavailable, "correct the resource claim, or add nodes that have the device"},
	{"anti-affinity", ReasonPodAffinityUnmet, "make the pod anti-affinity preferred, run fewer replicas, or add nodes"},
	{"pod affinity", ReasonPodAffinityUnmet, "correct the pod affinity, or start the pods that it asks for"},
	{"topology spread", ReasonTopologySpreadUnmet, "relax topologySpreadConstraints, or add nodes with its topology label"},
	{"volume zone", ReasonVolumeNodeConflict, "let the pod run where its volume is, or add a node there"},
	{"volume node affinity", ReasonVolumeNodeConflict, "let the pod run where its volume is, or add a node there"},
	{"persistentvolume's node affinity", ReasonVolumeNodeConflict, "let the pod run where its volume is, or add a node there"},
	{"readwriteoncepod", ReasonVolumeInUse, "give each pod a claim of its own, or use the Recreate strategy"},
	{"no available disk", ReasonVolumeInUse, "give each pod a disk of its own, or use the Recreate strategy"},
	{"max volume count", ReasonInsufficientResources, "mount fewer volumes, or add nodes"},
	{"free storage", ReasonClaimUnbound, "claim less storage, or add capacity to the storage class on the pod's nodes"},
	{"persistentvolumeclaim", ReasonClaimUnbound, "check the claims that the pod mounts"},
	{"persistent volumes", ReasonClaimUnbound, "check the claims that the pod mounts"},
	{"insufficient ", ReasonInsufficientResources, "lower the request, or add a node with room for it"},
	{"too many pods", ReasonInsufficientResources, "run fewer pods, or add nodes"},
	{"free ports", ReasonHostPortTaken, "drop the hostPort, or run at most one such pod on each node"},
	{"node affinity", ReasonNodeSelectorUnmatched, "correct the node selector or affinity, or label a node to match"},
	{"node selector", ReasonNodeSelectorUnmatched, "correct the node selector, or label a node to match"},
	{"{node.kubernetes.io/not-ready", ReasonNodeNotReady, ""},
	{"{node.kubernetes.io/unreachable", ReasonNodeNotReady, ""},
	{"-pressure", ReasonNodePressure, ""},
	{"{node.kubernetes.io/unschedulable", ReasonNodesCordoned, ""},
	{"taint", ReasonTaintNotTolerated, "tolerate the taint if the pod belongs on those nodes; otherwise add other nodes"},
	{"were unschedulable", ReasonNodesCordoned, ""},
	{"no nodes available", ReasonNoNodes, ""},
}

var controlPlaneTaint = regexp.MustCompile(`node\(s\) had (untolerated )?taint \{node-role\.kubernetes\.io/(control-plane|master)[^}]*\}`)

var nodeCounts = regexp.MustCompile(`^\d+/\d+ nodes are available: |\b\d+ (node\(s\) |Insufficient|Too many)`)

func (q *inquiry) noNodeFits(pod *corev1.Pod, said string) *finding {
	said = withoutPreemption(said)
	lower := strings.ToLower(said)
	// Most clusters keep pods off the control plane, so that taint is the cause only if it is the only one.
	if others := controlPlaneTaint.ReplaceAllString(lower, ""); strings.Contains(others, "node(s)") {
		lower = others
	}
	o := objection{reason: ReasonUnschedulable}
	if i := slices.IndexFunc(objections, func(o objection) bool { return strings.Contains(lower, o.text) }); i >= 0 {
		o = objections[i]
	}
	nodes, complete := list[*corev1.Node](q, snapshot.Query{})
	fit := q.fitNodes(pod, nodes)
	if o.reason == ReasonNodeSelectorUnmatched && fit.selectedButBarred() {
		o = objection{reason: ReasonTaintNotTolerated, advice: "tolerate the taint of the nodes that the pod selects"}
	}
	// Counts of nodes come and go while the fault stays, so they are left to the evidence.
	detail := cmp.Or(fit.describe(o.reason, said, complete), quote(nodeCounts.ReplaceAllString(said, "$1")))
	f := found(Scheduled, o.reason, "%s", explained("No node can take the pod", detail))
	f.evidence = fit.evidence()
	outOfService := o.advice == "" && o.reason != ReasonUnschedulable
	switch down := fit.onlyObstacle(); {
	case down != nil && (outOfService || o.reason == ReasonTaintNotTolerated):
		return q.blameNode(f, down)
	case outOfService:
		return f.advise(Step{Text: "Put nodes back in service, or add some.", Command: q.kubectl("", "landfall", "why", "nodes")})
	case o.advice != "":
		return f.advise(q.edit("%s", o.advice))
	default:
		return f
	}
}

// blameNode moves the cause to a node that would take the pod if it were in service.
func (q *inquiry) blameNode(f *finding, node *corev1.Node) *finding {
	f.on(node)
	if trouble := nodeTrouble(node); trouble != nil {
		f.reason, f.message = trouble.reason, "No node can take the pod. "+trouble.message
		return f.advise(q.run("See what is wrong with the node", "landfall why", node))
	}
	f.reason, f.message = ReasonNodesCordoned, sentence("No node can take the pod: node "+node.Name+" is cordoned")
	return f.advise(q.run("If its maintenance is over, put the node back in service", "uncordon", node))
}
