package children

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/selection"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/operator/packed"
)

// caching says which objects of a kind the cache holds, and in what form.
type caching int

const (
	// all holds every object as it is.
	all caching = iota
	// allTrimmed holds every object, but of those without our label little metadata.
	allTrimmed
	// labelled holds only the objects with our label.
	labelled
	// labelledPacked holds them as compressed protobuf. It is for the kinds of which every WebService has one.
	labelledPacked
)

// CacheOptions returns the cache that the WebService controller needs. It holds workloads
// only if they carry our label, so it does not grow with the rest of the cluster.
func CacheOptions() cache.Options {
	hasLabel, err := labels.NewRequirement(landfallv1.LabelService, selection.Exists, nil)
	utilruntime.Must(err)
	options := cache.Options{
		ByObject:         map[client.Object]cache.ByObject{},
		DefaultTransform: trim,
		// A read of any other kind would silently start to cache all of it.
		ReaderFailOnMissingInformer: true,
	}
	for _, k := range Kinds {
		if k.caching == labelled || k.caching == labelledPacked {
			options.ByObject[k.Object] = cache.ByObject{Label: labels.NewSelector().Add(*hasLabel)}
		}
	}
	return options
}

// statusFields is all that the engine asks of a status writer's fields.
var statusFields = metav1.NewFieldsV1(`{"f:status":{}}`)

// trim drops what the controller never reads from an object on its way into the cache.
func trim(item any) (any, error) {
	switch o := item.(type) {
	case *landfallv1.WebService:
		// An object may come here again while it is being read, and must then not be written to.
		for i, entry := range o.ManagedFields {
			if entry.Subresource == "status" && entry.FieldsV1 != statusFields {
				o.ManagedFields[i].FieldsV1 = statusFields
				o.Status = *o.Status.DeepCopy() // The decoder leaves its lists with room to spare.
			}
		}
	case *gatewayv1.Gateway:
		o.ManagedFields = nil
	case *metav1.PartialObjectMetadata: // Secrets too, which are not in the table.
		trimUnlabelled(&o.ObjectMeta)
	case runtime.Object:
		return KindOf(o).trim(o)
	}
	return item, nil
}

var packers = func() map[schema.GroupKind]*packed.Packer {
	each := map[schema.GroupKind]*packed.Packer{}
	for _, k := range Kinds {
		each[k.GroupKind()] = &packed.Packer{}
	}
	return each
}()

func (k Kind) trim(o runtime.Object) (runtime.Object, error) {
	if m, ok := o.(packed.Message); ok && k.caching == labelledPacked {
		if !k.Rendered {
			m.SetManagedFields(nil) // They serve only to find drift in what we apply.
		}
		return packers[k.GroupKind()].Pack(m)
	}
	if accessor, ok := o.(metav1.ObjectMetaAccessor); ok && k.caching == allTrimmed {
		meta, _ := accessor.GetObjectMeta().(*metav1.ObjectMeta)
		trimUnlabelled(meta)
	}
	return o, nil
}

// trimUnlabelled keeps only the name and version of an object that is not a child.
// Its annotations could hold a copy of a Secret's data.
func trimUnlabelled(meta *metav1.ObjectMeta) {
	if meta.Labels[landfallv1.LabelService] == "" {
		*meta = metav1.ObjectMeta{Namespace: meta.Namespace, Name: meta.Name, ResourceVersion: meta.ResourceVersion}
	}
}
