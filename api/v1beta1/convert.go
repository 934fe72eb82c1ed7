// Package v1beta1 is the deprecated version of the WebService. It is v1 in all
// but one name: it has spec.count where v1 has spec.replicas. Its schema is made
// from v1's by config/components/conversion, so the two cannot drift apart.
//
// It is converted as JSON, and so has no Go types. A pass through them would
// respell "60s" and "0.5", empty a spec that they cannot decode, and drop the
// fields that a newer CRD has while an older operator still runs.
//
// +kubebuilder:skip
package v1beta1

import (
	"encoding/json"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	v1 "github.com/landfall-dev/landfall/api/v1"
)

// Kind is the only kind that this version has.
const Kind = "WebService"

// The one field under spec whose name differs.
const (
	// CountField is its name in this version.
	CountField = "count"
	// ReplicasField is its name in v1.
	ReplicasField = "replicas"
)

// GroupVersion is this group and version.
var GroupVersion = schema.GroupVersion{Group: v1.GroupVersion.Group, Version: "v1beta1"}

var fieldIn = map[string]string{GroupVersion.String(): CountField, v1.GroupVersion.String(): ReplicasField}

// fields is a JSON object whose values stay as they were written.
type fields map[string]json.RawMessage //nolint:kubeapilinter // It is no API type.

// Convert returns a WebService of either version in the given apiVersion.
func Convert(object []byte, to string) ([]byte, error) {
	var top fields
	if err := json.Unmarshal(object, &top); err != nil {
		return nil, fmt.Errorf("reading the object: %w", err)
	}
	from := top.text("apiVersion")
	if kind := top.text("kind"); kind != Kind || fieldIn[from] == "" || fieldIn[to] == "" {
		return nil, fmt.Errorf("cannot convert %.64q from %.64q to %.64q: only a %s converts, between %s and %s", kind, from, to, Kind, GroupVersion, v1.GroupVersion)
	}
	if from == to {
		return object, nil
	}
	// Server-side apply converts parts of an object, which may have no spec.
	if spec, ok := top["spec"]; ok {
		var err error
		if top["spec"], err = rename(spec, fieldIn[from], fieldIn[to]); err != nil {
			return nil, fmt.Errorf("the spec of a %s in %s: %w", Kind, from, err)
		}
	}
	top["apiVersion"] = json.RawMessage(`"` + to + `"`)
	return json.Marshal(top)
}

// text returns a string field, or "".
func (f fields) text(name string) (value string) {
	_ = json.Unmarshal(f[name], &value) // The caller refuses "".
	return value
}

func rename(object json.RawMessage, from, to string) (json.RawMessage, error) {
	var f fields
	if err := json.Unmarshal(object, &f); err != nil {
		return nil, err
	}
	if _, taken := f[to]; taken {
		return nil, fmt.Errorf("this version has no %s: write %s", to, from)
	}
	if value, ok := f[from]; ok {
		f[to] = value
		delete(f, from)
	}
	return json.Marshal(f)
}
