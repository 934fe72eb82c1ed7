package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// FinalizerCleanUp holds a DNSRecord or Bucket until its provider confirms the clean-up.
const FinalizerCleanUp = "landfall.dev/clean-up"

// ConditionSynced is true if the last comparison with the provider succeeded.
const ConditionSynced = "Synced"

// Annotations that the operator sets on a DNSRecord or Bucket. They are not in status, which may be lost.
const (
	// AnnotationExternalID holds the host or the bucket's name. It is set with the finalizer, before anything is made.
	AnnotationExternalID = "landfall.dev/external-id"
	// AnnotationProviderNamespace holds the provider's namespace, which tells two installations' objects apart.
	AnnotationProviderNamespace = "landfall.dev/provider-namespace"
	// AnnotationZone holds the zone of a record.
	AnnotationZone = "landfall.dev/zone"
	// AnnotationExternalState holds ExternalCreating or ExternalCreated.
	AnnotationExternalState = "landfall.dev/external-state"
	// AnnotationEndpoint holds the S3 endpoint that pods are given.
	AnnotationEndpoint = "landfall.dev/endpoint"
	// AnnotationRegion holds the region that pods are given.
	AnnotationRegion = "landfall.dev/region"
)

// The values of [AnnotationExternalState].
const (
	// ExternalCreating says that a bucket's name was free, so an empty bucket without a mark is ours, half made.
	ExternalCreating = "Creating"
	// ExternalCreated says that it has been ready for use. Such a bucket may hold data, and is never made anew.
	ExternalCreated = "Created"
)

// WasCreated reports whether a DNSRecord or Bucket has ever been ready for use.
func WasCreated(o metav1.Object) bool {
	return o.GetAnnotations()[AnnotationExternalState] == ExternalCreated
}

// External is a DNSRecord or a Bucket.
//
// +kubebuilder:object:generate=false
type External interface {
	metav1.Object
	runtime.Object
	// ProviderName names its provider, in the operator's namespace.
	ProviderName() string
	// Observed returns its status.
	Observed() *ExternalStatus
}

// ExternalStatus is what the operator last saw at a provider.
type ExternalStatus struct {
	// conditions are Ready, which a provider's outage does not take back, and Synced.
	// +optional
	// +listType=map
	// +listMapKey=type
	// +kubebuilder:validation:MaxItems=8
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// observedGeneration is the generation that this status describes, or -1 before the first.
	// +optional
	// +default=-1
	// +kubebuilder:validation:Minimum=-1
	ObservedGeneration *int64 `json:"observedGeneration,omitempty"`

	// externalID is the host or the bucket's name.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	ExternalID string `json:"externalID,omitempty"`

	// lastSyncTime is when the provider last agreed with the spec.
	// +optional
	LastSyncTime *metav1.Time `json:"lastSyncTime,omitempty"`
}

func externalTypes() []runtime.Object {
	return []runtime.Object{
		&DNSRecord{}, &DNSRecordList{}, &DNSProvider{}, &DNSProviderList{},
		&Bucket{}, &BucketList{}, &BucketProvider{}, &BucketProviderList{},
	}
}
