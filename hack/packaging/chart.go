package main

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/types"
)

const (
	generated = "Code generated from config/ by make generate. DO NOT EDIT."
	keepLabel = "landfall.dev/keep"

	chartFile = `# %s
apiVersion: v2
name: landfall
description: An operator whose WebService is Ready once a real request has been answered.
type: application
version: %[2]s
appVersion: %[2]q
kubeVersion: ">=1.34.0-0"
keywords: [operator, deployment, rollout]
annotations:
  artifacthub.io/license: Apache-2.0
  artifacthub.io/operator: "true"
`
)

// keepAnnotations stop Helm, Argo CD and Flux from deleting a CRD, and with it every service.
var keepAnnotations = []string{"helm.sh/resource-policy", "argocd.argoproj.io/sync-options", "kustomize.toolkit.fluxcd.io/prune"}

// chart is every object that some choice of options installs.
type chart struct {
	// root has a child for each object, keyed by its ID.
	root *node
	// objects has each as it is when it first appears, and origins the option's directory if that is not by default.
	objects map[string]*object
	origins map[string]string
}

func (c *chart) write(dir, version string, image types.Image) error {
	values, err := c.expose(image)
	if err != nil {
		return err
	}
	files, err := c.templates()
	if err != nil {
		return err
	}
	files["Chart.yaml"] = fmt.Appendf(nil, chartFile, generated, version)
	files["values.yaml"] = values.file()
	if files["values.schema.json"], err = values.schema(); err != nil {
		return err
	}
	stale, _ := filepath.Glob(filepath.Join(dir, "templates", "*.yaml")) // The pattern is well formed.
	for _, file := range stale {
		if err := os.Remove(file); err != nil {
			return err
		}
	}
	return writeFiles(dir, files)
}

// assemble builds config/ with and without each option, and makes the difference depend on the option's value.
func assemble(config source) (*chart, error) {
	if err := checkOptions(config); err != nil {
		return nil, err
	}
	c := &chart{objects: map[string]*object{}, origins: map[string]string{}}
	base, err := c.build(config)
	if err != nil {
		return nil, err
	}
	c.root = grow("", base)
	for _, o := range options {
		before := base
		if o.needs != nil {
			if before, err = c.build(config, o.prerequisites()...); err != nil {
				return nil, err
			}
		}
		after, err := c.build(config, append(o.prerequisites(), o.dir)...)
		if err != nil {
			return nil, err
		}
		if err := c.root.overlay(before, after, "$.Values."+o.value); err != nil {
			return nil, fmt.Errorf("config/%s cannot be an option of the chart: %w", o.dir, err)
		}
	}
	return c, nil
}

func (c *chart) build(config source, dirs ...string) (map[string]any, error) {
	objects, err := config.build(nil, dirs...)
	byID := map[string]any{}
	for _, o := range objects {
		id := idOf(o)
		if o.GetKind() == "Namespace" {
			continue // Helm installs into one that exists.
		}
		if byID[id] = o.Object; c.objects[id] == nil {
			c.objects[id] = o
			if len(dirs) > 0 {
				c.origins[id] = dirs[len(dirs)-1]
			}
		}
	}
	return byID, err
}

func (c *chart) templates() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, n := range c.root.children {
		o := c.objects[n.key]
		labels := n.at("metadata/labels")
		labels.children = append(labels.children, &node{splice: `(include "landfall.labels" $ | fromYaml)`})
		var lines []string
		name := "manager"
		switch o.GetKind() {
		case crdKind:
			if err := checkKept(o); err != nil {
				return nil, err
			}
			name, lines = "crds", guarded(append(n.when, "$.Values.crds.install"), 0, document(n))
		case "ClusterRole", "ClusterRoleBinding":
			name, lines = "rbac", clusterRBAC(n, o)
		case "Deployment":
			lines = perShard(guarded(n.when, 0, document(n)))
		case "Role", "RoleBinding", "ServiceAccount":
			name = "rbac"
			fallthrough
		default:
			lines = guarded(n.when, 0, document(n))
		}
		if origin := c.origins[n.key]; origin != "" && name != "crds" {
			name = path.Base(origin)
		}
		file := "templates/" + name + ".yaml"
		header := cmp.Or(string(files[file]), "{{- /* "+generated+" */}}\n")
		files[file] = []byte(header + strings.Join(lines, "\n") + "\n")
	}
	return files, nil
}

func document(n *node) []string { return append([]string{"---"}, n.body(0)...) }

func checkKept(crd *object) error {
	missing := slices.DeleteFunc(slices.Clone(keepAnnotations), func(key string) bool { return crd.GetAnnotations()[key] != "" })
	if crd.GetLabels()[keepLabel] == "" {
		missing = append(missing, keepLabel)
	}
	if len(missing) > 0 {
		return fmt.Errorf("an uninstall would delete the CRD %s, which lacks %s: copy the metadata markers of WebService", crd.GetName(), strings.Join(missing, ", "))
	}
	return nil
}

// clusterRBAC gives a ClusterRole or its binding a name that no other install has, and fits it to the scope.
func clusterRBAC(n *node, o *object) []string {
	const (
		suffix = `{{ include "landfall.suffix" $ }}`
		kind   = `{{ if not $namespace }}Cluster{{ end }}`
	)
	n.at("metadata/name").text += suffix
	roleRef := n.child("roleRef")
	if roleRef != nil {
		roleRef.at("name").text += suffix
	}
	switch o.GetLabels()[grantLabel] {
	case "unconfined":
		n.when = append(n.when, "(or $.Values.clusterEvidence (not $.Values.watchNamespaces))")
	case "watched":
		n.at("kind").text = kind + strings.TrimPrefix(o.GetKind(), "Cluster")
		n.at("metadata").add(&node{key: "namespace", text: "{{ quote $namespace }}"}, "$namespace")
		if roleRef != nil {
			roleRef.at("kind").text = kind + "Role"
		}
		each := `{{- range $namespace := $.Values.watchNamespaces | default (list "") }}`
		return guarded(n.when, 0, slices.Concat([]string{each}, document(n), []string{"{{- end }}"}))
	}
	return guarded(n.when, 0, document(n))
}
