package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Provider is a DNSProvider or a BucketProvider.
//
// +kubebuilder:object:generate=false
type Provider interface {
	metav1.Object
	runtime.Object
	// Terms returns what both kinds have in their spec.
	Terms() *ProviderTerms
	// SecretName names the Secret with its credentials. It may be empty.
	SecretName() string
	// Observed returns its status.
	Observed() *ProviderStatus
}

// ProviderTerms say who may use a provider, and how hard.
//
// +kubebuilder:validation:XValidation:rule="has(self.clusterID) == has(oldSelf.clusterID) && (!has(self.clusterID) || self.clusterID == oldSelf.clusterID)",message="clusterID cannot be changed: what exists is named and marked by it"
type ProviderTerms struct {
	// allowedNamespaces may use the provider. "*" stands for any text. Clean-up needs no place here.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MaxItems=1024
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:Pattern=`^[-a-z0-9*]+$`
	AllowedNamespaces []string `json:"allowedNamespaces,omitempty"`

	// grants let a re-created namespace claim what an earlier one of its name left.
	// +optional
	// +listType=map
	// +listMapKey=externalID
	// +kubebuilder:validation:MaxItems=1024
	Grants []Grant `json:"grants,omitempty"`

	// clusterID is part of every ownership mark and bucket name. The default is the UID of
	// the kube-system namespace. Set it to the old one in a cluster that replaces another.
	// +optional
	ClusterID DNSLabel `json:"clusterID,omitempty"`

	// requestsPerSecond limits the operator's calls, retries included. A burst may be as large.
	// +optional
	// +default=20
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	RequestsPerSecond int32 `json:"requestsPerSecond,omitempty"`

	// timeoutSeconds limits one call.
	// +optional
	// +default=10
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=30
	TimeoutSeconds int32 `json:"timeoutSeconds,omitempty"`
}

// Grant lets one namespace claim one bucket or host.
type Grant struct {
	// externalID is the bucket's name or the host.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	ExternalID string `json:"externalID,omitempty"`

	// namespaceUID is the UID of the namespace that may claim it, so that the grant does not pass to a later one.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=64
	NamespaceUID string `json:"namespaceUID,omitempty"`
}

// ProviderStatus says whether a provider works.
type ProviderStatus struct {
	// conditions hold Ready, which is true while the server answers and accepts the credentials.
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
}
