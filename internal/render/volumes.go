package render

import (
	"strconv"

	corev1 "k8s.io/api/core/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

const filesVolume = "landfall-files"

// FilesName returns the name of the ConfigMap that holds spec.files. It follows
// the content, so old pods keep their files while new ones roll out.
func FilesName(ws *landfallv1.WebService) string {
	contents := make([][]byte, len(ws.Spec.Files))
	for i, file := range ws.Spec.Files {
		contents[i] = []byte(file.Content)
	}
	return ws.Name + "-files-" + Hash(contents...)
}

func filesConfigMap(ws *landfallv1.WebService) *corev1.ConfigMap {
	data := make(map[string]string, len(ws.Spec.Files))
	for i, file := range ws.Spec.Files {
		data[fileKey(i)] = file.Content
	}
	return &corev1.ConfigMap{ObjectMeta: childMeta(ws, FilesName(ws), nil), Immutable: new(true), Data: data}
}

func fileKey(i int) string { return "file-" + strconv.Itoa(i) }

func volumesOf(ws *landfallv1.WebService) ([]corev1.Volume, []corev1.VolumeMount) {
	var (
		volumes []corev1.Volume
		mounts  []corev1.VolumeMount
	)
	for i, m := range ws.Spec.Mounts {
		name := "landfall-mount-" + strconv.Itoa(i)
		volumes = append(volumes, corev1.Volume{Name: name, VolumeSource: sourceOf(m)})
		mounts = append(mounts, corev1.VolumeMount{Name: name, MountPath: string(m.Path), SubPath: m.Key, ReadOnly: m.Scratch == nil})
	}
	if len(ws.Spec.Files) > 0 {
		volumes = append(volumes, corev1.Volume{Name: filesVolume, VolumeSource: configMapSource(FilesName(ws), nil)})
	}
	for i, file := range ws.Spec.Files {
		mounts = append(mounts, corev1.VolumeMount{Name: filesVolume, MountPath: string(file.Path), SubPath: fileKey(i), ReadOnly: true})
	}
	return volumes, mounts
}

func sourceOf(m landfallv1.Mount) corev1.VolumeSource {
	// Naming the key makes the kubelet report a missing one. A bare subPath would mount an empty directory.
	var items []corev1.KeyToPath
	if m.Key != "" {
		items = []corev1.KeyToPath{{Key: m.Key, Path: m.Key}}
	}
	switch {
	case m.Scratch != nil:
		return corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{Medium: m.Scratch.Medium, SizeLimit: m.Scratch.SizeLimit}}
	case m.Secret != "":
		return corev1.VolumeSource{Secret: &corev1.SecretVolumeSource{SecretName: string(m.Secret), Items: items}}
	default:
		return configMapSource(string(m.ConfigMap), items)
	}
}

func configMapSource(name string, items []corev1.KeyToPath) corev1.VolumeSource {
	return corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{
		LocalObjectReference: corev1.LocalObjectReference{Name: name},
		Items:                items,
	}}
}
