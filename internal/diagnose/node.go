package diagnose

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// nodePressures are the conditions that Kubernetes defines as bad when true.
var nodePressures = []corev1.NodeConditionType{corev1.NodeMemoryPressure, corev1.NodeDiskPressure, corev1.NodePIDPressure, corev1.NodeNetworkUnavailable}

// nodeTrouble reports a node that is not ready or is under pressure, or returns nil.
func nodeTrouble(node *corev1.Node) *finding {
	var f *finding
	for _, c := range node.Status.Conditions {
		source := "condition " + string(c.Type)
		switch {
		case c.Type == corev1.NodeReady && c.Status == corev1.ConditionUnknown:
			return found(Healthy, ReasonNodeNotReady, "Node %s is not ready: its kubelet has stopped reporting", node.Name).
				on(node).from(c.LastTransitionTime.Time).cite(node, source, c.Message)
		case c.Type == corev1.NodeReady && c.Status != corev1.ConditionTrue:
			return found(Healthy, ReasonNodeNotReady, "%s", explained("Node "+node.Name+" is not ready", c.Message)).
				on(node).from(c.LastTransitionTime.Time).cite(node, source, c.Message)
		case f == nil && c.Status == corev1.ConditionTrue && slices.Contains(nodePressures, c.Type):
			f = found(Healthy, ReasonNodePressure, "Node %s reports %s", node.Name, c.Type).
				on(node).from(c.LastTransitionTime.Time).cite(node, source, c.Message)
		}
	}
	return f
}
