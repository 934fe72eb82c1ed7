package dump

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/landfall-dev/landfall/internal/decode"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// envelope is the outside of any document: an object, a list or a snapshot file.
type envelope struct {
	metav1.TypeMeta
	Metadata json.RawMessage `json:"metadata"`
	Items    json.RawMessage `json:"items"`
}

// entry is a decoded object, with what ranks it against another copy of itself.
type entry struct {
	object   snapshot.Object
	newest   time.Time
	size     int
	checksum uint32
	err      error
}

func (d *Dump) readText(name string, text []byte) error {
	for _, doc := range split(text, d.logs) {
		if err := d.skip(name, doc.line, d.readDocument(name, doc)); err != nil {
			return err
		}
	}
	return nil
}

// skip notes a problem, and returns it only if reading has to stop.
func (d *Dump) skip(name string, line int, err error) error {
	var placed placedError
	if err == nil || errors.As(err, &placed) {
		return err
	}
	placed = placedError{fmt.Errorf("%s:%d: %w", name, line, err)}
	if errors.Is(err, ErrLimit) {
		return placed
	}
	d.Skipped = append(d.Skipped, placed)
	return nil
}

// placedError already names its file and line.
type placedError struct{ error }

func (e placedError) Unwrap() error { return e.error }

func (d *Dump) readDocument(name string, doc document) error {
	p, err := d.parse(doc)
	if err != nil {
		return err
	}
	var head envelope
	if p.json = bytes.TrimSpace(p.json); bytes.HasPrefix(p.json, []byte("[")) {
		head.Kind, head.Items = "List", p.json
	} else if err := json.Unmarshal(p.json, &head); err != nil {
		return fmt.Errorf("not a Kubernetes object: %w", err)
	}
	switch {
	case head.Kind == fileKind && strings.HasPrefix(head.APIVersion, fileGroup+"/"):
		return d.readSnapshot(name, doc, p.json)
	case head.Kind == "Table" && strings.HasPrefix(head.APIVersion, metav1.GroupName):
		return errTable
	case head.Items != nil && (head.Kind == "" || strings.HasSuffix(head.Kind, "List")):
		return d.readList(name, doc, head, p.items)
	case head.Kind == "" && head.APIVersion == "", strings.HasPrefix(head.APIVersion, "kustomize.config."):
		return nil // Some other YAML, such as a chart's values.
	case doc.last && !doc.json && head.Metadata == nil:
		return errors.New("it has no metadata, so the file is cut off or holds no Kubernetes object")
	}
	e := decodeEntry(head.GroupVersionKind(), p.json)
	if doc.last && !doc.json && endsEarly(e, doc.text) {
		return errCutOff
	}
	return d.add(e)
}

// endsEarly recognises YAML from a cluster that was cut off and still parses.
// kubectl writes the status last, and ends with a line break.
func endsEarly(e entry, text []byte) bool {
	if e.err != nil {
		return !bytes.HasSuffix(text, []byte("\n")) && bytes.Contains(text, []byte("creationTimestamp: "))
	}
	switch snapshot.KindOf(e.object).Kind {
	case "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job", "Pod":
		return e.object.GetResourceVersion() != "" && snapshot.Scheme.Recognizes(snapshot.KindOf(e.object)) &&
			!bytes.Contains(text, []byte("status:")) && !bytes.Contains(text, []byte(`"status"`))
	default:
		return false
	}
}

func (d *Dump) readList(name string, doc document, head envelope, items []document) error {
	if head.Kind == "" && doc.last && !doc.json {
		// kubectl writes a list's kind after its items.
		return errCutOff
	}
	if items == nil {
		var err error
		if items, err = jsonItems(doc.line, head.Items); err != nil {
			return err
		}
	}
	kind := head.GroupVersionKind()
	kind.Kind = strings.TrimSuffix(kind.Kind, "List")
	entries := decodeAll(kind, items)
	var list metav1.ListMeta
	whole := kind.Kind != "" && json.Unmarshal(head.Metadata, &list) == nil && list.Continue == ""
	for i, e := range entries {
		whole = whole && e.err == nil
		if err := d.skip(name, items[i].line, d.add(e)); err != nil {
			return err
		}
	}
	if whole {
		d.noteList(filepath.Dir(name), kind.GroupKind(), entries)
	}
	return nil
}

func jsonItems(line int, array json.RawMessage) ([]document, error) {
	var raw []json.RawMessage
	if json.Unmarshal(array, &raw) != nil {
		return nil, errors.New("a list's items are not a list")
	}
	items := make([]document, len(raw))
	for i, item := range raw {
		items[i] = document{line: line, text: item, json: true}
	}
	return items, nil
}

func decodeAll(kind schema.GroupVersionKind, items []document) []entry {
	entries := make([]entry, len(items))
	workers := min(runtime.GOMAXPROCS(0), len(items))
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for i := worker; i < len(items); i += workers {
				entries[i] = decodeItem(kind, items[i])
			}
		})
	}
	group.Wait()
	return entries
}

func decodeItem(kind schema.GroupVersionKind, item document) entry {
	data, err := itemJSON(item)
	if err != nil {
		return entry{err: err}
	}
	if kind.Kind == "" {
		var head metav1.TypeMeta
		if json.Unmarshal(data, &head) != nil {
			return entry{err: errors.New("an item is not a Kubernetes object")}
		}
		kind = head.GroupVersionKind()
	}
	return decodeEntry(kind, data)
}

func decodeEntry(kind schema.GroupVersionKind, data []byte) entry {
	o, err := decode.As(kind, data)
	if err != nil && looseTime.Match(data) {
		data = withStrictTimes(data)
		o, err = decode.As(kind, data)
	}
	if err == nil && o.GetName() == "" {
		if o.SetName(o.GetGenerateName()); o.GetName() == "" {
			err = errors.New("it has no name")
		}
	}
	if err != nil {
		var named struct{ Metadata struct{ Name string } }
		_ = json.Unmarshal(data, &named) // The name only improves the message.
		what := strings.TrimSuffix(cmp.Or(strings.ToLower(kind.Kind), "an object")+"/"+named.Metadata.Name, "/")
		return entry{err: fmt.Errorf("%s is malformed: %w", what, err)}
	}
	return entry{object: o, newest: newestTime(o, data), size: len(data), checksum: crc32.ChecksumIEEE(data)}
}

func (d *Dump) add(e entry) error {
	if e.err != nil {
		return e.err
	}
	d.Values.Strip(e.object)
	if e.newest.After(d.newest) {
		d.newest = e.newest
	}
	key := snapshot.RefOf(e.object).Query()
	if other, ok := d.objects[key]; !ok || compareCopies(e, other) > 0 {
		d.objects[key] = e
	}
	return nil
}

// compareCopies puts the later copy of an object last, wherever in the input each stood.
func compareCopies(a, b entry) int {
	version := func(e entry) uint64 {
		n, _ := strconv.ParseUint(e.object.GetResourceVersion(), 10, 64)
		return n
	}
	return cmp.Or(cmp.Compare(version(a), version(b)), a.newest.Compare(b.newest), cmp.Compare(a.size, b.size), cmp.Compare(a.checksum, b.checksum))
}
