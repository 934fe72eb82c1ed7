package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// droppedVersion matches the API server's refusal of a CRD, and OLM's. A log may have escaped the quotes.
var droppedVersion = regexp.MustCompile(`"([a-z0-9.-]+)\\?"(?:` +
	` is invalid: .*?status\.storedVersions\[\d+\]: Invalid value: \\?"([a-z0-9-]+)\\?"|` +
	`: new CRD removes version ([a-z0-9-]+) that is listed as a stored version)`)

// traceToDefinition finds the CRD behind a fault that only quotes an error. A refused CRD
// leaves no mark on the one in the cluster, so this is where a failed upgrade shows:
// in the status of a release, or in the log of the Job that applies it.
func (q *inquiry) traceToDefinition(a assessment) assessment {
	f := a.finding
	if !f.isFault() || f.stage == Deleted {
		return a
	}
	if cause := q.definitionBehind(q.reportedInFull(f)); cause != nil {
		cause.stage = Applied
		return a.stop(cause)
	}
	for _, e := range f.evidence {
		if match := droppedVersion.FindStringSubmatch(e.Text); match != nil {
			f.next = slices.Concat(q.migration(match[1], match[2]+match[3]), f.next)
			break
		}
	}
	return a
}

func (q *inquiry) definitionBehind(said string) *finding {
	if match := droppedVersion.FindStringSubmatch(said); match != nil {
		return q.storedVersionDropped(match[1], match[2]+match[3])
	}
	if match := failingConversion.FindStringSubmatch(said); match != nil {
		if crd := q.definitionOf(schema.GroupKind{Group: match[1], Kind: match[2]}); crd != nil {
			return q.cannotConvert(crd)
		}
	}
	return nil
}

// reportedInFull returns the text in a custom resource's status that f quotes the start of, or "".
func (q *inquiry) reportedInFull(f *finding) string {
	if _, custom := q.subject.(*unstructured.Unstructured); !custom {
		return ""
	}
	status := readStatus(q.subject)
	for _, c := range append(status.conditions, looseCondition{message: status.message}) {
		if c.message != "" && strings.Contains(f.message, quote(c.message)) {
			return strings.Join(strings.Fields(c.message), " ")
		}
	}
	return ""
}
