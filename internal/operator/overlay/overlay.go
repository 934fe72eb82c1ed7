// Package overlay lets a controller read its own writes. An informer's cache lags behind the API
// server, so the reply to each write is kept, and is read in place of the cached object until the
// cache has caught up.
package overlay

import (
	"context"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/util/resourceversion"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/landfall-dev/landfall/internal/evidence/snapshot"
)

// Writes holds the replies that the cache has not shown yet, at most one for each object.
// The zero value is ready to use. It is not safe for concurrent use.
type Writes struct{ replies []client.Object }

// Add keeps the API server's reply to a write. The caller must not change it afterwards.
func (w *Writes) Add(reply client.Object) {
	w.Forget(snapshot.RefOf(reply))
	w.replies = append(w.replies, reply)
}

// Forget drops the reply for an object that is gone, or that will not be read again.
func (w *Writes) Forget(ref snapshot.Ref) {
	if i := w.index(ref); i >= 0 {
		w.replies = slices.Delete(w.replies, i, i+1)
	}
}

func (w *Writes) index(ref snapshot.Ref) int {
	return slices.IndexFunc(w.replies, func(reply client.Object) bool { return snapshot.RefOf(reply) == ref })
}

// Newest returns our last write of an object if that is newer than what was read.
// Otherwise it returns what was read, and forgets the write.
func Newest[T client.Object](w *Writes, read T) T {
	if len(w.replies) == 0 {
		return read
	}
	ref := snapshot.RefOf(read)
	if i := w.index(ref); i >= 0 {
		order, err := resourceversion.CompareResourceVersion(w.replies[i].GetResourceVersion(), read.GetResourceVersion())
		if reply, ok := w.replies[i].(T); ok && err == nil && order > 0 {
			return reply
		}
		w.Forget(ref)
	}
	return read
}

// Missing returns the objects of type T that we wrote and that a cached list lacks.
// Either the cache has not seen them yet or they were deleted at once: only the API server can tell.
func Missing[T client.Object](w *Writes, listed []T) (missing []T) {
	for _, o := range w.replies {
		if reply, ok := o.(T); ok && !slices.ContainsFunc(listed, func(l T) bool { return snapshot.RefOf(l) == snapshot.RefOf(reply) }) {
			missing = append(missing, reply)
		}
	}
	return missing
}

// dropShown forgets the replies that the cache has caught up with.
func (w *Writes) dropShown(ctx context.Context, cached client.Reader) {
	for _, reply := range slices.Clone(w.replies) {
		read, _ := reflect.TypeAssert[client.Object](reflect.New(reflect.TypeOf(reply).Elem()))
		read.GetObjectKind().SetGroupVersionKind(snapshot.KindOf(reply))
		if cached.Get(ctx, client.ObjectKeyFromObject(reply), read) == nil {
			Newest(w, read)
		}
	}
}
