package redact

import (
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

var (
	bearer   = regexp.MustCompile(`(?i)\b(Bearer|Basic) [\w.~+/=-]*[\d.=+/_-][\w.~+/=-]{7,}`)
	webToken = regexp.MustCompile(`\beyJ[\w-]+\.[\w-]+\.[\w-]*`)
	// labelled leaves "failed to get token: connection refused" alone: after a bare colon, a value needs a digit.
	labelled = regexp.MustCompile(`([\w.-]+)(?:\\*["']\s*:\s*\\*["']|=\\*["']?)([^\s"',;&\\]{4,})|([\w.-]+): +([^\s"',;&\\]*\d[^\s"',;&\\]*)`)
)

// Scrubber returns a function that removes credentials from text about the pods: those that are known,
// and those that only look like one, since a controller handles secrets that it was not started with.
func (v *Values) Scrubber(pods ...*corev1.Pod) func(string) string {
	objects := make([]snapshot.Object, len(pods))
	for i, pod := range pods {
		v.learnEnv(pod)
		objects[i] = pod
	}
	h := v.hider(credential, func() string { return publicText(objects...) })
	return func(text string) string { return hideLookalikes(h.hide(text)) }
}

func hideLookalikes(text string) string {
	text = webToken.ReplaceAllString(bearer.ReplaceAllString(text, "$1 "+Hidden), Hidden)
	for _, match := range urlPassword.FindAllStringSubmatch(text, -1) {
		text = strings.ReplaceAll(text, ":"+match[1]+"@", ":"+Hidden+"@")
	}
	return hideLabelled(text)
}

func hideLabelled(text string) string {
	var out strings.Builder
	for {
		at := labelled.FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + text
		}
		if at[2] < 0 {
			at = at[4:]
		}
		name, from, to := text[at[2]:at[3]], at[4], at[5]
		if classOf(name) == credential {
			out.WriteString(text[:from] + Hidden)
			text = text[to:]
		} else {
			// The value may hold an assignment of its own, as a URL does.
			out.WriteString(text[:from])
			text = text[from:]
		}
	}
}

// learnCommand finds the credentials in a container's flags, as --token=x and as --token x.
func (v *Values) learnCommand(c *corev1.Container) {
	words := slices.Concat(c.Command, c.Args)
	for i, word := range words {
		v.learnArguments([]any{word})
		name, value, assigned := strings.Cut(word, "=")
		if !assigned && i+1 < len(words) {
			value = words[i+1]
		}
		namesPlace := strings.HasSuffix(name, "-file") || strings.HasSuffix(name, "-name") || strings.HasSuffix(name, "-credentials")
		if strings.HasPrefix(name, "-") && classOf(name) == credential && !namesPlace && value != "true" && value != "false" &&
			!strings.HasPrefix(value, "-") && !strings.HasPrefix(value, "$") {
			v.learn(value, credential)
		}
	}
}
