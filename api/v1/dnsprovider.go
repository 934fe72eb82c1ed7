package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// DNSProvider is a name server that takes RFC 2136 updates. Only one in the operator's namespace is honoured.
//
// +kubebuilder:object:root=true
// +kubebuilder:metadata:labels="landfall.dev/keep=true"
// +kubebuilder:metadata:annotations={"helm.sh/resource-policy=keep","argocd.argoproj.io/sync-options=Prune=false,Delete=false","kustomize.toolkit.fluxcd.io/prune=disabled"}
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name=Server,type=string,JSONPath=.spec.server
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=.metadata.creationTimestamp
type DNSProvider struct {
	metav1.TypeMeta `json:",inline"`
	// metadata is the standard object metadata.
	// +optional
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec is how to reach it, and who may use it.
	// +required
	Spec DNSProviderSpec `json:"spec,omitzero"`

	// status says whether it works.
	// +optional
	// +default={}
	Status ProviderStatus `json:"status,omitzero"`
}

// DNSProviderList is a list of DNSProviders.
//
// +kubebuilder:object:root=true
type DNSProviderList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []DNSProvider `json:"items"`
}

// Terms implements [Provider].
func (p *DNSProvider) Terms() *ProviderTerms { return &p.Spec.ProviderTerms }

// SecretName implements [Provider].
func (p *DNSProvider) SecretName() string { return string(p.Spec.TSIG.SecretName) }

// Observed implements [Provider].
func (p *DNSProvider) Observed() *ProviderStatus { return &p.Status }

// DNSProviderSpec is how to reach a name server, and who may use it.
type DNSProviderSpec struct {
	ProviderTerms `json:",inline"`

	// server is the zones' primary, as host or host:port. It is reached over TCP.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=260
	// +kubebuilder:validation:Pattern=`^([-A-Za-z0-9.]+|\[[0-9A-Fa-f:.]+\])(:[0-9]{1,5})?$`
	Server string `json:"server,omitempty"`

	// zones are where records may be made. A host goes into the longest that holds it.
	// +required
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=32
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:Pattern=`^([A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?\.)*[A-Za-z0-9]([-A-Za-z0-9]*[A-Za-z0-9])?\.?$`
	Zones []string `json:"zones,omitempty"`

	// allowedHosts narrow the zones, if set. "*" stands for any text and "{namespace}" for the record's.
	// +optional
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:items:MaxLength=253
	// +kubebuilder:validation:items:Pattern=`^([-a-z0-9.*]|\{namespace\})+$`
	AllowedHosts []string `json:"allowedHosts,omitempty"`

	// tsig is the key that signs every message.
	// +required
	TSIG TSIG `json:"tsig,omitzero"`
}

// TSIG is a key shared with a name server.
type TSIG struct {
	// keyName is the key's name on the server.
	// +required
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[-A-Za-z0-9_]+(\.[-A-Za-z0-9_]+)*\.?$`
	KeyName string `json:"keyName,omitempty"`

	// algorithm is the key's algorithm.
	// +optional
	// +default="hmac-sha256"
	// +kubebuilder:validation:Enum=hmac-sha256;hmac-sha384;hmac-sha512
	Algorithm string `json:"algorithm,omitempty"`

	// secretName names a Secret beside the provider. Its key "secret" holds the base64 text from the server's key file.
	// +required
	SecretName ObjectName `json:"secretName,omitempty"`
}
