// Package history keeps what a rollback needs outside status: the last pod
// template that served, in an owned ControllerRevision, and on it the revision
// that was taken back and why.
package history

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/apply"
	"github.com/landfall-dev/landfall/internal/render"
)

// What changes while one template serves is in annotations, because a ControllerRevision's data cannot be changed.
const (
	// annotationRollback holds a landfallv1.Rollback as JSON.
	annotationRollback   = "landfall.dev/rollback"
	annotationGeneration = "landfall.dev/served-generation"
)

// format is the version of the record's data. A reader ignores a later one.
const format = 1

type data struct {
	Format   int                    `json:"format"`
	Template corev1.PodTemplateSpec `json:"template"`
}

// Record is one WebService's history. Its zero value knows of no revision.
type Record struct {
	// Served is the last pod template that served, or nil.
	Served *corev1.PodTemplateSpec
	// Generation is the last generation of the WebService that served.
	Generation int64
	// Rollback is the revision that was taken back, if any.
	Rollback landfallv1.Rollback

	stored *appsv1.ControllerRevision
	// written is true until the cache has shown our last write.
	written bool
}

// ServedRevision returns the last revision that served, or "".
func (r *Record) ServedRevision() string {
	if r.Served == nil {
		return ""
	}
	return render.RevisionOf(r.Served)
}

// ServedVersion returns that revision's spec.version.
func (r *Record) ServedVersion() string {
	if r.Served == nil {
		return ""
	}
	return r.Served.Labels[landfallv1.LabelVersion]
}

// Store reads and writes records.
type Store struct {
	Client client.Client
	Live   client.Reader
}

// Refresh brings r up to date with the cached revisions that carry ws's label,
// and returns those that it supersedes.
func (s Store) Refresh(ctx context.Context, ws *landfallv1.WebService, r *Record, cached []*appsv1.ControllerRevision) ([]client.Object, error) {
	cached = slices.DeleteFunc(slices.Clone(cached), func(c *appsv1.ControllerRevision) bool { return !metav1.IsControlledBy(c, ws) })
	if r.written && !slices.ContainsFunc(cached, func(c *appsv1.ControllerRevision) bool { return c.UID == r.stored.UID && !apply.Newer(r.stored, c) }) {
		// The cache lags, or the record was deleted at once. Acting on an older one could undo a rollback.
		err := s.Live.Get(ctx, client.ObjectKeyFromObject(r.stored), &appsv1.ControllerRevision{})
		if !apierrors.IsNotFound(err) {
			return nil, wrap("reading", err)
		}
	}
	if len(cached) == 0 {
		*r = Record{}
		return nil, nil
	}
	slices.SortFunc(cached, func(a, b *appsv1.ControllerRevision) int {
		return cmp.Or(cmp.Compare(b.Revision, a.Revision), cmp.Compare(a.Name, b.Name))
	})
	r.load(cached[0])
	var superseded []client.Object
	for _, old := range cached[1:] {
		superseded = append(superseded, old)
	}
	return superseded, nil
}

func (r *Record) load(stored *appsv1.ControllerRevision) {
	if r.stored != nil && r.stored.UID == stored.UID && r.stored.ResourceVersion == stored.ResourceVersion {
		r.written = false
		return
	}
	*r = Record{stored: stored}
	// A record that cannot be read counts as none, and is replaced when a revision next serves.
	var d data
	if json.Unmarshal(stored.Data.Raw, &d) == nil && d.Format == format && len(d.Template.Spec.Containers) > 0 {
		r.Served = &d.Template
		r.Generation, _ = strconv.ParseInt(stored.Annotations[annotationGeneration], 10, 64)
	}
	if r.Served == nil || json.Unmarshal([]byte(stored.Annotations[annotationRollback]), &r.Rollback) != nil {
		r.Rollback = landfallv1.Rollback{}
	}
}

// MarkServed records that this generation of ws has served with template, unless that is known.
func (s Store) MarkServed(ctx context.Context, ws *landfallv1.WebService, r *Record, template *corev1.PodTemplateSpec) error {
	generation := strconv.FormatInt(ws.Generation, 10)
	if r.ServedRevision() == render.RevisionOf(template) {
		return s.annotate(ctx, r, annotationGeneration, generation)
	}
	text, err := encode(template)
	if err != nil {
		return wrap("encoding", err)
	}
	next := &appsv1.ControllerRevision{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: ws.Namespace,
			// A generated name cannot collide with a leftover, and a duplicate is pruned.
			GenerateName:    ws.Name + "-",
			Labels:          map[string]string{landfallv1.LabelService: ws.Name},
			Annotations:     map[string]string{annotationGeneration: generation},
			OwnerReferences: []metav1.OwnerReference{apply.OwnerReference(ws)},
		},
		Data:     runtime.RawExtension{Raw: text},
		Revision: 1,
	}
	if r.stored != nil {
		next.Revision = r.stored.Revision + 1
	}
	return r.keep(next, wrap("creating", s.Client.Create(ctx, next, client.FieldOwner(landfallv1.FieldManager))))
}

// encode sorts the keys, as the API server does when it applies a patch. It
// compares the data byte by byte, and would refuse any patch to unsorted data.
func encode(template *corev1.PodTemplateSpec) ([]byte, error) {
	sorted, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&data{Format: format, Template: *template})
	if err != nil {
		return nil, err
	}
	return json.Marshal(sorted)
}

// SetRollback records the revision that was taken back. The zero value clears it.
func (s Store) SetRollback(ctx context.Context, r *Record, rollback landfallv1.Rollback) error {
	if rollback.FailedRevision == "" {
		return s.annotate(ctx, r, annotationRollback, "")
	}
	text, err := json.Marshal(rollback)
	if err != nil {
		return wrap("encoding", err)
	}
	return s.annotate(ctx, r, annotationRollback, string(text))
}

// annotate sets an annotation, or removes it for an empty value, unless that is done.
func (s Store) annotate(ctx context.Context, r *Record, key, value string) error {
	if r.stored == nil || r.stored.Annotations[key] == value {
		return nil
	}
	next := r.stored.DeepCopy()
	if delete(next.Annotations, key); value != "" {
		metav1.SetMetaDataAnnotation(&next.ObjectMeta, key, value)
	}
	patch := client.MergeFromWithOptions(r.stored, client.MergeFromWithOptimisticLock{})
	return r.keep(next, wrap("updating", s.Client.Patch(ctx, next, patch, client.FieldOwner(landfallv1.FieldManager))))
}

func (r *Record) keep(written *appsv1.ControllerRevision, err error) error {
	if err == nil {
		r.load(written)
		r.written = true
	}
	return err
}

func wrap(doing string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s the record of the last revision that served: %w", doing, err)
}
