package main

import (
	"encoding"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/manager"
)

// schema is the part of JSON Schema that the chart's values need.
type schema struct {
	Dialect     string            `json:"$schema,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        string            `json:"type,omitempty"`
	Const       bool              `json:"const,omitempty"`
	Enum        []string          `json:"enum,omitempty"`
	Pattern     string            `json:"pattern,omitempty"`
	Minimum     *int              `json:"minimum,omitempty"`
	Items       *schema           `json:"items,omitempty"`
	MinItems    int               `json:"minItems,omitempty"`
	UniqueItems bool              `json:"uniqueItems,omitempty"`
	Properties  map[string]schema `json:"properties,omitempty"`
	Required    []string          `json:"required,omitempty"`
	// Others is false, or the schema of the properties that are not named.
	Others any      `json:"additionalProperties,omitempty"`
	Names  *schema  `json:"propertyNames,omitempty"`
	Not    *schema  `json:"not,omitempty"`
	AllOf  []schema `json:"allOf,omitempty"`
	If     *schema  `json:"if,omitempty"`
	Then   *schema  `json:"then,omitempty"`
}

var (
	boolean       = schema{Type: "boolean"}
	anyText       = schema{Type: "string"}
	anyObject     = schema{Type: "object"}
	objects       = schema{Type: "array", Items: &anyObject}
	namedItems    = schema{Type: "array", Items: &schema{Type: "object", Required: []string{"name"}}}
	textMap       = schema{Type: "object", Others: anyText}
	namespaceName = schema{Type: "string", Pattern: `^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$`}
	labelKey      = schema{Type: "string", Pattern: `^([a-z0-9]([a-z0-9.-]*[a-z0-9])?/)?[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$`}
	// labelMap leaves out those by which Services, policies and the doctor find the operator.
	labelMap = schema{Type: "object", Others: anyText, Names: &schema{Not: &schema{Enum: []string{"app.kubernetes.io/name", "app.kubernetes.io/component", landfallv1.LabelShard}}}}
)

func closedObject() schema {
	return schema{Type: "object", Properties: map[string]schema{}, Others: false}
}

func (s schema) empty() any {
	return map[string]any{"object": map[string]any{}, "array": []any{}, "string": ""}[s.Type]
}

// fixedSettings must agree with RBAC or with the pod's ports, so other values decide them.
var fixedSettings = []string{
	"apiVersion", "kind", "namespaces", "shard", "watchSecrets", "conversion", "health", "metrics.bindAddress", "leaderElection.enabled",
	"controllers.dnsrecord.enabled", "controllers.bucket.enabled",
}

// configSchema describes the operator's config file, so that Helm refuses a key on which the operator would stop.
func configSchema() schema { return schemaOf(reflect.TypeFor[manager.Config](), "") }

func schemaOf(t reflect.Type, path string) schema {
	switch {
	case t == reflect.TypeFor[metav1.Duration]():
		return schema{Type: "string", Pattern: `^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$`}
	case t.Kind() == reflect.String || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return anyText
	case t.Kind() == reflect.Bool:
		return boolean
	case t.Kind() == reflect.Pointer:
		return schemaOf(t.Elem(), path)
	case t.Kind() == reflect.Slice:
		return schema{Type: "array", Items: new(schemaOf(t.Elem(), path))}
	case t.Kind() == reflect.Struct:
		return structSchema(t, path)
	case reflect.Zero(t).CanInt():
		return schema{Type: "integer", Minimum: new(0)}
	default:
		return schema{}
	}
}

func structSchema(t reflect.Type, path string) schema {
	s := closedObject()
	for field := range t.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && name == "":
			maps.Copy(s.Properties, structSchema(field.Type, path).Properties)
		case field.IsExported() && name != "-" && !slices.Contains(fixedSettings, path+name):
			s.Properties[name] = schemaOf(field.Type, path+name+".")
		}
	}
	return s
}
