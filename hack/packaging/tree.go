package main

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// node is a piece of a manifest on its way to becoming a template.
type node struct {
	// key is empty for an item of a list.
	key string
	// when holds the template's conditions for including it.
	when []string
	// A node has children, or else text, which follows the key and may have several lines.
	children []*node
	text     string
	// splice is an expression that gives further entries for the parent, in place of a key and a value.
	splice string
}

func grow(key string, value any) *node {
	n := &node{key: key}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			n.children = append(n.children, grow(key, value[key]))
		}
	case []any:
		for _, item := range value {
			n.children = append(n.children, grow("", item))
		}
	}
	if len(n.children) == 0 {
		n.text = literal(value)
	}
	return n
}

// literal returns a template that prints value, with the release's namespace in place of config's.
func literal(value any) string {
	if value == home {
		return "{{ quote $.Release.Namespace }}"
	}
	return strings.NewReplacer("{{", `{{ "{{" }}`, home, "{{ $.Release.Namespace }}").Replace(toYAML(value))
}

func toYAML(value any) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(value); err != nil {
		panic(err) // The value came out of YAML.
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// child returns the entry with a key, or the item at a position, or nil.
func (n *node) child(key string) *node {
	for i, child := range n.children {
		if child.key == key || (child.key == "" && strconv.Itoa(i) == key) {
			return child
		}
	}
	return nil
}

// at returns the node at a path such as spec/containers/0, and makes it if need be.
func (n *node) at(path string) *node {
	for key := range strings.SplitSeq(path, "/") {
		if n.child(key) == nil {
			n.children = append(n.children, &node{key: key})
		}
		n = n.child(key)
	}
	return n
}

// overlay makes the difference between before and after depend on a condition.
// An option may add and remove things. Two that changed one value could not be combined, so none may.
func (n *node) overlay(before, after any, condition string) error {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	switch before := before.(type) {
	case map[string]any:
		if after, ok := after.(map[string]any); ok && len(before) > 0 {
			return n.overlayMap(before, after, condition)
		}
	case []any:
		if after, ok := after.([]any); ok && len(before) > 0 && len(after) >= len(before) {
			return n.overlayList(before, after, condition)
		}
	}
	return fmt.Errorf("it changes %v to %v, and may only add or remove entries and append items", before, after)
}

func (n *node) overlayMap(before, after map[string]any, condition string) error {
	for key := range before {
		if _, kept := after[key]; !kept {
			n.child(key).when = append(n.child(key).when, "(not "+condition+")")
		}
	}
	for _, key := range slices.Sorted(maps.Keys(after)) {
		switch old, had := before[key]; {
		case had:
			if err := n.child(key).overlay(old, after[key], condition); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		case n.child(key) != nil:
			return fmt.Errorf("%s: another option adds that too", key)
		default:
			n.add(grow(key, after[key]), condition)
		}
	}
	return nil
}

func (n *node) overlayList(before, after []any, condition string) error {
	for i, item := range after {
		switch {
		case i >= len(before):
			n.add(grow("", item), condition)
		case len(n.children[i].when) > 0 && !reflect.DeepEqual(before[i], item):
			return fmt.Errorf("%d: it changes an item that another option adds", i)
		default:
			if err := n.children[i].overlay(before[i], item, condition); err != nil {
				return fmt.Errorf("%d: %w", i, err)
			}
		}
	}
	return nil
}

func (n *node) add(child *node, condition string) {
	child.when = []string{condition}
	n.children = append(n.children, child)
}

// body returns the template's lines for the node's children.
func (n *node) body(indent int) (lines []string) {
	for _, child := range n.children {
		lines = append(lines, guarded(child.when, indent, child.entry(indent))...)
	}
	return lines
}

func (n *node) entry(indent int) []string {
	margin := strings.Repeat(" ", indent)
	if n.splice != "" {
		return []string{fmt.Sprintf("%s{{- toYaml %s | nindent %d }}", margin, n.splice, indent)}
	}
	lead := margin + "-"
	if n.key != "" {
		lead = margin + literal(n.key) + ":"
	}
	if len(n.children) == 0 {
		lines := strings.Split(n.text, "\n")
		for i, line := range lines {
			if line != "" {
				lines[i] = margin + line
			}
		}
		lines[0] = lead + " " + strings.TrimPrefix(lines[0], margin)
		return lines
	}
	lines := n.body(indent + 2)
	if first := n.children[0]; n.key == "" && len(first.when) == 0 && first.splice == "" {
		lines[0] = lead + lines[0][indent+1:]
		return lines
	}
	return append([]string{lead}, lines...)
}

func guarded(conditions []string, indent int, lines []string) []string {
	if len(conditions) == 0 {
		return lines
	}
	margin, all := strings.Repeat(" ", indent), strings.Join(conditions, " ")
	if len(conditions) > 1 {
		all = "and " + all
	}
	return slices.Concat([]string{margin + "{{- if " + all + " }}"}, lines, []string{margin + "{{- end }}"})
}
