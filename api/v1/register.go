// Package v1 is version v1 of the landfall.dev API.
//
// +kubebuilder:object:generate=true
// +groupName=landfall.dev
package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupVersion is the group and version of this package's kinds.
var GroupVersion = schema.GroupVersion{Group: "landfall.dev", Version: "v1"}

// AddToScheme adds this package's kinds to a scheme.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &WebService{}, &WebServiceList{})
	scheme.AddKnownTypes(GroupVersion, externalTypes()...)
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
