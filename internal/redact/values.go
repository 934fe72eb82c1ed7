// Package redact keeps Secret, ConfigMap and env values out of what is shown and saved.
package redact

import (
	"cmp"
	"encoding/base64"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

// Hidden stands in for a value that was removed from free text.
const Hidden = "<hidden>"

// class says how far a value may travel.
type class int

const (
	// setting is a ConfigMap or env value: it may be shown, but is never saved.
	setting class = iota + 1
	// credential is a Secret's value, or a setting named like one: it is not even shown.
	credential
)

// shortest gives the length below which a value is not looked for in free
// text, where "1" or "true" would match by chance.
var shortest = map[class]int{setting: 6, credential: 4}

var (
	credentialName = regexp.MustCompile(`(?i)passw|secret|token|credential|(^|[_.-]|api)key$|(^|_)(pass|pwd)$`)
	urlPassword    = regexp.MustCompile(`://[^/\s:@]*:([^/\s]+)@`)
	assignment     = regexp.MustCompile(`([\w.-]+)["']?\s*[:=]\s*["']?([^\s"',;&]{8,})`)
)

// Values remembers the values that were read, in memory only, to recognise
// them where they are echoed. The zero value is ready, and safe for concurrent use.
type Values struct {
	mu    sync.Mutex
	known map[string]class
}

// Strip empties the values of a Secret or a ConfigMap in place, and keeps its
// keys. It leaves other objects as they are.
func (v *Values) Strip(o snapshot.Object) {
	switch o := o.(type) {
	case *corev1.Secret:
		for key, value := range o.StringData {
			if o.Data == nil {
				o.Data = map[string][]byte{}
			}
			o.Data[key] = []byte(value)
		}
		o.StringData = nil
		v.stripBytes(o.Data, credential)
	case *corev1.ConfigMap:
		for key, value := range o.Data {
			v.learn(value, classOf(key))
			o.Data[key] = ""
		}
		v.stripBytes(o.BinaryData, setting)
	default:
		return
	}
	// Deployment tools keep a copy of the whole object in an annotation.
	maps.DeleteFunc(o.GetAnnotations(), func(_, value string) bool { return strings.ContainsAny(value, "{\n") })
}

func (v *Values) stripBytes(data map[string][]byte, c class) {
	for key, value := range data {
		v.learn(string(value), c)
		data[key] = []byte{}
	}
}

func classOf(name string) class {
	if credentialName.MatchString(name) {
		return credential
	}
	return setting
}

// learn remembers a value, the encodings in which programs print it, and the
// parts of it that they print alone.
func (v *Values) learn(value string, c class) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.known == nil {
		v.known = map[string]class{}
	}
	add := func(text string, c class) {
		if text = strings.TrimSpace(text); len(text) >= shortest[c] {
			v.known[text] = max(c, v.known[text])
		}
	}
	if len(strings.TrimSpace(value)) < shortest[c] || v.known[value] >= c {
		return
	}
	quoted := strconv.Quote(value)
	for _, form := range []string{value, base64.StdEncoding.EncodeToString([]byte(value)), url.QueryEscape(value), quoted[1 : len(quoted)-1]} {
		add(form, c)
	}
	for line := range strings.Lines(value) {
		if len(strings.TrimSpace(line)) >= 12 {
			add(line, c)
		}
	}
	for _, match := range urlPassword.FindAllStringSubmatch(value, -1) {
		add(match[1], credential)
	}
	for _, match := range assignment.FindAllStringSubmatch(value, -1) {
		if !strings.HasPrefix(match[2], "//") {
			add(match[2], max(c, classOf(match[1])))
		}
	}
}

// learnArguments finds the credentials in a command line, such as --password=x.
func (v *Values) learnArguments(list any) {
	arguments, _ := list.([]any)
	for _, argument := range arguments {
		text, _ := argument.(string)
		for _, match := range urlPassword.FindAllStringSubmatch(text, -1) {
			v.learn(match[1], credential)
		}
		for _, match := range assignment.FindAllStringSubmatch(text, -1) {
			if classOf(match[1]) == credential && !strings.HasPrefix(match[2], "$") {
				v.learn(match[2], credential)
			}
		}
	}
}

// hider removes the known values of some classes from free text.
type hider struct {
	values []string
	// public returns the names, labels and images that stay readable anyway.
	// A value that is part of one is no secret, and messages need it.
	public func() string
}

func (v *Values) hider(least class, public func() string) hider {
	v.mu.Lock()
	defer v.mu.Unlock()
	h := hider{public: sync.OnceValue(public)}
	for value, c := range v.known {
		if c >= least {
			h.values = append(h.values, value)
		}
	}
	slices.SortFunc(h.values, func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) })
	return h
}

func (h hider) hide(text string) string {
	for _, value := range h.values {
		if strings.Contains(text, value) && !strings.Contains(h.public(), value) && !strings.Contains(Hidden, value) {
			text = strings.ReplaceAll(text, value, Hidden)
		}
	}
	return text
}

func (h hider) hideAll(lines []string) []string {
	hidden := slices.Clone(lines)
	for i, line := range hidden {
		hidden[i] = h.hide(line)
	}
	return hidden
}
