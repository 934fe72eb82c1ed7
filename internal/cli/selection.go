package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/landfall-dev/landfall/internal/diagnose"
	"github.com/landfall-dev/landfall/internal/kinds"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// selection is which objects the user means.
type selection struct {
	selector      string
	allNamespaces bool
}

// subject is one argument: a kind, and a name unless all of the kind are meant.
type subject struct {
	kind kinds.Kind
	name string
}

// chosen is the objects that a selection came to.
type chosen struct {
	objects []snapshot.Object
	// listed is true if they were not named one by one.
	listed bool
	// skipped says what could not be listed.
	skipped []string
	// failed names the resources whose reads failed, and not for lack of permission.
	failed []string
}

func (s *selection) addFlags(flags *pflag.FlagSet) {
	flags.StringVarP(&s.selector, "selector", "l", "", "only objects with these labels, such as app=web")
	flags.BoolVarP(&s.allNamespaces, "all-namespaces", "A", false, "look in every namespace")
}

// subjectsOf reads arguments as kubectl does: TYPE/NAME..., or TYPE[,TYPE...] [NAME...].
func subjectsOf(src *source, args []string) ([]subject, error) {
	var pairs [][2]string
	if len(args) > 0 && !strings.Contains(args[0], "/") {
		names := args[1:]
		if len(names) == 0 {
			names = []string{""}
		}
		for typed := range strings.SplitSeq(args[0], ",") {
			for _, name := range names {
				pairs = append(pairs, [2]string{typed, name})
			}
		}
	} else {
		for _, arg := range args {
			typed, name, _ := strings.Cut(arg, "/")
			if name == "" {
				return nil, fmt.Errorf("%q is not of the form TYPE/NAME", arg)
			}
			pairs = append(pairs, [2]string{typed, name})
		}
	}
	return resolveAll(src, pairs)
}

func resolveAll(src *source, pairs [][2]string) ([]subject, error) {
	var subjects []subject
	for i, pair := range pairs {
		if len(content.IsPathSegmentName(pair[1])) > 0 {
			return nil, fmt.Errorf("%q is not a name; write TYPE/NAME, or TYPE NAME", pair[1])
		}
		kind, err := src.resolve(pair[0])
		if err != nil {
			return nil, err
		}
		if !slices.Contains(pairs[:i], pair) {
			subjects = append(subjects, subject{kind, pair[1]})
		}
	}
	return subjects, nil
}

func (s *selection) choose(ctx context.Context, src *source, args []string) (chosen, error) {
	if _, err := labels.Parse(s.selector); err != nil {
		return chosen{}, fmt.Errorf("--selector: %w", err)
	}
	subjects, err := subjectsOf(src, args)
	if err != nil {
		return chosen{}, err
	}
	namespace := src.namespace
	if s.allNamespaces {
		namespace = ""
	}
	switch {
	case len(subjects) == 0 && src.dump != nil && src.dump.Saved != nil && s.selector == "":
		return replayed(src)
	case len(subjects) == 0:
		return sweep(ctx, src, snapshot.Query{Namespace: namespace, Labels: s.selector})
	case subjects[0].name != "" && s.selector != "":
		return chosen{}, errors.New("give either names or --selector, not both")
	}
	var c chosen
	_, gatherErr := src.gather(ctx, func(view *snapshot.View) { c, err = find(view, src, subjects, namespace, s.selector) })
	return c, errors.Join(gatherErr, err)
}

func find(view *snapshot.View, src *source, subjects []subject, namespace, selector string) (chosen, error) {
	c := chosen{listed: subjects[0].name == ""}
	var errs []error
	for _, subject := range subjects {
		q := snapshot.Query{Kind: subject.kind.GroupKind(), Labels: selector}
		if subject.kind.Namespaced {
			q.Namespace = namespace
		}
		// A name in any namespace is looked for among all objects of the kind.
		anywhere := subject.kind.Namespaced && namespace == ""
		if !anywhere {
			q.Name = subject.name
		}
		found, answer := view.Find(q)
		if answer.Outcome == snapshot.Failed {
			c.failed = append(c.failed, subject.kind.Resource())
		}
		found = slices.DeleteFunc(found, func(o snapshot.Object) bool { return subject.name != "" && o.GetName() != subject.name })
		if len(found) == 0 && (!c.listed || !answer.Known()) {
			errs = append(errs, missing(view, src, subject, q, answer))
		}
		c.objects = append(c.objects, found...)
	}
	return c, errors.Join(errs...)
}

func missing(view *snapshot.View, src *source, subject subject, q snapshot.Query, answer snapshot.Answer) error {
	what := strings.TrimSuffix(strings.ToLower(subject.kind.Kind)+"/"+subject.name, "/")
	if answer.Detail != "" {
		return fmt.Errorf("cannot read %s: %s", what, answer.Detail)
	}
	where := src.name
	if q.Namespace != "" {
		where = "namespace " + q.Namespace + " of " + where
	}
	err := fmt.Errorf("there is no %s in %s", what, where)
	if src.dump == nil {
		return err
	}
	others, _ := view.Find(snapshot.Query{Kind: q.Kind})
	names := make([]string, 0, 5)
	for _, o := range others[:min(len(others), cap(names))] {
		names = append(names, strings.TrimPrefix(o.GetNamespace()+"/"+o.GetName(), "/"))
	}
	if len(names) > 0 {
		err = fmt.Errorf("%w; it has %s", err, strings.Join(names, ", "))
	}
	return errors.Join(append([]error{err}, src.dump.Skipped...)...)
}

