package gate

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// restartMarks are set on a template to restart its pods, which makes no new release.
var restartMarks = []string{"kubectl.kubernetes.io/restartedAt", "reloader.stakater.com/last-reloaded-from"}

// templateOf returns the pods that an object asks for, or nil. It shares memory with o.
func templateOf(o snapshot.Object) *corev1.PodTemplateSpec {
	switch o := o.(type) {
	case *appsv1.Deployment:
		return &o.Spec.Template
	case *appsv1.ReplicaSet:
		return &o.Spec.Template
	case *appsv1.StatefulSet:
		return &o.Spec.Template
	case *appsv1.DaemonSet:
		return &o.Spec.Template
	case *corev1.ReplicationController:
		return o.Spec.Template
	case *batchv1.Job:
		return &o.Spec.Template
	case *batchv1.CronJob:
		return &o.Spec.JobTemplate.Spec.Template
	case *corev1.Pod:
		return &corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: imagesOnly(o.Spec.Containers)}}
	case *landfallv1.WebService:
		app := corev1.Container{Name: o.Spec.AppContainerName(), Image: o.Spec.Image, Command: o.Spec.Command, Args: o.Spec.Args, Env: o.Spec.Env}
		return &corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: []corev1.Container{app}}}
	case *unstructured.Unstructured:
		if containers := imageFields("spec", o.Object["spec"]); len(containers) > 0 {
			return &corev1.PodTemplateSpec{Spec: corev1.PodSpec{Containers: containers}}
		}
	}
	return nil
}

// imagesOnly leaves out what admission webhooks rewrite on a pod.
func imagesOnly(containers []corev1.Container) []corev1.Container {
	bare := make([]corev1.Container, len(containers))
	for i := range containers {
		bare[i] = corev1.Container{Name: containers[i].Name, Image: containers[i].Image}
	}
	return bare
}

// imageFields treats each field named image in a custom resource as a container, named by its path.
func imageFields(path string, node any) []corev1.Container {
	var found []corev1.Container
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			found = append(found, imageFields(path, item)...)
		}
	case map[string]any:
		if name, ok := node["name"].(string); ok {
			path += "[" + name + "]"
		}
		for _, key := range slices.Sorted(maps.Keys(node)) {
			if image, ok := node[key].(string); ok && key == "image" {
				found = append(found, corev1.Container{Name: path, Image: image})
			} else {
				found = append(found, imageFields(path+"."+key, node[key])...)
			}
		}
	}
	return found
}

func containersOf(o snapshot.Object) []corev1.Container {
	template := templateOf(o)
	if template == nil {
		return nil
	}
	return slices.Concat(template.Spec.Containers, template.Spec.InitContainers)
}

// releaseOf returns a text that is equal for objects which ask for the same pods.
func releaseOf(o snapshot.Object) string {
	template := templateOf(o).DeepCopy()
	if template == nil {
		return ""
	}
	delete(template.Labels, appsv1.DefaultDeploymentUniqueLabelKey)
	for _, mark := range restartMarks {
		delete(template.Annotations, mark)
	}
	parts := []any{template}
	if ws, ok := o.(*landfallv1.WebService); ok {
		parts = append(parts, ws.Spec.Version, ws.Spec.Files, ws.Spec.EnvFrom, ws.Spec.Mounts, ws.Spec.PodTemplate, ws.Spec.Port,
			ws.Spec.Resources, ws.Spec.ReadinessProbe, ws.Spec.LivenessProbe, ws.Spec.StartupProbe, ws.Spec.Annotations)
	}
	text, _ := json.Marshal(parts) //nolint:errchkjson // These were decoded from JSON.
	return string(text)
}

// lacks returns the first thing that a manifest asks of its containers and the
// live object does not have, or "". It never quotes an env value.
func lacks(manifest, live snapshot.Object) string {
	running := containersOf(live)
	wanted := containersOf(manifest)
	for i := range wanted {
		want := &wanted[i]
		same := func(have corev1.Container) bool { return have.Name == want.Name && differs(want, &have) == "" }
		if slices.ContainsFunc(running, same) {
			continue
		}
		if at := slices.IndexFunc(running, func(have corev1.Container) bool { return have.Name == want.Name }); at >= 0 {
			return differs(want, &running[at])
		}
		return fmt.Sprintf("the container %s with image %s", want.Name, want.Image)
	}
	return lackedAnnotation(templateOf(manifest), templateOf(live))
}

// lackedAnnotation finds a release that changes only config, which charts roll out by a checksum in the template.
func lackedAnnotation(want, have *corev1.PodTemplateSpec) string {
	if want == nil || have == nil {
		return ""
	}
	for _, key := range slices.Sorted(maps.Keys(want.Annotations)) {
		if value := want.Annotations[key]; value != have.Annotations[key] && !strings.Contains(value, "${") && !slices.Contains(restartMarks, key) {
			return "the manifest's pod annotation " + key
		}
	}
	return ""
}

func differs(want, have *corev1.Container) string {
	// A GitOps tool may still substitute variables, so text with one proves nothing.
	fixed := func(texts ...string) bool { return len(texts) > 0 && !strings.Contains(strings.Join(texts, ""), "${") }
	switch {
	case want.Image != "" && fixed(want.Image) && !sameImage(want.Image, have.Image):
		return fmt.Sprintf("the image %s (it has %s)", want.Image, have.Image)
	case fixed(want.Command...) && !slices.Equal(want.Command, have.Command):
		return "the manifest's command for " + want.Name
	case fixed(want.Args...) && !slices.Equal(want.Args, have.Args):
		return "the manifest's args for " + want.Name
	}
	values := literalEnv(have)
	wanted := literalEnv(want)
	for _, name := range slices.Sorted(maps.Keys(wanted)) {
		if value, ok := values[name]; fixed(wanted[name]) && (!ok || value != wanted[name]) {
			return fmt.Sprintf("the manifest's value of %s for %s", name, want.Name)
		}
	}
	return ""
}

func literalEnv(c *corev1.Container) map[string]string {
	values := map[string]string{}
	for _, env := range c.Env {
		if env.ValueFrom == nil {
			values[env.Name] = env.Value
		}
	}
	return values
}

type image struct{ repository, tag, digest string }

func parseImage(text string) image {
	var i image
	i.repository, i.digest, _ = strings.Cut(text, "@")
	if colon := strings.LastIndex(i.repository, ":"); colon > strings.LastIndex(i.repository, "/") {
		i.repository, i.tag = i.repository[:colon], i.repository[colon+1:]
	} else if i.digest == "" {
		i.tag = "latest"
	}
	for _, prefix := range []string{"index.docker.io/", "docker.io/", "library/"} {
		i.repository = strings.TrimPrefix(i.repository, prefix)
	}
	return i
}

// sameImage allows for a webhook that pins a tag to its digest.
func sameImage(wanted, running string) bool {
	want, have := parseImage(wanted), parseImage(running)
	if want.digest != "" {
		return want.repository == have.repository && want.digest == have.digest
	}
	return want.repository == have.repository && want.tag == have.tag
}
