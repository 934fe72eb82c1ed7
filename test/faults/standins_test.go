package faults

import (
	"context"
	"fmt"
	"net/netip"
	"reflect"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Hundreds of runs cannot each start containers, so the harness stands in for the
// kubelet and the Ingress controller. test/external has the real ones.

const nodeName = "stand-in"

func keepNodeAlive(ctx context.Context) {
	for ; ctx.Err() == nil; time.Sleep(5 * time.Second) {
		beat := fmt.Appendf(nil, `{"status": {"conditions": [{"type": "Ready", "status": "True", "lastHeartbeatTime": %q}]}}`, time.Now().Format(time.RFC3339))
		_ = admin.Status().Patch(ctx, &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: nodeName}}, client.RawPatch(types.MergePatchType, beat))
	}
}

var podCount atomic.Int32

// standIn reports new pods as ready and gives Ingresses their address. What fails is done on the next call.
func (r *run) standIn() {
	pods, ingresses := &corev1.PodList{}, &networkingv1.IngressList{}
	_ = cached.List(r.Context(), pods, client.InNamespace(r.namespace))
	_ = cached.List(r.Context(), ingresses, client.InNamespace(r.namespace))
	for _, pod := range pods.Items {
		if pod.Status.Phase != corev1.PodRunning {
			pod.Status = running(&pod.Spec.Containers[0])
			_ = admin.Status().Update(r.Context(), &pod)
		}
	}
	var published []networkingv1.IngressLoadBalancerIngress
	for _, address := range r.addresses {
		if _, err := netip.ParseAddr(address); err == nil {
			published = append(published, networkingv1.IngressLoadBalancerIngress{IP: address})
		} else {
			published = append(published, networkingv1.IngressLoadBalancerIngress{Hostname: address})
		}
	}
	for _, ingress := range ingresses.Items {
		if !reflect.DeepEqual(ingress.Status.LoadBalancer.Ingress, published) {
			ingress.Status.LoadBalancer.Ingress = published
			_ = admin.Status().Update(r.Context(), &ingress)
		}
	}
}

func running(container *corev1.Container) corev1.PodStatus {
	n, now := podCount.Add(1), metav1.Now()
	ip := fmt.Sprintf("10.244.%d.%d", n/250%250, n%250+1)
	status := corev1.PodStatus{
		Phase: corev1.PodRunning, PodIP: ip, PodIPs: []corev1.PodIP{{IP: ip}}, StartTime: &now, QOSClass: corev1.PodQOSBestEffort,
		ContainerStatuses: []corev1.ContainerStatus{{
			Name: container.Name, Image: container.Image, Ready: true, Started: new(true),
			State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: now}},
		}},
	}
	for _, kind := range []corev1.PodConditionType{corev1.PodScheduled, corev1.PodInitialized, corev1.ContainersReady, corev1.PodReady} {
		status.Conditions = append(status.Conditions, corev1.PodCondition{Type: kind, Status: corev1.ConditionTrue, LastTransitionTime: now})
	}
	return status
}
