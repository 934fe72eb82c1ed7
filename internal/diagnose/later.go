package diagnose

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

// The rules in this file are not written yet.

func (q *inquiry) assessByConvention(o snapshot.Object) assessment {
	return assessment{finding: q.noStatus(o, Observed)}
}
func (q *inquiry) checkAutoscalers(snapshot.Object)                                  {}
func (q *inquiry) namespaceDeletion(*corev1.Namespace) *finding                      { return nil }
func (q *inquiry) owned(snapshot.Object) []snapshot.Object                           { return nil }
func (q *inquiry) conversionDown(*apiextensionsv1.CustomResourceDefinition) *finding { return nil }
func (q *inquiry) complaintSince(snapshot.Object, time.Time) (string, string)        { return "", "" }
func (q *inquiry) blameController(*finding, snapshot.Object, string)                 {}
