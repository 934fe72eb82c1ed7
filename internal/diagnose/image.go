package diagnose

import (
	"cmp"
	"regexp"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// pullErrors maps what registries and runtimes say to a reason. The first match wins.
var pullErrors = []struct {
	phrases []string
	reason  Reason
	clause  string
	advice  string
}{
	{
		[]string{"no match for platform", "no matching manifest", "no image found in"}, ReasonImagePlatformMismatch,
		"is not built for the node's platform", "use an image built for the node's architecture, or select nodes that match the image",
	},
	{
		[]string{"toomanyrequests", "too many requests", "rate limit", "qps exceeded"}, ReasonImagePullThrottled,
		"cannot be pulled for now: pulls are being rate-limited", "add imagePullSecrets for an account with a higher limit, or use a mirror",
	},
	{
		[]string{"unauthorized", "denied", "forbidden", "authorization failed", "authentication required", "no basic auth"}, ReasonImagePullDenied,
		"was refused by its registry: the credentials are missing or wrong, or the repository's name is", "check the image's name, and that imagePullSecrets holds credentials for its registry",
	},
	{
		[]string{"x509", "tls: ", "http response to https"}, ReasonRegistryUnreachable,
		"cannot be pulled: the node does not trust the registry's TLS", "use a registry that the nodes trust, or have them trust this one",
	},
	{
		[]string{"no such host", "server misbehaving", "lookup "}, ReasonRegistryUnreachable,
		"cannot be pulled: the node cannot resolve the registry's name", "check the registry's host name; if it is right, check the node's DNS",
	},
	{
		[]string{"dial tcp", "i/o timeout", "handshake timeout", "timeout exceeded", "no route to host", "connection re", "deadline exceeded", "registry is unavailable", "service unavailable", "bad gateway"}, ReasonRegistryUnreachable,
		"cannot be pulled: the node cannot reach the registry", "check the registry's address; if it is right, check that it is up and that nodes can reach it",
	},
	{ // Fetching a token can fail for any of the reasons above too.
		[]string{"failed to authorize"}, ReasonImagePullDenied,
		"was refused by its registry, which gave no token for it", "check the image's name, and that imagePullSecrets holds credentials for its registry",
	},
	{
		[]string{"no space left"}, ReasonImagePullFailed,
		"cannot be pulled: the node's disk is full", "use a smaller image, or free space on the node",
	},
	{
		[]string{"not found", "notfound", "manifest unknown", "name unknown"}, ReasonImageNotFound,
		"is not in its registry", "correct the image's name or tag, or push that image",
	},
}

var quotedText = regexp.MustCompile(`"[^"]*"`)

func (q *inquiry) explainImage(s *symptom) *finding {
	c, waiting := s.container, s.container.status.State.Waiting
	switch waiting.Reason {
	case "InvalidImageName":
		return found(Started, ReasonInvalidImageName, "Image %q of %s is not a valid image name", c.Image, c).is(final).
			cite(s.pod, "status", waiting.Message).advise(q.edit("correct the image's name"))
	case "ErrImageNeverPull":
		return found(Started, ReasonImageNotOnNode, "Image %q of %s is not on the node, and imagePullPolicy is Never", c.Image, c).
			cite(s.pod, "status", waiting.Message).advise(q.edit("change imagePullPolicy, or load the image onto every node"))
	}
	said, source := waiting.Message, "status"
	// Before Kubernetes 1.32 a back-off message drops the error, and only an event still has it.
	if said == "" || waiting.Reason == "ImagePullBackOff" && !strings.Contains(said, `": `) {
		if e := q.events(s.pod).about(c.Name).saying("Failed", "Failed to pull image"); e != nil {
			said, source = e.Message, "event"
		}
	}
	return q.pullFailure(s, said).cite(s.pod, source, cmp.Or(said, waiting.Reason))
}

func (q *inquiry) pullFailure(s *symptom, said string) *finding {
	c := s.container
	// An image may be called anything, "denied" included.
	text := strings.ToLower(quotedText.ReplaceAllString(strings.ReplaceAll(said, c.Image, ""), ""))
	text = strings.ReplaceAll(text, "permission denied", "") // That is the node's own disk or firewall.
	for _, known := range pullErrors {
		if !containsAny(text, known.phrases...) {
			continue
		}
		f := found(Started, known.reason, "Image %q of %s %s", c.Image, c, known.clause)
		if known.reason == ReasonImagePullDenied {
			q.checkPullSecrets(f, s.pod)
		}
		return f.advise(q.edit("%s", known.advice))
	}
	return found(Started, ReasonImagePullFailed, "Image %q of %s cannot be pulled", c.Image, c).
		advise(q.edit("check the image's name, and that the node can pull it"))
}

func (q *inquiry) checkPullSecrets(f *finding, pod *corev1.Pod) {
	if len(pod.Spec.ImagePullSecrets) == 0 {
		f.cite(pod, "spec.imagePullSecrets", "none")
	}
	for _, ref := range pod.Spec.ImagePullSecrets {
		secret, absent := get[*corev1.Secret](q, pod.Namespace, ref.Name)
		switch {
		case absent || secret == nil && q.events(pod).saying("FailedToRetrieveImagePullSecret", ref.Name) != nil:
			f.message += " " + sentence("Its pull secret "+ref.Name+" does not exist")
			f.onRef(refTo[*corev1.Secret](pod.Namespace, ref.Name)).advise(say("Create the pull secret %s in namespace %s", ref.Name, pod.Namespace))
		case secret != nil && secret.Type != corev1.SecretTypeDockerConfigJson && secret.Type != corev1.SecretTypeDockercfg:
			f.cite(secret, "type", string(secret.Type)+" is not a registry credential, so the kubelet ignores it")
		}
	}
}
