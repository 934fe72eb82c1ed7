package diagnose

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

// indexes answer "what refers to this?", which the API cannot be asked. They
// are shared by all verdicts of one run, so each list is walked once.
type indexes struct {
	ingressesByService index[*networkingv1.Ingress]
	routesByService    index[*gatewayv1.HTTPRoute]
	autoscalers        index[*autoscalingv2.HorizontalPodAutoscaler]
	podsByClaim        index[*corev1.Pod]
	pods               index[*corev1.Pod]
	deployments        index[*appsv1.Deployment]
	statefulSets       index[*appsv1.StatefulSet]
	daemonSets         index[*appsv1.DaemonSet]
	// controllers remembers the workloads that were found to serve a kind.
	controllers     map[string][]snapshot.Object
	policiesByLabel index[*networkingv1.NetworkPolicy]
}

func newIndexes(v *snapshot.View) *indexes {
	return &indexes{
		ingressesByService: newIndex(v, ingressServices),
		routesByService:    newIndex(v, routeServices),
		podsByClaim:        newIndex(v, claimNames),
		pods:               newIndex(v, func(*corev1.Pod) []string { return []string{""} }),
		deployments:        newIndex(v, func(d *appsv1.Deployment) []string { return pairs(d.Spec.Template.Labels) }),
		statefulSets:       newIndex(v, func(s *appsv1.StatefulSet) []string { return pairs(s.Spec.Template.Labels) }),
		daemonSets:         newIndex(v, func(s *appsv1.DaemonSet) []string { return pairs(s.Spec.Template.Labels) }),
		controllers:        map[string][]snapshot.Object{},
		autoscalers: newIndex(v, func(hpa *autoscalingv2.HorizontalPodAutoscaler) []string {
			return []string{hpa.Spec.ScaleTargetRef.Kind + "/" + hpa.Spec.ScaleTargetRef.Name}
		}),
		policiesByLabel: newIndex(v, func(policy *networkingv1.NetworkPolicy) []string {
			return append(pairs(policy.Spec.PodSelector.MatchLabels), "")[:1]
		}),
	}
}

// pairs returns a set of labels as sorted "key=value" terms.
func pairs(set map[string]string) []string {
	terms := make([]string, 0, len(set)+1)
	for key, value := range set {
		terms = append(terms, key+"="+value)
	}
	slices.Sort(terms)
	return terms
}

// index files each namespace's objects of one kind under their keys, on first use.
type index[T snapshot.Object] struct {
	view       *snapshot.View
	keys       func(T) []string
	namespaces map[string]indexed[T]
}

type indexed[T snapshot.Object] struct {
	byKey  map[string][]T
	answer snapshot.Answer
}

func newIndex[T snapshot.Object](v *snapshot.View, keys func(T) []string) index[T] {
	return index[T]{view: v, keys: keys, namespaces: map[string]indexed[T]{}}
}

func (x index[T]) find(namespace, key string) ([]T, snapshot.Answer) {
	built, ok := x.namespaces[namespace]
	if !ok {
		objects, answer := snapshot.List[T](x.view, snapshot.Query{Namespace: namespace})
		built = indexed[T]{byKey: map[string][]T{}, answer: answer}
		for _, o := range objects {
			for _, k := range x.keys(o) {
				built.byKey[k] = append(built.byKey[k], o)
			}
		}
		x.namespaces[namespace] = built
	}
	return built.byKey[key], built.answer
}
