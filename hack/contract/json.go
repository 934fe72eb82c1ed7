package main

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
)

const module = "github.com/landfall-dev/landfall/"

// jsonField is one place in a JSON document.
type jsonField struct {
	// path is like "verdicts[].object.name". A map's values are under "*".
	path     string
	goType   reflect.Type
	optional bool
}

// jsonFields returns each place in t's encoding. Others' types are not ours to promise, so it does not go into them.
func jsonFields(t reflect.Type) []jsonField { return fieldsUnder("", t) }

func fieldsUnder(prefix string, t reflect.Type) (all []jsonField) {
	for field := range t.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case field.Anonymous && name == "":
			all = append(all, fieldsUnder(prefix, field.Type)...)
		case field.IsExported() && name != "-":
			if name == "" {
				name = field.Name
			}
			all = append(all, fieldsAt(prefix+name, field.Type, strings.Contains(options, "omit"))...)
		}
	}
	return all
}

func fieldsAt(path string, t reflect.Type, optional bool) []jsonField {
	if t.Kind() == reflect.Pointer {
		return fieldsAt(path, t.Elem(), optional)
	}
	all := []jsonField{{path, t, optional}}
	switch {
	case encodesItself(t):
	case t.Kind() == reflect.Slice:
		all = append(all, fieldsAt(path+"[]", t.Elem(), false)...)
	case t.Kind() == reflect.Map:
		all = append(all, fieldsAt(path+".*", t.Elem(), false)...)
	case t.Kind() == reflect.Struct && strings.HasPrefix(t.PkgPath(), module):
		all = append(all, fieldsUnder(path+".", t)...)
	}
	return all
}

func encodesItself(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return pointer.Implements(reflect.TypeFor[json.Marshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func (f jsonField) jsonType() string {
	t := f.goType
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
		return "object"
	case encodesItself(t):
		return strings.ToLower(t.Name())
	case t.Kind() == reflect.Slice:
		return "list"
	case t.Kind() == reflect.Struct || t.Kind() == reflect.Map:
		return "object"
	case reflect.Zero(t).CanInt():
		return "integer"
	default:
		return t.Kind().String()
	}
}

// documentFacts describes a JSON document: each field, whether it is always there, and the values of those that are enumerations.
func documentFacts(label string, t reflect.Type, known constants) (facts []string) {
	for _, field := range jsonFields(t) {
		fact := label + " " + field.path + " " + field.jsonType()
		if field.optional {
			fact += " optional"
		}
		facts = append(facts, fact)
		for _, value := range known.valuesOf(field.goType) {
			facts = append(facts, label+" "+field.path+" may be "+value)
		}
	}
	return facts
}
