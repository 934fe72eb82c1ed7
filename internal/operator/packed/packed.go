// Package packed lets a cache hold objects as compressed protobuf. Decoded, a workload is some hundred
// small allocations: many times the memory, and all of it for the garbage collector to trace.
package packed

import (
	"bytes"
	"fmt"
	"reflect"
	"sync"

	"github.com/klauspost/compress/s2"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

// Message is an object of one of Kubernetes' own kinds.
type Message interface {
	client.Object
	Marshal() ([]byte, error)
	Unmarshal(data []byte) error
}

// Object stands in the cache for a [Message]. Indexes and event handlers see its name, its version
// and the label that names its WebService. Readers get a deep copy, and that is the whole original,
// so they notice nothing unless they ask for no copy, which fails.
type Object struct {
	metav1.ObjectMeta

	service string
	kind    reflect.Type
	data    []byte
	// dictionary is what data was compressed with, or nil if it was not.
	dictionary *s2.Dict
}

// The dictionary is made of this many objects, taken so far apart that they are not all new ones with no status.
const (
	samples     = 12
	sampleEvery = 8
	sampleBytes = s2.MaxDictSize / samples
)

// Packer packs objects of one kind. These are mostly alike, in their defaults, conditions and managed fields,
// so it makes a dictionary from the first ones and compresses the rest with that. The zero value is ready to use.
type Packer struct {
	mu         sync.Mutex
	packed     int
	sample     []byte
	dictionary *s2.Dict
}

// learn returns the dictionary, or nil while it is still being made.
func (p *Packer) learn(data []byte) *s2.Dict {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.packed++; p.dictionary == nil && p.packed%sampleEvery == 0 {
		p.sample = append(p.sample, data[:min(len(data), sampleBytes)]...)
		if p.packed >= samples*sampleEvery {
			p.dictionary, p.sample = s2.MakeDict(p.sample, nil), nil
		}
	}
	return p.dictionary
}

// Pack returns what stands for m.
func (p *Packer) Pack(m Message) (*Object, error) {
	data, err := m.Marshal()
	if err != nil {
		return nil, fmt.Errorf("packing %s for the cache: %w", client.ObjectKeyFromObject(m), err)
	}
	dictionary := p.learn(data)
	if dictionary != nil {
		data = bytes.Clone(dictionary.Encode(nil, data)) // The encoder leaves room for the worst case.
	}
	return &Object{
		ObjectMeta: metav1.ObjectMeta{Namespace: m.GetNamespace(), Name: m.GetName(), ResourceVersion: m.GetResourceVersion()},
		service:    m.GetLabels()[landfallv1.LabelService], kind: reflect.TypeOf(m).Elem(), data: data, dictionary: dictionary,
	}, nil
}

// GetLabels makes its map anew, since one that is kept would be a quarter of the object's size.
func (o *Object) GetLabels() map[string]string {
	return map[string]string{landfallv1.LabelService: o.service}
}

// GetObjectKind implements [runtime.Object].
func (*Object) GetObjectKind() schema.ObjectKind { return schema.EmptyObjectKind }

// DeepCopyObject returns the original.
func (o *Object) DeepCopyObject() runtime.Object {
	// Neither step can fail: this package wrote the bytes.
	data := o.data
	if o.dictionary != nil {
		var err error
		data, err = o.dictionary.Decode(nil, data)
		utilruntime.Must(err)
	}
	m, _ := reflect.TypeAssert[Message](reflect.New(o.kind))
	utilruntime.Must(m.Unmarshal(data))
	return m
}
