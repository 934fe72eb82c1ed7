// Package children knows the kinds of object that carry a WebService's label: the children that
// the operator makes, and what Kubernetes makes from them. One table, [Kinds], says how each is
// cached, watched, written and pruned.
package children

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
)

// Kind is one row of [Kinds].
type Kind struct {
	// Object is an empty object of the type that the cache returns. It must not be changed.
	Object client.Object
	// Needs is what an installation must have for the kind to be watched.
	Needs Feature
	// Rendered kinds are made from the spec, and pruned when it no longer asks for them.
	Rendered bool
	// Prerequisite kinds must be written before the children after them are.
	Prerequisite bool
	// Exposes is true if the kind leads requests to the pods.
	Exposes bool
	// Route kinds claim hosts, and are indexed by them.
	Route bool
	// KeepOrphans is true if one that lost its owner, and that the spec does not ask for, is left alone.
	KeepOrphans bool
	// Complete kinds are those of which the engine is told that the labelled ones are all that concern a WebService.
	Complete bool

	caching caching
}

// Feature is a set of things that only some installations have.
type Feature uint8

// The features.
const (
	DNS Feature = 1 << iota
	Buckets
	GatewayAPI
)

// Kinds is the table. A new kind needs a row here, its builder in package render, and its RBAC marker.
var Kinds = []Kind{
	// Ours always has the WebService's name, so an orphan with another is someone's copy.
	{Object: &appsv1.Deployment{}, caching: labelledPacked, Rendered: true, Prerequisite: true, KeepOrphans: true, Complete: true},
	{Object: &corev1.Service{}, caching: labelledPacked, Rendered: true, Prerequisite: true, Exposes: true, Complete: true},
	{Object: &corev1.ServiceAccount{}, caching: labelled, Rendered: true, Prerequisite: true},
	// Ours are immutable, so their data need not be cached.
	{Object: Metadata(&corev1.ConfigMap{}), caching: allTrimmed, Rendered: true, Prerequisite: true},
	{Object: &networkingv1.Ingress{}, caching: allTrimmed, Rendered: true, Exposes: true, Route: true, Complete: true},
	// A restored spec may just lack the field, and that must not admit every caller.
	{Object: &networkingv1.NetworkPolicy{}, caching: labelled, Rendered: true, Prerequisite: true, KeepOrphans: true},
	{Object: &autoscalingv2.HorizontalPodAutoscaler{}, caching: labelled, Rendered: true, Complete: true},
	{Object: &policyv1.PodDisruptionBudget{}, caching: labelled, Rendered: true},
	{Object: &appsv1.ControllerRevision{}, caching: labelledPacked},
	{Object: &batchv1.Job{}, caching: labelled, Complete: true},
	{Object: &appsv1.ReplicaSet{}, caching: labelledPacked, Complete: true},
	{Object: &corev1.Pod{}, caching: labelledPacked, Complete: true},
	{Object: &discoveryv1.EndpointSlice{}, caching: labelledPacked, Complete: true},
	{Object: &landfallv1.DNSRecord{}, Needs: DNS, caching: all, Rendered: true, Complete: true},
	// A restored spec may just lack the field, and that must not delete data.
	{Object: &landfallv1.Bucket{}, Needs: Buckets, caching: all, Rendered: true, KeepOrphans: true, Complete: true},
	{Object: &gatewayv1.HTTPRoute{}, Needs: GatewayAPI, caching: allTrimmed, Rendered: true, Exposes: true, Route: true, Complete: true},
}

var byGroupKind = func() map[schema.GroupKind]Kind {
	rows := map[schema.GroupKind]Kind{}
	for _, k := range Kinds {
		rows[k.GroupKind()] = k
	}
	return rows
}()

// KindOf returns o's row. It returns the zero Kind for nil, and for a kind that is not in the table.
func KindOf(o runtime.Object) Kind {
	if o == nil {
		return Kind{}
	}
	return byGroupKind[snapshot.KindOf(o).GroupKind()]
}

// Available returns the kinds that an installation with these features has.
func Available(features Feature) []Kind {
	return slices.DeleteFunc(slices.Clone(Kinds), func(k Kind) bool { return k.Needs&^features != 0 })
}

// GroupKind returns the kind's name in the API.
func (k Kind) GroupKind() schema.GroupKind { return snapshot.KindOf(k.Object).GroupKind() }

// MetadataOnly reports whether objects of the kind are read as bare metadata.
func (k Kind) MetadataOnly() bool {
	_, bare := k.Object.(*metav1.PartialObjectMetadata)
	return bare
}

// Metadata returns an empty object that stands for the bare metadata of like's kind.
func Metadata(like runtime.Object) *metav1.PartialObjectMetadata {
	partial := &metav1.PartialObjectMetadata{}
	partial.SetGroupVersionKind(snapshot.KindOf(like))
	return partial
}
