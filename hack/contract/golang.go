package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// goFacts describes what api/ exports. Every other package is internal.
func goFacts(root string) (facts []string, err error) {
	files, err := parseSources(root, "api")
	for _, file := range files {
		for _, declaration := range file.Decls {
			for _, fact := range exportsOf(declaration) {
				facts = append(facts, file.dir+" "+fact)
			}
		}
	}
	return facts, err
}

func exportsOf(declaration ast.Decl) (facts []string) {
	switch d := declaration.(type) {
	case *ast.FuncDecl:
		receiver := ""
		if d.Recv != nil {
			receiver = "(" + typesIn(d.Recv) + ") "
		}
		if d.Name.IsExported() && (d.Recv == nil || ast.IsExported(strings.TrimLeft(receiver, "(*"))) {
			facts = append(facts, "func "+receiver+d.Name.Name+signature(d.Type))
		}
	case *ast.GenDecl:
		for _, spec := range d.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				facts = append(facts, typeFacts(spec)...)
			case *ast.ValueSpec:
				facts = append(facts, valueFacts(d.Tok, spec)...)
			}
		}
	}
	return facts
}

func valueFacts(keyword token.Token, spec *ast.ValueSpec) (facts []string) {
	for i, name := range spec.Names {
		fact := keyword.String() + " " + name.Name
		if spec.Type != nil {
			fact += " " + types.ExprString(spec.Type)
		}
		if i < len(spec.Values) {
			fact += " = " + types.ExprString(spec.Values[i])
		}
		if name.IsExported() {
			facts = append(facts, fact)
		}
	}
	return facts
}

func typeFacts(spec *ast.TypeSpec) []string {
	if !spec.Name.IsExported() {
		return nil
	}
	lead := "type " + spec.Name.Name + " "
	switch t := spec.Type.(type) {
	case *ast.StructType:
		facts := []string{lead + "struct"}
		for _, member := range members(t.Fields) {
			facts = append(facts, lead+"has "+member)
		}
		return facts
	case *ast.InterfaceType:
		// One line, since a further method breaks those who implement it.
		return []string{lead + "interface { " + strings.Join(slices.Sorted(slices.Values(members(t.Methods))), "; ") + " }"}
	default:
		return []string{lead + types.ExprString(t)}
	}
}

func members(list *ast.FieldList) (all []string) {
	for _, field := range list.List {
		of := " " + types.ExprString(field.Type)
		if method, ok := field.Type.(*ast.FuncType); ok {
			of = signature(method)
		}
		if len(field.Names) == 0 {
			all = append(all, "embedded"+of)
		}
		for _, name := range field.Names {
			if name.IsExported() {
				all = append(all, name.Name+of)
			}
		}
	}
	return all
}

// signature leaves out the names of parameters, which may change.
func signature(f *ast.FuncType) string {
	if f.Results == nil {
		return "(" + typesIn(f.Params) + ")"
	}
	return "(" + typesIn(f.Params) + ") (" + typesIn(f.Results) + ")"
}

func typesIn(list *ast.FieldList) string {
	var all []string
	for _, field := range list.List {
		all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
	}
	return strings.Join(all, ", ")
}
