package diagnose

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/prose"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

const maxChanges = 12

// templateChanges lists the fields in which two pod templates differ.
func templateChanges(from, to *corev1.PodTemplateSpec) (changes []Change) {
	before, after := leavesOf(from), leavesOf(to)
	for _, field := range sets.List(sets.KeySet(before).Union(sets.KeySet(after))) {
		// Hashes of the template differ whenever anything else does.
		if before[field] == after[field] || strings.HasSuffix(field, "-hash") || strings.HasSuffix(field, landfallv1.AnnotationRevision) {
			continue
		}
		show := func(value, hidden string) string {
			if value != "" && mayBeSecret(field) {
				return hidden
			}
			return cmp.Or(prose.Clip(value, maxQuote), "(unset)")
		}
		changes = append(changes, Change{Field: strings.TrimPrefix(field, "spec."), From: show(before[field], "(hidden)"), To: show(after[field], "(hidden, new)")})
	}
	if len(changes) > maxChanges {
		changes = append(changes[:maxChanges], Change{Field: prose.Counted(len(changes)-maxChanges, "more field")})
	}
	return changes
}

// mayBeSecret covers env and header values, and annotations, where sidecar injectors take their settings.
func mayBeSecret(field string) bool {
	return strings.HasSuffix(field, "].value") && containsAny(field, ".env[", ".httpHeaders[") ||
		strings.HasPrefix(field, "metadata.annotations.") && !strings.HasSuffix(field, "/restartedAt")
}

func leavesOf(template *corev1.PodTemplateSpec) map[string]string {
	leaves := map[string]string{}
	var tree any
	if encoded, err := json.Marshal(template); err == nil && json.Unmarshal(encoded, &tree) == nil {
		flatten("", tree, leaves)
	}
	return leaves
}

// flatten names list items by their name where they have one, so that inserting one does not shift the rest.
func flatten(path string, node any, leaves map[string]string) {
	switch node := node.(type) {
	case nil:
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			if key != "name" || len(node) == 1 || !strings.HasSuffix(path, "]") {
				flatten(strings.TrimPrefix(path+"."+key, "."), node[key], leaves)
			}
		}
	case []any:
		for i, item := range node {
			object, isObject := item.(map[string]any)
			if !isObject {
				leaves[path] = fmt.Sprint(node)
				return
			}
			name, _ := object["name"].(string)
			flatten(fmt.Sprintf("%s[%s]", path, cmp.Or(name, fmt.Sprint(i))), item, leaves)
		}
	default:
		leaves[path] = fmt.Sprint(node)
	}
}

// revisionsOf returns a StatefulSet's or DaemonSet's revisions, newest first.
func (q *inquiry) revisionsOf(workload snapshot.Object, selector *metav1.LabelSelector) []*appsv1.ControllerRevision {
	revisions, _ := list[*appsv1.ControllerRevision](q, selecting(workload.GetNamespace(), selector))
	revisions = childrenOf(workload, revisions)
	slices.SortStableFunc(revisions, func(a, b *appsv1.ControllerRevision) int { return cmp.Compare(b.Revision, a.Revision) })
	return revisions
}

// compareHistory says what changed from the revision that isGood picks, or else from the previous one, and how to go back.
func (q *inquiry) compareHistory(workload snapshot.Object, selector *metav1.LabelSelector, a *assessment, isGood func(*appsv1.ControllerRevision) bool) {
	if q.opts.Brief {
		return
	}
	revisions := q.revisionsOf(workload, selector)
	if len(revisions) < 2 {
		return
	}
	good := revisions[1+max(slices.IndexFunc(revisions[1:], isGood), 0)]
	var saved struct {
		Spec struct {
			Template *corev1.PodTemplateSpec `json:"template"`
		} `json:"spec"`
	}
	if json.Unmarshal(good.Data.Raw, &saved) == nil && saved.Spec.Template != nil {
		a.changes = templateChanges(saved.Spec.Template, a.template)
	}
	a.finding.advise(q.undo(workload, fmt.Sprint(good.Revision))...)
}
