package redact

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/landfall-dev/landfall/internal/decode"
)

var (
	envField = regexp.MustCompile(`^(env|environment)|Env(s|Vars|Variables)?$`)
	// embeddedManifest matches YAML kept as text, such as a chart's values.
	embeddedManifest = regexp.MustCompile(`(?mi)^[\s-]*(\w*env\w*|data|stringData):`)
	token            = regexp.MustCompile(`^<hidden-\d+>$`)
)

// tokeniser replaces values with tokens where they are set. It works on plain
// maps, since pod templates turn up in annotations, revisions and custom kinds.
type tokeniser struct {
	values *Values
	tokens map[string]string
}

// token numbers values in the order met, so it says nothing about the value.
func (t *tokeniser) token(value string, c class) string {
	if value == "" {
		return ""
	}
	if c != 0 && !token.MatchString(value) {
		t.values.learn(value, c)
	}
	if t.tokens[value] == "" {
		t.tokens[value] = fmt.Sprintf("<hidden-%d>", len(t.tokens)+1)
	}
	return t.tokens[value]
}

func (t *tokeniser) object(fields map[string]any, typed bool) {
	t.walk(fields)
	if typed {
		return
	}
	// Nobody knows which of a custom kind's settings end up in an env or a Secret.
	for _, key := range sortedKeys(fields) {
		if key != "metadata" && key != "status" && !identity.Has(key) {
			fields[key] = t.settings(key, fields[key])
		}
	}
}

func (t *tokeniser) settings(name string, node any) any {
	switch node := node.(type) {
	case string:
		if token.MatchString(node) {
			return node
		}
		if classOf(name) == credential {
			return t.token(node, credential)
		}
		return t.token(node, 0)
	case []any:
		for i := range node {
			node[i] = t.settings(name, node[i])
		}
	case map[string]any:
		for _, key := range sortedKeys(node) {
			if !identity.Has(key) {
				node[key] = t.settings(key, node[key])
			}
		}
	}
	return node
}

func (t *tokeniser) walk(node any) any {
	switch node := node.(type) {
	case string:
		return t.text(node)
	case []any:
		for i := range node {
			node[i] = t.walk(node[i])
		}
	case map[string]any:
		for _, key := range sortedKeys(node) {
			node[key] = t.field(node, key)
		}
	}
	return node
}

func (t *tokeniser) field(parent map[string]any, key string) any {
	child := parent[key]
	isData := key == "data" || key == "stringData" || key == "binaryData"
	switch {
	case key == "fieldsV1", key == "envFrom", key == "labels", key == "matchLabels", key == "selector", key == "nodeSelector":
		return child
	case isData && parent["kind"] == "Secret":
		return t.emptied(child, credential)
	case isData && parent["kind"] == "ConfigMap":
		return t.emptied(child, setting)
	case key == "httpHeaders", envField.MatchString(key):
		return t.env(child)
	case key == "args", key == "command":
		t.values.learnArguments(child)
	case key == "content":
		if content, ok := child.(string); ok {
			return t.token(content, setting)
		}
	}
	return t.walk(child)
}

func (t *tokeniser) emptied(node any, c class) any {
	data, _ := node.(map[string]any)
	for key, value := range data {
		text, _ := value.(string)
		t.values.learn(text, c)
		if plain, err := base64.StdEncoding.DecodeString(text); err == nil {
			t.values.learn(string(plain), c)
		}
		data[key] = ""
	}
	return data
}

// env handles the three ways to write variables: name and value, NAME=value, and a map.
func (t *tokeniser) env(node any) any {
	switch node := node.(type) {
	case []any:
		for i, item := range node {
			if text, ok := item.(string); ok {
				if name, value, assigns := strings.Cut(text, "="); assigns {
					node[i] = name + "=" + t.token(value, classOf(name))
				}
			} else if variable, ok := item.(map[string]any); ok {
				t.variable(fmt.Sprint(variable["name"]), variable, "value")
			}
		}
	case map[string]any:
		for _, name := range sortedKeys(node) {
			t.variable(name, node, name)
		}
	}
	return node
}

func (t *tokeniser) variable(name string, in map[string]any, key string) {
	switch value := in[key].(type) {
	case nil:
	case map[string]any:
		t.variable(name, value, "value")
	case []any:
		t.env(value)
	default:
		in[key] = t.token(fmt.Sprint(value), classOf(name))
	}
}

// text looks inside a string that holds a document, as the last-applied annotation does.
func (t *tokeniser) text(text string) string {
	if trimmed := strings.TrimSpace(text); strings.HasPrefix(trimmed, "{") || strings.HasPrefix(trimmed, "[") {
		var document any
		if json.Unmarshal([]byte(trimmed), &document) == nil {
			return t.document(document, text)
		}
	}
	if strings.Contains(text, "\n") && embeddedManifest.MatchString(text) {
		return t.token(text, 0)
	}
	return text
}

func (t *tokeniser) document(document any, text string) string {
	if fields, ok := document.(map[string]any); ok && fields["kind"] != nil {
		kind := (&unstructured.Unstructured{Object: fields}).GroupVersionKind().GroupKind()
		t.object(fields, decode.TypedVersion(kind) != "")
	} else {
		document = t.walk(document)
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(document) != nil {
		return t.token(text, 0)
	}
	return strings.TrimSpace(out.String())
}

func sortedKeys(m map[string]any) []string { return slices.Sorted(maps.Keys(m)) }
