// Package configwatch notices changes to the ConfigMaps and Secrets that pods
// read. They are cached as bare metadata, and read only when their version changes.
package configwatch

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/landfall-dev/landfall/internal/render"
)

// Digester sums up the config that a pod template reads.
type Digester struct {
	Cache client.Reader
	Live  client.Reader
	// Key keys the digests of Secrets, so that a pod's annotation cannot be used
	// to guess a password. Without it Secrets are not read.
	Key []byte
}

// Memory holds one WebService's digests by resource version. The zero value is ready to use.
type Memory struct {
	sums map[Reference]sum
}

type sum struct {
	version string
	digest  []byte
}

// Watched returns those of refs whose changes roll the pods.
func (d *Digester) Watched(refs []Reference) []Reference {
	return slices.DeleteFunc(refs, func(r Reference) bool { return r.Kind == Secret && d.Key == nil })
}

// Digest returns a short text that changes when what refs read does, or "" for no refs.
func (d *Digester) Digest(ctx context.Context, namespace string, refs []Reference, memory *Memory) (string, error) {
	sums := make(map[Reference]sum, len(refs))
	digests := make([][]byte, len(refs))
	for i, ref := range refs {
		current, err := d.refresh(ctx, namespace, ref, memory)
		if err != nil {
			return "", fmt.Errorf("reading %s %s to see if it changed: %w", ref.Kind, ref.Name, err)
		}
		sums[ref], digests[i] = current, current.digest
	}
	if memory.sums = sums; len(refs) == 0 {
		return "", nil
	}
	return render.Hash(digests...), nil
}

func (d *Digester) refresh(ctx context.Context, namespace string, ref Reference, memory *Memory) (sum, error) {
	key := client.ObjectKey{Namespace: namespace, Name: ref.Name}
	cached := &metav1.PartialObjectMetadata{}
	cached.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind(ref.Kind))
	if err := d.Cache.Get(ctx, key, cached); client.IgnoreNotFound(err) != nil {
		return sum{}, err
	}
	last, known := memory.sums[ref]
	if known && last.version == cached.ResourceVersion {
		return last, nil
	}
	values, err := d.read(ctx, key, ref.Kind)
	if apierrors.IsNotFound(err) && known {
		// Running pods still have the values. New ones could not start, and a replace would roll them twice.
		return sum{version: cached.ResourceVersion, digest: last.digest}, nil
	}
	if client.IgnoreNotFound(err) != nil {
		return sum{}, err
	}
	return sum{version: cached.ResourceVersion, digest: d.hash(namespace, ref, values)}, nil
}

func (d *Digester) read(ctx context.Context, key client.ObjectKey, kind string) (map[string][]byte, error) {
	if kind == Secret {
		secret := &corev1.Secret{}
		err := d.Live.Get(ctx, key, secret)
		return secret.Data, err
	}
	configMap := &corev1.ConfigMap{}
	err := d.Live.Get(ctx, key, configMap)
	values := map[string][]byte{}
	maps.Copy(values, configMap.BinaryData)
	for name, text := range configMap.Data {
		values[name] = []byte(text)
	}
	return values, err
}

// hash covers the namespace and name, so that a tenant cannot test guesses
// about another's Secret against the digest of one of their own.
func (d *Digester) hash(namespace string, ref Reference, values map[string][]byte) []byte {
	hash := sha256.New()
	if ref.Kind == Secret {
		hash = hmac.New(sha256.New, d.Key)
	}
	_, _ = fmt.Fprintf(hash, "%s/%s/%s\n", ref.Kind, namespace, ref.Name)
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if ref.Key == "" || ref.Key == name {
			_, _ = fmt.Fprintf(hash, "%s %d\n", name, len(values[name]))
			hash.Write(values[name])
		}
	}
	return hash.Sum(nil)
}
