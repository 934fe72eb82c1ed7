package main

import (
	"fmt"
	"strconv"
	"strings"

	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/yaml"
)

const (
	deployment = "Deployment/landfall-manager"
	pod        = deployment + " spec/template/spec/"
	container  = pod + "containers/0/"
)

// knob is a value of the chart that stands for one place in the manifests. Its default is what config/ has there.
type knob struct {
	value string
	// place is an object's ID and a path in it.
	place  string
	schema schema
	doc    string
	// extends adds to what is there, and so is empty by default.
	extends bool
}

var knobs = []knob{
	{value: "image.pullPolicy", place: container + "imagePullPolicy", schema: schema{Enum: []string{"Always", "IfNotPresent", "Never"}}},
	{value: "imagePullSecrets", place: pod + "imagePullSecrets", schema: namedItems},
	{value: "networkPolicy.metricsFrom", place: "NetworkPolicy/landfall-manager spec/ingress/0/from", schema: schema{Type: "array", Items: &anyObject, MinItems: 1}, doc: "Who may reach /metrics."},
	{value: "replicas", place: deployment + " spec/replicas", schema: schema{Type: "integer", Minimum: new(0)}, doc: "One leads, and the others stand by."},
	{value: "resources", place: container + "resources", schema: anyObject},
	{value: "podSecurityContext", place: pod + "securityContext", schema: anyObject, doc: "These two meet the restricted Pod Security Standard."},
	{value: "securityContext", place: container + "securityContext", schema: anyObject},
	{value: "priorityClassName", place: pod + "priorityClassName", schema: anyText},
	{value: "nodeSelector", place: pod + "nodeSelector", schema: textMap},
	{value: "tolerations", place: pod + "tolerations", schema: objects},
	{value: "affinity", place: pod + "affinity", schema: anyObject},
	{value: "topologySpreadConstraints", place: pod + "topologySpreadConstraints", schema: objects},
	{value: "serviceAccount.annotations", place: "ServiceAccount/landfall-manager metadata/annotations", schema: textMap, doc: "For a cloud's workload identity."},
	{value: "podAnnotations", place: deployment + " spec/template/metadata/annotations", schema: textMap, extends: true},
	{value: "podLabels", place: deployment + " spec/template/metadata/labels", schema: labelMap, extends: true},
	{value: "extraEnv", place: container + "env", schema: namedItems, extends: true, doc: "Such as OTEL_EXPORTER_OTLP_ENDPOINT, to send traces."},
	{value: "extraVolumes", place: pod + "volumes", schema: namedItems, extends: true, doc: "Such as a certificate for config.metrics.certDir."},
	{value: "extraVolumeMounts", place: container + "volumeMounts", schema: namedItems, extends: true},
}

func (c *chart) at(place string) *node {
	id, path, _ := strings.Cut(place, " ")
	return c.root.child(id).at(path)
}

// current returns what config/ has at a place, or nil.
func (c *chart) current(place string) any {
	id, path, _ := strings.Cut(place, " ")
	var found any = c.objects[id].Object
	for key := range strings.SplitSeq(path, "/") {
		if items, ok := found.([]any); ok {
			i, _ := strconv.Atoi(key)
			found = items[i]
		} else {
			entries, _ := found.(map[string]any)
			found = entries[key]
		}
	}
	return found
}

// expose wires the values into the templates, and returns them.
func (c *chart) expose(image types.Image) (*value, error) {
	all := &value{}
	all.define("image.repository", image.NewName, schema{Type: "string", Pattern: `^[a-z0-9][\w./:-]*$`}, "The operator's image.")
	all.define("image.tag", image.NewTag, schema{Type: "string", Pattern: `^\w[\w.-]*$`}, "")
	all.define("image.digest", image.Digest, schema{Type: "string", Pattern: `^(sha256:[0-9a-f]{64})?$`}, "If set, it decides what runs, whatever the tag.")
	c.at(container + "image").text = `"{{ $.Values.image.repository }}:{{ $.Values.image.tag }}{{ with $.Values.image.digest }}@{{ . }}{{ end }}"`

	all.define("watchNamespaces", []any{}, schema{Type: "array", UniqueItems: true, Items: &namespaceName},
		"The namespaces to serve, which must exist. The operator gets a Role in each. Empty means all, with a ClusterRole.")
	all.define("clusterEvidence", false, boolean, "With watchNamespaces, still let it list nodes, IngressClasses and StorageClasses, to say why a service is stuck.")
	c.at(container+"args").add(&node{text: `--namespaces={{ join "," $.Values.watchNamespaces }}`}, "$.Values.watchNamespaces")

	c.exposeShards(all)

	all.define("crds.install", true, boolean, "Install and upgrade the CRDs. No uninstall removes them. Turn this off in all installs of a cluster but one.")
	for _, o := range options {
		all.define(o.value, false, boolean, o.doc)
	}
	if err := c.exposeConfig(all); err != nil {
		return nil, err
	}
	all.define("commonLabels", map[string]any{}, labelMap, "Labels for every object, such as those by which Prometheus selects monitors and rules.")
	for _, k := range knobs {
		all.define(k.value, c.turn(k), k.schema, k.doc)
	}
	return all, nil
}

// turn wires one knob, and returns its default.
func (c *chart) turn(k knob) any {
	n, expression, current := c.at(k.place), "$.Values."+k.value, c.current(k.place)
	switch {
	case k.extends:
		n.add(&node{splice: expression}, expression)
		return k.schema.empty()
	case k.schema.Type == "object" || k.schema.Type == "array":
		n.when, n.children = []string{expression}, []*node{{splice: expression}}
	default:
		n.text = "{{ toJson " + expression + " }}"
	}
	if current == nil {
		n.when = []string{expression}
		return k.schema.empty()
	}
	return current
}

func (c *chart) exposeConfig(all *value) error {
	const file = "ConfigMap/landfall-manager data/config.yaml"
	text, _ := c.current(file).(string)
	var settings map[string]any
	if err := yaml.Unmarshal([]byte(text), &settings); err != nil {
		return fmt.Errorf("reading %s: %w", file, err)
	}
	c.at(file).text = fmt.Sprintf("|\n  apiVersion: %s\n  kind: %s\n  {{- with $.Values.config }}{{ toYaml . | nindent 4 }}{{ end }}", settings["apiVersion"], settings["kind"])
	delete(settings, "apiVersion")
	delete(settings, "kind")
	all.define("config", settings, configSchema(), "The operator's settings, as in docs/operator.md. A change of any but logLevel restarts it.")

	annotations := c.at(deployment + " spec/template/metadata/annotations")
	annotations.children = append(annotations.children,
		&node{key: "landfall.dev/settings", text: `{{ omit ($.Values.config | default dict) "logLevel" | toJson | sha256sum | quote }}`})
	return nil
}