// replayed returns the objects that a snapshot file was saved for.
func replayed(src *source) (chosen, error) {
	var c chosen
	for _, ref := range src.dump.Saved.Objects {
		found, _ := src.saved.View().Find(ref.Query())
		if len(found) == 0 {
			return c, errors.Join(append([]error{fmt.Errorf("the snapshot is of %s, and lacks it", ref)}, src.dump.Skipped...)...)
		}
		c.objects = append(c.objects, found...)
	}
	return c, nil
}

// sweep returns the top-level objects that match q, of the workload kinds and every custom kind with a status.
func sweep(ctx context.Context, src *source, q snapshot.Query) (chosen, error) {
	swept := slices.DeleteFunc(slices.Clone(src.catalog), func(kind kinds.Kind) bool {
		custom := !kind.BuiltIn() && kind.Listable && (kind.HasStatus || src.dump != nil)
		return !custom && !slices.Contains(diagnose.SweepKinds, kind.GroupKind()) || !kind.Namespaced && q.Namespace != ""
	})
	var c chosen
	var unread map[string]snapshot.Answer
	_, err := src.gather(ctx, func(view *snapshot.View) {
		var all []snapshot.Object
		unread = map[string]snapshot.Answer{}
		for _, kind := range swept {
			q.Kind = kind.GroupKind()
			found, answer := view.Find(q)
			if all = append(all, found...); answer.Detail != "" {
				unread[kind.Resource()] = answer
			}
		}
		c = chosen{objects: diagnose.TopLevel(view, append(all, surroundings(view, src, q)...)), listed: true}
		if len(c.objects) == 0 && src.dump != nil && len(src.dump.Skipped) == 0 {
			c.objects = clusterParts(view, q)
		}
	})
	if err != nil {
		return c, err
	}
	for resource, answer := range unread {
		if answer.Outcome == snapshot.Failed {
			c.failed = append(c.failed, resource)
		}
	}
	if c.skipped = describeUnread(unread); len(unread) == len(swept) {
		return c, errors.New(strings.Join(c.skipped, "\n"))
	}
	if len(c.objects) == 0 {
		return c, whyEmpty(ctx, src, q.Namespace)
	}
	return c, nil
}

// surroundings returns what a sweep lists only when it is in trouble: nodes, namespaces, and in a file anything that is being deleted.
// Many users may not read these, which is not worth a warning.
func surroundings(view *snapshot.View, src *source, q snapshot.Query) []snapshot.Object {
	found, _ := view.Find(snapshot.Query{Kind: snapshot.KindFor[*corev1.Namespace](), Name: q.Namespace, Labels: q.Labels})
	if q.Namespace == "" {
		nodes, _ := view.Find(snapshot.Query{Kind: snapshot.KindFor[*corev1.Node](), Labels: q.Labels})
		found = append(found, nodes...)
	}
	for _, kind := range src.catalog {
		if q.Kind = kind.GroupKind(); src.dump != nil && kind.Kind != "Event" && !slices.Contains(diagnose.SweepKinds, q.Kind) {
			others, _ := view.Find(q)
			found = append(found, slices.DeleteFunc(others, func(o snapshot.Object) bool { return o.GetDeletionTimestamp() == nil })...)
		}
	}
	return found
}

// clusterParts returns the objects that a file without workloads was saved to ask about.
func clusterParts(view *snapshot.View, q snapshot.Query) []snapshot.Object {
	q.Kind = snapshot.AnyKind
	found, _ := view.Find(q)
	return slices.DeleteFunc(found, func(o snapshot.Object) bool {
		return !slices.Contains([]string{"Node", "Namespace", "PersistentVolume", "CustomResourceDefinition", "APIService"}, snapshot.KindOf(o).Kind)
	})
}

func describeUnread(unread map[string]snapshot.Answer) []string {
	var forbidden, lines []string
	for resource, answer := range unread {
		if answer.Outcome == snapshot.Forbidden {
			forbidden = append(forbidden, resource)
		} else {
			lines = append(lines, "could not list "+resource+": "+answer.Detail)
		}
	}
	slices.Sort(lines)
	slices.Sort(forbidden)
	if most := 4; len(forbidden) > most {
		forbidden = append(forbidden[:most], fmt.Sprintf("and %d more kinds", len(forbidden)-most))
	}
	if len(forbidden) > 0 {
		lines = append(lines, "you may not list "+strings.Join(forbidden, ", "))
	}
	return lines
}

// whyEmpty returns an error if finding nothing is more likely a mistake than good news.
func whyEmpty(ctx context.Context, src *source, namespace string) error {
	if src.dump != nil {
		return errors.Join(append([]error{fmt.Errorf("no workload or custom resource in %s matches", src.name)}, src.dump.Skipped...)...)
	}
	absent := false
	_, err := src.gather(ctx, func(view *snapshot.View) {
		found, answer := snapshot.Get[*corev1.Namespace](view, "", namespace)
		absent = namespace != "" && found == nil && answer.Known()
	})
	if absent {
		return fmt.Errorf("there is no namespace %q in %s", namespace, src.name)
	}
	return err
}
