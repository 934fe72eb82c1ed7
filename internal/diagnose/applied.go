package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

var (
	refusalPrefix  = regexp.MustCompile(`(?s)^.*?(?:"[^"]*" is (?:forbidden|invalid): |Error creating(?: job)?: (?:\w+ "[^"]*" is (?:forbidden|invalid): )?|failed error: (?:\w+ "[^"]*" is (?:forbidden|invalid): )?)`)
	quotaExceeded  = regexp.MustCompile(`exceeded quota: ([^,]+), requested: (\S+), used: (\S+), limited: (\S+)`)
	quotaUnmet     = regexp.MustCompile(`failed quota: ([^:]+): must specify (.*)`)
	limitRangeRule = regexp.MustCompile(`usage per (Container|Pod|PersistentVolumeClaim)|limit to request ratio per`)
	missingAccount = regexp.MustCompile(`serviceaccount "([^"]+)" not found`)
	missingClasses = regexp.MustCompile(`no PriorityClass with name \S+ was found|RuntimeClass "[^"]+" not found`)
	webhookName    = regexp.MustCompile(`webhook "([^"]+)"`)
	policyName     = regexp.MustCompile(`AdmissionPolicy '([^']+)'`)
	generatedName  = regexp.MustCompile(`-[bcdfghjklmnpqrstvwxz2456789]{5}\b`)
)

// refusal explains why the API server refused to create or change a child of o.
// The caller sets its time and cites where the words came from.
func (q *inquiry) refusal(o snapshot.Object, said string) *finding {
	why := refusalPrefix.ReplaceAllString(said, "")
	why = generatedName.ReplaceAllString(why, "-…") // Each attempt has a new name.
	namespace := o.GetNamespace()
	switch {
	case quotaExceeded.MatchString(said):
		return q.quotaShortfall(o, quotaExceeded.FindStringSubmatch(said))
	case quotaUnmet.MatchString(said):
		match := quotaUnmet.FindStringSubmatch(said)
		return found(Applied, ReasonQuotaNeedsResources, "ResourceQuota %q requires each container to set %s", match[1], quote(match[2])).
			onRef(refTo[*corev1.ResourceQuota](namespace, match[1])).advise(q.editOf(o, "set those requests and limits"))
	case limitRangeRule.MatchString(said):
		return q.limitRangeViolation(o, why)
	case strings.Contains(said, "violates PodSecurity"):
		return found(Applied, ReasonPodSecurityViolation, "The pod %s", clip(why, 2*maxQuote)).
			advise(q.editOf(o, "set the securityContext fields that the message names"))
	case missingAccount.MatchString(said):
		name := capture(missingAccount, said)
		return found(Applied, ReasonServiceAccountNotFound, "ServiceAccount %q does not exist", name).onRef(refTo[*corev1.ServiceAccount](namespace, name)).
			advise(Step{Text: "Create it, if the name is right.", Command: q.kubectl(namespace, "create", "serviceaccount", name)}, q.editOf(o, "or correct serviceAccountName"))
	case missingClasses.MatchString(said):
		return found(Applied, either(strings.Contains(said, "PriorityClass"), ReasonPriorityClassNotFound, ReasonRuntimeClassNotFound), "Pods are refused: %s", missingClasses.FindString(said)).
			advise(q.editOf(o, "name a class that exists, or have this one created"))
	case strings.Contains(said, "failed calling webhook"):
		return q.webhookDown(said)
	case strings.Contains(said, "denied") && (webhookName.MatchString(said) || policyName.MatchString(said)):
		return found(Applied, ReasonAdmissionDenied, "%s", quote(why)).
			advise(q.editOf(o, "meet the rule of %s, or ask its owner for an exception", cmp.Or(capture(webhookName, said), capture(policyName, said))))
	case strings.Contains(said, "is being terminated"):
		return found(Applied, ReasonNamespaceTerminating, "Namespace %s is being deleted, so nothing can be created in it", namespace).is(final).
			onRef(refTo[*corev1.Namespace]("", namespace))
	case strings.Contains(said, " is invalid: "):
		return found(Applied, ReasonInvalidSpec, "%s", explained("The API server refuses the spec", why)).advise(q.editOf(o, "correct that field"))
	default:
		return found(Applied, ReasonCreateFailed, "%s", explained("The API server refuses a write", why))
	}
}

