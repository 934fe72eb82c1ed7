package diagnose

import (
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

// maxChildren bounds the children of one object that are judged, pods aside.
const maxChildren = 50

// owned returns what o owns, of every kind.
func (q *inquiry) owned(o snapshot.Object) []snapshot.Object {
	children, answer := q.view.Find(snapshot.Query{Kind: snapshot.AnyKind, Namespace: o.GetNamespace(), Owner: uidOf(o)})
	if !answer.Known() {
		q.skip(Gap{What: "all that " + named(o) + " owns", Why: whyUnread(answer)})
	}
	return childrenOf(o, children)
}

// ownedWorkloads returns the long-running workloads that o owns, which is cheaper than asking for every kind.
func (q *inquiry) ownedWorkloads(o snapshot.Object) (children []snapshot.Object) {
	for _, kind := range []schema.GroupKind{{Group: "apps", Kind: "Deployment"}, {Group: "apps", Kind: "StatefulSet"}, {Group: "apps", Kind: "DaemonSet"}, {Group: "apps", Kind: "ReplicaSet"}, {Kind: "Pod"}} {
		matches, answer := q.view.Find(snapshot.Query{Kind: kind, Namespace: o.GetNamespace(), Owner: uidOf(o)})
		q.known(kind, o.GetNamespace(), "", answer)
		children = append(children, childrenOf(o, matches)...)
	}
	return children
}

// withChildren lets what o owns explain its status, or overrule it: real pods outrank any status.
func (q *inquiry) withChildren(a *assessment, o snapshot.Object, grounds string) {
	if _, custom := o.(*unstructured.Unstructured); !custom {
		return
	}
	own := a.finding
	children := either(own == nil, q.ownedWorkloads, q.owned)(o)
	worst, child := q.worstChild(filter(children, func(child snapshot.Object) bool { return !isPastRun(child, children, specWritten(o)) }))
	switch f := worst.finding; {
	case child == nil:
	case f == nil && own == nil:
		a.adopt(&worst, child)
		a.reason, a.message = ReasonReady, sentence("Its status says "+grounds+", and the workloads that it owns are ready")
	case f == nil && own.reason == ReasonNotObserved && !readStatus(o).present:
		a.finding = found(Healthy, ReasonNoStatus, "%s has no status, though a controller has acted on it: it owns %s, which is ready", named(o), named(child)).is(unclear)
	case f == nil:
	case own != nil && own.stage == Observed && own.outlook == mayClear && readStatus(o).present:
		q.warn(f.reason, "%s, which was made for an earlier spec, is not ready. %s", named(child), f.message)
	case f.isFault() || !own.isFault():
		a.adopt(&worst, child)
		f.message = named(child) + ": " + f.message
		if own != nil && own.outlook == final {
			f.is(final)
		}
	}
}

// isPastRun reports a Job that ended before its owner's spec was written, or before a sibling succeeded. Operators leave those behind.
func isPastRun(o snapshot.Object, siblings []snapshot.Object, written time.Time) bool {
	job, isJob := o.(*batchv1.Job)
	if !isJob {
		return false
	}
	failed := jobCondition(job, batchv1.JobFailed)
	return failed != nil && (!failed.LastTransitionTime.IsZero() && failed.LastTransitionTime.Time.Before(written) || slices.ContainsFunc(siblings, func(sibling snapshot.Object) bool {
		later, isJob := sibling.(*batchv1.Job)
		return isJob && completion(later) != nil && created(later).After(failed.LastTransitionTime.Time)
	}))
}

// worstChild returns the worst assessment among the children or, if all are well, that of a workload.
func (q *inquiry) worstChild(children []snapshot.Object) (worst assessment, child snapshot.Object) {
	consider := func(next assessment, o snapshot.Object) {
		if f := next.finding; f != nil && (f.outlook >= unclear || f.stage == Deleted && !f.isFault()) {
			return
		}
		if child == nil && next.template != nil || worse(worst.finding, next.finding) != worst.finding {
			worst, child = next, o
		}
	}
	var pods []*corev1.Pod
	judged := 0
	for _, o := range children {
		if pod, isPod := o.(*corev1.Pod); isPod {
			pods = append(pods, pod)
		} else if !isInert(o) && judged < maxChildren {
			judged++
			consider(q.assess(o), o)
		}
	}
	if live := filter(pods, isLive); len(live) > 0 {
		direct := assessment{stages: stagesThrough(Scheduled, Healthy), pods: live, finding: q.worstPod(live), template: &corev1.PodTemplateSpec{Spec: live[0].Spec}}
		direct.timePods()
		consider(direct, live[max(slices.IndexFunc(live, func(pod *corev1.Pod) bool { return q.triage(pod) != nil }), 0)])
	}
	return worst, child
}
