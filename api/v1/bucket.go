package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Bucket is a bucket on an S3 service.
//
// +kubebuilder:object:root=true
// +kubebuilder:metadata:labels="landfall.dev/keep=true"
// +kubebuilder:metadata:annotations={"helm.sh/resource-policy=keep","argocd.argoproj.io/sync-options=Prune=false,Delete=false","kustomize.toolkit.fluxcd.io/prune=disabled"}
// +kubebuilder:resource:categories=landfall
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Bucket,type=string,JSONPath=.status.externalID
// +kubebuilder:printcolumn:name=On deletion,type=string,JSONPath=.spec.deletionPolicy
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Synced")].reason`
// +kubebuilder:printcolumn:name=Last sync,type=date,JSONPath=.status.lastSyncTime
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
type Bucket struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is the standard object metadata.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is where the bucket is, and what becomes of it.
	// +required
	Spec BucketSpec `json:"spec,omitzero"`

	// status is what the operator last saw.
	// +optional
	// +default={}
	Status ExternalStatus `json:"status,omitzero"`
}

// BucketList is a list of Buckets.
//
// +kubebuilder:object:root=true
type BucketList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []Bucket `json:"items"`
}

// BucketSpec is where a bucket is, and what becomes of it.
type BucketSpec struct {
	// provider names a BucketProvider in the operator's namespace.
	// +required
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="cannot be changed, because the data would not move"
	Provider DNSLabel `json:"provider,omitempty"`

	// deletionPolicy says what becomes of the bucket and its data when it is no longer asked for.
	// +optional
	// +default="Retain"
	DeletionPolicy DeletionPolicy `json:"deletionPolicy,omitempty"`
}

// DeletionPolicy says what becomes of a bucket that is no longer asked for.
//
// +kubebuilder:validation:Enum=Retain;Delete
type DeletionPolicy string

// The deletion policies.
const (
	// DeletionRetain keeps the bucket and its data.
	DeletionRetain DeletionPolicy = "Retain"
	// DeletionDelete deletes every object, in all its versions, and then the bucket.
	DeletionDelete DeletionPolicy = "Delete"
)

// ProviderName implements [External].
func (b *Bucket) ProviderName() string { return string(b.Spec.Provider) }

// Observed implements [External].
func (b *Bucket) Observed() *ExternalStatus { return &b.Status }
