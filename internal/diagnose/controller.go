package diagnose

import (
	"cmp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

// blameController adds what can be learnt of the controller that o is waiting for.
// Manager is that controller's field manager, if it is known.
func (q *inquiry) blameController(f *finding, o snapshot.Object, manager string) {
	var down *finding
	var downed snapshot.Object
	for _, workload := range q.controllersOf(o, manager) {
		a := q.assess(workload)
		if a.replicas != nil && a.replicas.Serving > 0 {
			q.quoteController(f, o, workload, a.pods)
			return
		}
		if down == nil && a.finding != nil && a.finding.outlook != unclear {
			down, downed = a.finding, workload
		}
	}
	if down == nil {
		f.advise(say("Check that %s is installed and running, and that it watches this object's namespace", cmp.Or(manager, "its controller")))
		return
	}
	f.reason = either(f.stage == Observed, ReasonControllerDown, f.reason)
	f.message += " " + sentence("Its controller seems to be "+named(downed)+" in namespace "+downed.GetNamespace()+", which has no ready pod") + " " + down.message
	f.cause, f.evidence = snapshot.RefOf(downed), append(f.evidence, down.evidence...)
	if down.reason == ReasonScaledToZero && standsAlone(downed) {
		f.advise(q.run("Start the controller", "scale", downed, "--replicas=1"))
	} else {
		f.advise(q.run("Get the controller running again", "landfall why", downed))
	}
}

// quoteController cites what a running controller has logged about o.
func (q *inquiry) quoteController(f *finding, o, workload snapshot.Object, pods []*corev1.Pod) {
	f.cite(workload, "controller", "it has a ready pod")
	if len(pods) == 0 || len(pods[0].Spec.Containers) == 0 {
		return
	}
	pod := pods[0]
	name := cmp.Or(pod.Annotations["kubectl.kubernetes.io/default-container"], pod.Spec.Containers[0].Name)
	errors := filter(q.logTail(pod, name, false), func(line string) bool { return strings.Contains(line, o.GetName()) && soundsLikeError(line) })
	if len(errors) > 0 {
		f.reason = either(f.stage == Deleted, ReasonFinalizerFailing, f.reason)
		f.message += " Its controller is running, and logs an error about it."
		f.citeLog(pod, errors[len(errors)-1:])
	}
	f.advise(Step{Text: "Read the controller's log.", Command: q.logsCommand(pod, name, false)})
}

// controllersOf guesses the workloads that reconcile o: one named like the
// field manager, or those whose service account may write to o's API group by name.
func (q *inquiry) controllersOf(o snapshot.Object, manager string) []snapshot.Object {
	if q.isRationed() {
		return nil
	}
	if manager != "" && o.GetNamespace() != "" && len(validation.IsDNS1123Subdomain(manager)) == 0 {
		if d, _ := snapshot.Get[*appsv1.Deployment](q.view, o.GetNamespace(), manager); d != nil {
			return []snapshot.Object{d}
		}
	}
	if _, custom := o.(*unstructured.Unstructured); !custom {
		return nil
	}
	group := snapshot.KindOf(o).Group
	workloads, known := q.indexes.controllers[group]
	if !known {
		for _, account := range q.accountsWriting(group) {
			workloads = slices.Concat(workloads, runningAs[*appsv1.Deployment](q, account), runningAs[*appsv1.StatefulSet](q, account))
		}
		workloads = workloads[:min(len(workloads), maxWorkloads)]
		q.indexes.controllers[group] = workloads
	}
	return workloads
}

func runningAs[T snapshot.Object](q *inquiry, account rbacv1.Subject) (workloads []snapshot.Object) {
	for _, workload := range peek[T](q, snapshot.Query{Namespace: account.Namespace}) {
		if cmp.Or(templateOf(workload).Spec.ServiceAccountName, "default") == account.Name {
			workloads = append(workloads, workload)
		}
	}
	return workloads
}

// accountsWriting returns the service accounts bound to a role that names the group and may update in it.
func (q *inquiry) accountsWriting(group string) (accounts []rbacv1.Subject) {
	writes := func(rule rbacv1.PolicyRule) bool {
		return slices.Contains(rule.APIGroups, group) && slices.ContainsFunc(rule.Verbs, func(verb string) bool { return verb == "update" || verb == "patch" || verb == "*" })
	}
	roles := map[[2]string]bool{}
	for _, role := range peek[*rbacv1.ClusterRole](q, snapshot.Query{}) {
		// Aggregated roles, such as edit, are for people and for their tools.
		roles[[2]string{"", role.Name}] = role.AggregationRule == nil && slices.ContainsFunc(role.Rules, writes)
	}
	for _, role := range peek[*rbacv1.Role](q, snapshot.Query{}) {
		roles[[2]string{role.Namespace, role.Name}] = slices.ContainsFunc(role.Rules, writes)
	}
	bind := func(namespace string, role rbacv1.RoleRef, subjects []rbacv1.Subject) {
		for _, s := range subjects {
			s.Namespace = cmp.Or(s.Namespace, namespace)
			if roles[[2]string{either(role.Kind == "Role", namespace, ""), role.Name}] && s.Kind == rbacv1.ServiceAccountKind && !slices.Contains(accounts, s) {
				accounts = append(accounts, s)
			}
		}
	}
	for _, binding := range peek[*rbacv1.ClusterRoleBinding](q, snapshot.Query{}) {
		bind("", binding.RoleRef, binding.Subjects)
	}
	for _, binding := range peek[*rbacv1.RoleBinding](q, snapshot.Query{}) {
		bind(binding.Namespace, binding.RoleRef, binding.Subjects)
	}
	return accounts[:min(len(accounts), maxWorkloads)]
}
