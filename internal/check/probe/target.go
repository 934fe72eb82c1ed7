// Package probe sends the real requests that make a WebService Ready. They run
// in a pool of their own, so that a slow app never holds a reconcile worker.
package probe

import (
	"net"
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/check"
)

// Point is one address to send the request to: a pod, the Service or the route.
type Point struct {
	Leg       landfallv1.ProbeLeg
	Namespace string
	// Name is the pod's or Service's name, or the route's URL.
	Name string
	// UID tells a pod from a later one of the same name and address.
	UID types.UID
	// Address is an IP address or, for a route, possibly a host name.
	Address string
	Port    int32
	TLS     bool
	// Host is the Host header. Empty means the address.
	Host string
	Path string
	// RangesOnly allows the address only inside the administrator's ranges.
	RangesOnly bool
	// Mesh is the one in front of a pod, or nil.
	Mesh *check.Mesh
	// OtherPort is where a route may be served instead of Port, or 0.
	OtherPort int32
	// Rule is the host and prefix of a route's rule that the request is for.
	Rule string
	// CarriesHealth is true if a route leads gRPC's health service to the app.
	CarriesHealth bool
}

func (p Point) hostPort() string { return net.JoinHostPort(p.Address, strconv.Itoa(int(p.Port))) }

// Target is what to prove about one WebService.
type Target struct {
	// UID and Revision identify what the results are about.
	UID      types.UID
	Revision string
	Check    landfallv1.Check
	// Points are the ready pods, then the Service, then the route.
	Points []Point
	// Complete is false while a leg that must be proved has no address yet.
	Complete bool
	// Unchecked is a leg that must not be dialled, and why.
	Unchecked *UncheckedLeg
	// ConnectGrace is how long a route's address may take to give its first HTTP response.
	ConnectGrace time.Duration
	// KnownRoute is what status says of the route.
	KnownRoute landfallv1.RouteStatus
	// AwaitsRoute is true if only the route's address is missing.
	AwaitsRoute bool
	// Closely shortens the check's period to a second, for a revision that can still be stopped or rolled back.
	Closely bool
	// RejectNotFound fails a pod that answers 404.
	RejectNotFound bool
	// Trial is how long a trial's pod must go on answering. It is zero for pods that serve.
	Trial time.Duration
}

// UncheckedLeg names the part of the path (pods, Service or route) that cannot be checked, and says why.
type UncheckedLeg struct {
	Leg landfallv1.ProbeLeg
	Why string
}

// Inputs holds the objects from which a target is worked out.
type Inputs struct {
	WebService *landfallv1.WebService
	Revision   string
	// Pods are those that the WebService's Deployment owns, of any revision.
	Pods []*corev1.Pod
	// Canaries are the WebService's other pods to which its Service may lead.
	Canaries []*corev1.Pod
	// Service is nil unless it is the WebService's own.
	Service *corev1.Service
	Slices  []*discoveryv1.EndpointSlice
	Routes  Routes
	// Trial is how long the pods must answer, if they are a trial's. Nothing else is then requested.
	Trial time.Duration
}

// NewTarget returns what may be dialled. A tenant controls the spec, so no address
// comes from it: only from the status of their own pods, Service and route.
func NewTarget(inputs Inputs, policy Policy) Target {
	ws := inputs.WebService
	t := Target{UID: ws.UID, Revision: inputs.Revision, Check: ws.Spec.EffectiveCheck(), Trial: inputs.Trial}
	if t.Check.Type == landfallv1.CheckNone {
		return t
	}
	request := Point{Namespace: ws.Namespace, TLS: t.Check.Type == landfallv1.CheckHTTPS, Host: check.Host(&ws.Spec.Expose), Path: t.Check.Path}
	t.Complete = t.addPods(inputs, request) && (t.Trial > 0 || t.addService(inputs, request) && t.addRoute(inputs, policy))
	return t
}

func (t *Target) cannotCheck(leg landfallv1.ProbeLeg, why string) bool {
	t.Unchecked = &UncheckedLeg{Leg: leg, Why: why}
	return false
}

func (t *Target) addPods(inputs Inputs, request Point) bool {
	ready := corev1.PodReady
	if t.Trial > 0 {
		ready = corev1.ContainersReady // Its readiness gate keeps the pod itself unready.
	}
	for _, pod := range inputs.Pods {
		if pod.Annotations[landfallv1.AnnotationRevision] != inputs.Revision || !isUp(pod, ready) {
			continue
		}
		if pod.Spec.HostNetwork {
			t.Points = nil
			return t.cannotCheck(landfallv1.LegPod, "The pods use the host's network, where a request could reach any program on the node.")
		}
		point := request
		point.Leg, point.Name, point.UID = landfallv1.LegPod, pod.Name, pod.UID
		point.Address, point.Port = pod.Status.PodIP, appPort(pod, &inputs.WebService.Spec)
		if point.Mesh = check.MeshOf(pod, point.Port); point.Mesh != nil && t.Check.Type == landfallv1.CheckTCP {
			t.Points = nil
			return t.cannotCheck(landfallv1.LegPod, point.Mesh.AcceptsAll())
		}
		t.Points = append(t.Points, point)
	}
	return len(t.Points) > 0
}

// appPort asks the pod, which after a rollback or while paused may differ from the spec.
func appPort(pod *corev1.Pod, spec *landfallv1.WebServiceSpec) int32 {
	for _, container := range pod.Spec.Containers {
		for _, port := range container.Ports {
			if port.Name == spec.AppPortName() {
				return port.ContainerPort
			}
		}
	}
	return spec.AppPort()
}

func isUp(pod *corev1.Pod, ready corev1.PodConditionType) bool {
	return pod.DeletionTimestamp == nil && pod.Status.PodIP != "" && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == ready && c.Status == corev1.ConditionTrue
	})
}

// addService adds the ClusterIP once its endpoints are this revision's pods, so
// that an answer through it is this revision's.
func (t *Target) addService(inputs Inputs, request Point) bool {
	if inputs.Service == nil {
		return false
	}
	pods := make(map[types.UID]*corev1.Pod, len(inputs.Pods))
	for _, pod := range slices.Concat(inputs.Pods, inputs.Canaries) {
		pods[pod.UID] = pod
	}
	ready := readyEndpoints(inputs.Slices)
	for _, endpoint := range ready {
		pod := pods[endpoint.UID]
		if pod == nil {
			return t.cannotCheck(landfallv1.LegService, "The Service also leads to pods that are not this WebService's.")
		}
		if pod.Annotations[landfallv1.AnnotationRevision] != inputs.Revision {
			return false
		}
	}
	if len(ready) == 0 {
		return false
	}
	if address := inputs.Service.Spec.ClusterIP; address != "" && address != corev1.ClusterIPNone {
		request.Leg, request.Name = landfallv1.LegService, inputs.Service.Name
		request.Address, request.Port = address, inputs.WebService.Spec.ServicePort()
		t.Points = append(t.Points, request)
	}
	return true
}

func readyEndpoints(endpointSlices []*discoveryv1.EndpointSlice) []corev1.ObjectReference {
	var ready []corev1.ObjectReference
	for _, slice := range endpointSlices {
		for _, endpoint := range slice.Endpoints {
			if ptr.Deref(endpoint.Conditions.Ready, true) {
				ready = append(ready, ptr.Deref(endpoint.TargetRef, corev1.ObjectReference{}))
			}
		}
	}
	return ready
}
