package redact

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// Log returns lines of a pod's log without the credentials that are known, or that look like one.
func (v *Values) Log(pod *corev1.Pod, lines []string) []string {
	v.learnEnv(pod)
	lines = v.hider(credential, func() string { return publicText(pod) }).hideAll(lines)
	for i := range lines {
		lines[i] = hideLookalikes(lines[i])
	}
	return lines
}

// Verdicts removes known credentials from the text that verdicts quote, such as
// a termination message or a changed argument. The view is the one that they were read from.
func (v *Values) Verdicts(verdicts []diagnose.Verdict, view *snapshot.View) {
	for i := range verdicts {
		for _, e := range verdicts[i].Evidence {
			if e.Object.GroupKind() != snapshot.KindFor[*corev1.Pod]() {
				continue
			}
			if pod, _ := snapshot.Get[*corev1.Pod](view, e.Object.Namespace, e.Object.Name); pod != nil {
				v.learnEnv(pod)
			}
		}
	}
	h := v.hider(credential, func() string { return publicText(view.Used().Objects()...) })
	for i := range verdicts {
		verdict := &verdicts[i]
		if verdict.State == diagnose.Ready {
			continue
		}
		verdict.Message = h.hide(verdict.Message)
		for j := range verdict.Evidence {
			verdict.Evidence[j].Text = h.hide(verdict.Evidence[j].Text)
		}
		for j := range verdict.Changes {
			change := &verdict.Changes[j]
			change.From, change.To = h.hide(change.From), h.hide(change.To)
		}
	}
}

func (v *Values) learnEnv(pod *corev1.Pod) {
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i := range containers {
			v.learnCommand(&containers[i])
			for _, env := range containers[i].Env {
				v.learn(env.Value, classOf(env.Name))
			}
		}
	}
}

// Sources returns a query for each Secret and ConfigMap that a pod reads.
// Their values have to be known before they can be found in its log.
func Sources(pod *corev1.Pod) []snapshot.Query {
	s := sources{namespace: pod.Namespace}
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i := range containers {
			s.addContainer(&containers[i])
		}
	}
	for i := range pod.Spec.Volumes {
		s.addVolume(&pod.Spec.Volumes[i])
	}
	return s.queries
}

type sources struct {
	namespace string
	queries   []snapshot.Query
}

func (s *sources) secret(name string) {
	s.queries = append(s.queries, snapshot.Query{Kind: snapshot.KindFor[*corev1.Secret](), Namespace: s.namespace, Name: name})
}

func (s *sources) configMap(name string) {
	s.queries = append(s.queries, snapshot.Query{Kind: snapshot.KindFor[*corev1.ConfigMap](), Namespace: s.namespace, Name: name})
}

func (s *sources) addContainer(c *corev1.Container) {
	for _, env := range c.Env {
		if from := env.ValueFrom; from != nil && from.SecretKeyRef != nil {
			s.secret(from.SecretKeyRef.Name)
		} else if from != nil && from.ConfigMapKeyRef != nil {
			s.configMap(from.ConfigMapKeyRef.Name)
		}
	}
	for _, from := range c.EnvFrom {
		if from.SecretRef != nil {
			s.secret(from.SecretRef.Name)
		} else if from.ConfigMapRef != nil {
			s.configMap(from.ConfigMapRef.Name)
		}
	}
}

func (s *sources) addVolume(v *corev1.Volume) {
	switch {
	case v.Secret != nil:
		s.secret(v.Secret.SecretName)
	case v.ConfigMap != nil:
		s.configMap(v.ConfigMap.Name)
	case v.Projected != nil:
		for _, from := range v.Projected.Sources {
			if from.Secret != nil {
				s.secret(from.Secret.Name)
			} else if from.ConfigMap != nil {
				s.configMap(from.ConfigMap.Name)
			}
		}
	}
}