func parseAmounts(text string) map[string]resource.Quantity {
	amounts := map[string]resource.Quantity{}
	for pair := range strings.SplitSeq(text, ",") {
		name, value, _ := strings.Cut(pair, "=")
		if amount, err := resource.ParseQuantity(value); err == nil {
			amounts[name] = amount
		}
	}
	return amounts
}

func (q *inquiry) quotaShortfall(o snapshot.Object, match []string) *finding {
	name, used, limited := match[1], parseAmounts(match[3]), parseAmounts(match[4])
	var parts []string
	for kind, asked := range parseAmounts(match[2]) {
		taken, limit := used[kind], limited[kind]
		short := asked.DeepCopy()
		short.Add(taken)
		short.Sub(limit)
		parts = append(parts, fmt.Sprintf("%s is short by %s (one more needs %s, with %s of %s in use)", kind, &short, &asked, &taken, &limit))
	}
	slices.Sort(parts)
	return found(Applied, ReasonQuotaExceeded, "ResourceQuota %q is exceeded: %s", name, strings.Join(parts, "; ")).
		onRef(refTo[*corev1.ResourceQuota](o.GetNamespace(), name)).
		advise(q.editOf(o, "ask for less; a rolling update also needs room for its surge"), say("Or have ResourceQuota %s raised", name))
}

func (q *inquiry) limitRangeViolation(o snapshot.Object, why string) *finding {
	f := found(Applied, ReasonLimitRangeViolation, "%s", explained("A LimitRange refuses the pod", why)).
		advise(q.editOf(o, "bring requests and limits within the range"))
	if ranges := peek[*corev1.LimitRange](q, snapshot.Query{Namespace: o.GetNamespace()}); len(ranges) == 1 {
		f.on(ranges[0]).message = sentence(explained(fmt.Sprintf("LimitRange %q refuses the pod", ranges[0].Name), why))
	}
	return f
}

var webhookService = regexp.MustCompile(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc`)

func (q *inquiry) webhookDown(said string) *finding {
	why := "it does not answer"
	switch {
	case strings.Contains(said, "no endpoints"):
		why = "its Service has no ready pod"
	case strings.Contains(said, `" not found`):
		why = "its Service does not exist"
	case containsAny(said, "x509", "certificate"):
		why = "its certificate is not trusted"
	}
	f := found(Applied, ReasonWebhookUnavailable, "The admission webhook %q must approve each write, and %s", capture(webhookName, said), why)
	if match := webhookService.FindStringSubmatch(said); match != nil {
		f.onRef(refTo[*corev1.Service](match[2], match[1])).
			advise(Step{Text: "See why the webhook is down.", Command: q.kubectl(match[2], "landfall", "why", "service/"+match[1])})
	}
	return f.advise(say("If its owner was uninstalled, have its webhook configuration removed too"))
}

// missingPods explains why a controller has fewer pods than it should, from the events on the object that makes them.
func (q *inquiry) missingPods(maker snapshot.Object) *finding {
	since := specWritten(maker)
	if e := q.events(maker).after(since).unresolved("SuccessfulCreate", "FailedCreate"); e != nil {
		return q.refusal(maker, e.Message).from(latest(since, q.failingSince(maker))).citeEvent(maker, e)
	}
	// The timer runs from the last sign of life, as a long-lived workload may have lost a pod only just now.
	return found(Applied, ReasonCreatingPods, "Waiting for %s to create its pods", named(maker)).is(slow).
		from(latest(since, lastWrite(maker, `"f:status"`))).allow(createGrace)
}

// failingSince returns when the current run of failed creations began.
func (q *inquiry) failingSince(maker snapshot.Object) (since time.Time) {
	for _, e := range q.events(maker) {
		if e.Reason == "SuccessfulCreate" && !since.IsZero() {
			return latest(since, lastSeen(e))
		}
		if e.Reason == "FailedCreate" {
			since = earliest(since, firstSeen(e))
		}
	}
	return since
}
