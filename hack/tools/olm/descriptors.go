package main

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/operator-framework/api/pkg/operators/v1alpha1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

const (
	urn = "urn:alm:descriptor:"
	ui  = urn + "com.tectonic.ui:"
)

// widgets are for the fields that a console can show better than their type suggests.
var widgets = map[string]string{
	"replicas":   ui + "podCount",
	"count":      ui + "podCount",
	"resources":  ui + "resourceRequirements",
	"conditions": urn + "io.kubernetes.conditions",
	"stage":      urn + "io.kubernetes.phase",
	"url":        urn + "org.w3:link",
}

// owned describes each version of each CRD from its schema, on top of what is written for its kind.
func owned(crds []apiextensionsv1.CustomResourceDefinition, written []v1alpha1.CRDDescription) (all []v1alpha1.CRDDescription) {
	for _, crd := range crds {
		for _, version := range crd.Spec.Versions {
			api := v1alpha1.CRDDescription{Kind: crd.Spec.Names.Kind}
			if i := slices.IndexFunc(written, func(d v1alpha1.CRDDescription) bool { return d.Kind == api.Kind }); i >= 0 {
				api = written[i]
			}
			schema := version.Schema.OpenAPIV3Schema
			api.Name, api.Version, api.Description = crd.Name, version.Name, oneLine(schema.Description)
			api.DisplayName = cmp.Or(api.DisplayName, api.Kind)
			api.SpecDescriptors = describe(schema.Properties["spec"], inputFor)
			for _, d := range describe(schema.Properties["status"], func(apiextensionsv1.JSONSchemaProps) []string { return nil }) {
				api.StatusDescriptors = append(api.StatusDescriptors, v1alpha1.StatusDescriptor(d))
			}
			all = append(all, api)
		}
	}
	return all
}

// describe lists the required fields first, since a console's form follows this order.
func describe(parent apiextensionsv1.JSONSchemaProps, widgetFor func(apiextensionsv1.JSONSchemaProps) []string) (all []v1alpha1.SpecDescriptor) {
	optional := slices.DeleteFunc(slices.Sorted(maps.Keys(parent.Properties)), func(name string) bool { return slices.Contains(parent.Required, name) })
	for _, name := range slices.Concat(parent.Required, optional) {
		field := parent.Properties[name]
		d := v1alpha1.SpecDescriptor{Path: name, DisplayName: title(name), Description: oneLine(field.Description), XDescriptors: widgetFor(field)}
		if widget := widgets[name]; widget != "" {
			d.XDescriptors = []string{widget}
		}
		all = append(all, d)
	}
	return all
}

func inputFor(field apiextensionsv1.JSONSchemaProps) (inputs []string) {
	for _, choice := range field.Enum {
		inputs = append(inputs, ui+"select:"+strings.Trim(string(choice.Raw), `"`))
	}
	if plain := map[string]string{"string": "text", "integer": "number", "boolean": "booleanSwitch"}[field.Type]; plain != "" && inputs == nil {
		return []string{ui + plain}
	}
	return inputs
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

func title(name string) string {
	if name == "url" || name == "dns" {
		return strings.ToUpper(name)
	}
	return strings.ToUpper(name[:1]) + wordStart.ReplaceAllString(name, "$1 $2")[1:]
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
