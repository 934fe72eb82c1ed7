package redact

import (
	"encoding/json"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/landfall-dev/landfall/internal/decode"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

var (
	// identity holds the fields that say which object is which. They are kept as they are.
	identity = sets.New("apiVersion", "apiGroup", "group", "kind", "name", "generateName", "namespace", "uid", "image",
		"labels", "selector", "matchLabels", "matchExpressions", "nodeSelector", "finalizers", "manager", "fieldsV1",
		"type", "reason", "phase", "key", "secretName", "claimName", "nodeName", "serviceAccountName", "storageClassName")
	// freeText holds the fields of built-in kinds in which people and programs write what they like.
	freeText = sets.New("annotations", "message", "args", "command", "value")
)

// Snapshot returns a copy of s that is fit for a bug report. Each env value
// becomes a numbered token, equal for equal values, so a change stays a change.
func (v *Values) Snapshot(s *snapshot.Snapshot) (*snapshot.Snapshot, error) {
	objects := s.Objects()
	t := &tokeniser{values: v, tokens: map[string]string{}}
	all := make([]map[string]any, len(objects))
	for i, o := range objects {
		fields, err := decode.Fields(o)
		if err != nil {
			return nil, err
		}
		t.object(fields, isTyped(o))
		all[i] = fields
	}
	// Only now is every value known, and can be looked for everywhere else.
	h := v.hider(setting, func() string { return publicText(objects...) })
	clean := snapshot.New(s.Now)
	clean.Cluster = s.Cluster
	for i, fields := range all {
		h.scrub(fields, !isTyped(objects[i]))
		o, err := rebuild(fields)
		if err != nil {
			return nil, fmt.Errorf("redacting %s: %w", snapshot.RefOf(objects[i]), err)
		}
		clean.Add(o)
	}
	h.copyRecords(s, clean)
	return clean, nil
}

func isTyped(o snapshot.Object) bool { return snapshot.Scheme.Recognizes(snapshot.KindOf(o)) }

func rebuild(fields map[string]any) (snapshot.Object, error) {
	data, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	return decode.Object(data)
}

func (h hider) copyRecords(from, to *snapshot.Snapshot) {
	for q, answer := range from.Answers() {
		answer.Detail = h.hide(answer.Detail)
		to.Settle(q, answer)
	}
	for q, log := range from.Logs() {
		log.Lines = h.hideAll(log.Lines)
		to.AddLog(q, log)
	}
	for request, reply := range from.Replies() {
		to.AddReply(request, reply)
	}
}

// scrub hides known values in the free text under node, or in all its text.
func (h hider) scrub(node any, all bool) any {
	switch node := node.(type) {
	case string:
		if all {
			return h.hide(node)
		}
	case []any:
		for i := range node {
			node[i] = h.scrub(node[i], all)
		}
	case map[string]any:
		for key, child := range node {
			if _, isText := child.(string); !identity.Has(key) && (key != "status" || !isText) {
				node[key] = h.scrub(child, all || freeText.Has(key))
			}
		}
	}
	return node
}

// publicText joins the text of the objects' identity fields.
func publicText(objects ...snapshot.Object) string {
	var text strings.Builder
	var collect func(node any, keep bool)
	collect = func(node any, keep bool) {
		switch node := node.(type) {
		case string:
			if keep {
				text.WriteString(node + "\x00")
			}
		case []any:
			for _, child := range node {
				collect(child, keep)
			}
		case map[string]any:
			for key, child := range node {
				if key != "annotations" {
					collect(child, keep || identity.Has(key))
				}
			}
		}
	}
	for _, o := range objects {
		// An object that cannot be converted adds nothing, so more is hidden, not less.
		if fields, err := decode.Fields(o); err == nil {
			collect(fields, false)
		}
	}
	return text.String()
}
