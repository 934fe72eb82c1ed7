package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// BucketProvider is an S3 service. Only one in the operator's namespace is honoured.
//
// +kubebuilder:object:root=true
// +kubebuilder:metadata:labels="landfall.dev/keep=true"
// +kubebuilder:metadata:annotations={"helm.sh/resource-policy=keep","argocd.argoproj.io/sync-options=Prune=false,Delete=false","kustomize.toolkit.fluxcd.io/prune=disabled"}
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Endpoint,type=string,JSONPath=.spec.endpoint
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
type BucketProvider struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is the standard object metadata.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is how to reach it, and who may use it.
	// +required
	Spec BucketProviderSpec `json:"spec,omitzero"`

	// status says whether it works.
	// +optional
	// +default={}
	Status ProviderStatus `json:"status,omitzero"`
}

// BucketProviderList is a list of BucketProviders.
//
// +kubebuilder:object:root=true
type BucketProviderList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []BucketProvider `json:"items"`
}

// Terms implements [Provider].
func (p *BucketProvider) Terms() *ProviderTerms { return &p.Spec.ProviderTerms }

// SecretName implements [Provider].
func (p *BucketProvider) SecretName() string { return string(p.Spec.SecretName) }

// Observed implements [Provider].
func (p *BucketProvider) Observed() *ProviderStatus { return &p.Status }

// BucketProviderSpec is how to reach an S3 service, and who may use it.
type BucketProviderSpec struct {
	ProviderTerms `json:",inline"`

	// endpoint is the service's URL, where buckets are addressed by path. Leave it out for AWS.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	// +kubebuilder:validation:Pattern=`^https?://([-A-Za-z0-9.]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?(/[-A-Za-z0-9._/]*)?$`
	Endpoint string `json:"endpoint,omitempty"`

	// region is where buckets are made.
	// +optional
	// +default="us-east-1"
	Region DNSLabel `json:"region,omitempty"`

	// secretName names a Secret beside the provider, with AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY
	// and, if needed, AWS_SESSION_TOKEN. Without it the AWS SDK's default chain is used.
	// +optional
	SecretName ObjectName `json:"secretName,omitempty"`
}
