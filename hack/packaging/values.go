package main

import (
	"encoding/json"
	"slices"
	"strings"
)

// value is an entry of values.yaml: a group of others, or one with a default.
type value struct {
	name, doc string
	members   []*value
	initial   any
	shape     schema
}

func (v *value) define(path string, initial any, shape schema, doc string) {
	for name := range strings.SplitSeq(path, ".") {
		i := slices.IndexFunc(v.members, func(member *value) bool { return member.name == name })
		if i < 0 {
			i, v.members = len(v.members), append(v.members, &value{name: name})
		}
		v = v.members[i]
	}
	v.initial, v.shape, v.doc = initial, shape, doc
}

func (v *value) file() []byte {
	lines := []string{"# " + generated}
	for _, member := range v.members {
		if member.doc != "" || member.members != nil {
			lines = append(lines, "")
		}
		lines = append(lines, member.lines()...)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func (v *value) lines() (lines []string) {
	if v.doc != "" {
		lines = append(lines, "# "+v.doc)
	}
	if v.members == nil {
		return append(lines, strings.Split(toYAML(map[string]any{v.name: v.initial}), "\n")...)
	}
	lines = append(lines, v.name+":")
	for _, member := range v.members {
		for _, line := range member.lines() {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func (v *value) schema() ([]byte, error) {
	root := v.describe()
	root.Dialect = "http://json-schema.org/draft-07/schema#"
	// A chart that has this one as a dependency passes these down.
	root.Properties["global"], root.Properties["enabled"] = anyObject, boolean
	for _, o := range options {
		if o.needs != nil {
			root.AllOf = append(root.AllOf, schema{If: isTrue(o.value), Then: isTrue(o.needs.value)})
		}
	}
	text, err := json.MarshalIndent(root, "", "  ")
	return append(text, '\n'), err
}

func (v *value) describe() schema {
	described := v.shape
	if v.members != nil {
		described = closedObject()
		for _, member := range v.members {
			described.Properties[member.name] = member.describe()
		}
	}
	described.Description = v.doc
	return described
}

func isTrue(path string) *schema {
	name, rest, nested := strings.Cut(path, ".")
	inner := &schema{Const: true}
	if nested {
		inner = isTrue(rest)
	}
	return &schema{Properties: map[string]schema{name: *inner}, Required: []string{name}}
}
