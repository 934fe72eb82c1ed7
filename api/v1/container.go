package v1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// PortName is a port's name: up to 15 lower-case letters, digits and hyphens, with at least one letter.
//
// +kubebuilder:validation:MinLength=1
// +kubebuilder:validation:MaxLength=15
// +kubebuilder:validation:Pattern=`^([0-9]+-?)*[a-z](-?[a-z0-9])*$`
type PortName string

// Port is a further port on the container and the Service.
type Port struct {
	// name names the port on both.
	// +required
	Name PortName `json:"name,omitempty"`

	// port is where the container listens.
	// +required
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	Port int32 `json:"port,omitempty"`

	// servicePort is the port on the Service. The default is port.
	// +optional
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=65535
	ServicePort int32 `json:"servicePort,omitempty"`

	// protocol is TCP, UDP or SCTP.
	// +optional
	// +default="TCP"
	// +kubebuilder:validation:Enum=TCP;UDP;SCTP
	Protocol corev1.Protocol `json:"protocol,omitempty"`

	// appProtocol tells proxies what the port speaks, such as kubernetes.io/h2c.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	AppProtocol string `json:"appProtocol,omitempty"`
}

// ContainerPath is an absolute path in the container.
//
// +kubebuilder:validation:MinLength=2
// +kubebuilder:validation:MaxLength=512
// +kubebuilder:validation:Pattern=`^/[^:]+$`
type ContainerPath string

// File is a config file given inline.
type File struct {
	// path is where the file appears.
	// +required
	Path ContainerPath `json:"path,omitempty"`

	// content is the file's text. All files together may hold up to 1 MiB.
	// +optional
	// +kubebuilder:validation:MaxLength=1048576
	Content string `json:"content,omitempty"`
}

// Mount puts a ConfigMap, a Secret or scratch space at a path.
//
// +kubebuilder:validation:XValidation:rule="[has(self.configMap), has(self.secret), has(self.scratch)].exists_one(x, x)",message="set one of configMap, secret and scratch"
// +kubebuilder:validation:XValidation:rule="!(has(self.key) && has(self.scratch))",message="key applies only to a ConfigMap or a Secret"
type Mount struct {
	// path is the directory to fill or, with key, the file.
	// +required
	Path ContainerPath `json:"path,omitempty"`

	// configMap names a ConfigMap.
	// +optional
	ConfigMap ObjectName `json:"configMap,omitempty"`

	// secret names a Secret.
	// +optional
	Secret ObjectName `json:"secret,omitempty"`

	// key mounts just this key, as the file at path.
	// +optional
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^[-._a-zA-Z0-9]+$`
	Key string `json:"key,omitempty"`

	// scratch is an empty, writable directory that lasts as long as the pod.
	// +optional
	Scratch *Scratch `json:"scratch,omitempty"`
}

// Scratch is an empty, writable directory.
type Scratch struct {
	// sizeLimit is the most it may hold before the pod is evicted.
	// +optional
	SizeLimit *resource.Quantity `json:"sizeLimit,omitempty"`

	// medium Memory keeps it in memory, where it counts against the container's limit.
	// +optional
	// +kubebuilder:validation:Enum=Memory
	Medium corev1.StorageMedium `json:"medium,omitempty"`
}

// ServiceAccount is an account made for the pods.
type ServiceAccount struct {
	// annotations go on the ServiceAccount, such as the one that binds a cloud identity.
	// +optional
	// +kubebuilder:validation:MaxProperties=64
	Annotations map[string]string `json:"annotations,omitempty"`
}
