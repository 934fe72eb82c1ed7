package render

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	strictjson "sigs.k8s.io/json"
)

// override lays the user's patch over base. The patch is checked here and not
// by the schema, because the API server drops an unknown field with at most a
// warning unless the client asks for strictness, and Helm and Argo CD do not.
func override(base *corev1.PodTemplateSpec, patch *runtime.RawExtension) (*corev1.PodTemplateSpec, error) {
	if patch == nil || len(patch.Raw) == 0 {
		return base, nil
	}
	merged, err := merge(base, patch.Raw)
	if err != nil {
		return nil, fmt.Errorf("spec.podTemplate: %w", err)
	}
	return merged, nil
}

func merge(base *corev1.PodTemplateSpec, patch []byte) (*corev1.PodTemplateSpec, error) {
	original, err := json.Marshal(base)
	if err != nil {
		return nil, err
	}
	text, err := strategicpatch.StrategicMergePatch(original, patch, base)
	if err != nil {
		return nil, explain(patch)
	}
	merged := &corev1.PodTemplateSpec{}
	if err := decodeStrictly(text, merged); err != nil {
		return nil, err
	}
	if !equality.Semantic.DeepEqual(merged.ObjectMeta, metav1.ObjectMeta{Labels: merged.Labels, Annotations: merged.Annotations}) {
		return nil, errors.New("metadata may hold only labels and annotations")
	}
	app := base.Spec.Containers[0]
	baseFirst(merged.Spec.Containers, base.Spec.Containers, func(c corev1.Container) string { return c.Name })
	if len(merged.Spec.Containers) == 0 || merged.Spec.Containers[0].Name != app.Name {
		return nil, fmt.Errorf("it must not remove the container %q", app.Name)
	}
	// A variable can refer only to earlier ones, so the override's come after the spec's.
	baseFirst(merged.Spec.Containers[0].Env, app.Env, func(e corev1.EnvVar) string { return e.Name })
	return merged, nil
}

// explain says why a patch did not merge. The library's own error prints the
// offending list item, which may hold the value of an env variable.
func explain(patch []byte) error {
	if err := decodeStrictly(patch, &corev1.PodTemplateSpec{}); err != nil {
		return err
	}
	return errors.New("a list item lacks the key that it merges by, such as a container's name or a port's containerPort")
}

func decodeStrictly(text []byte, into *corev1.PodTemplateSpec) error {
	unknown, err := strictjson.UnmarshalStrict(text, into)
	if err != nil {
		return err
	}
	return utilerrors.NewAggregate(unknown)
}

// baseFirst restores the order of base's items, ahead of those that the patch added.
func baseFirst[T any](merged, base []T, name func(T) string) {
	rank := func(item T) int {
		if i := slices.IndexFunc(base, func(b T) bool { return name(b) == name(item) }); i >= 0 {
			return i
		}
		return len(base)
	}
	slices.SortStableFunc(merged, func(a, b T) int { return cmp.Compare(rank(a), rank(b)) })
}
