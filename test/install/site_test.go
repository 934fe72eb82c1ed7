// Package install installs a release, which `make test-install` builds, in each way and scope.
// The tests share one cluster that has no Landfall, and each leaves it so.
package install

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/landfall-dev/landfall/test/audit"
	"github.com/landfall-dev/landfall/test/harness"
)

const (
	repository = "../.."
	dist       = repository + "/bin/release/"
)

// The release's version, and its images by the names of their layouts, with digests.
var (
	version string
	images  = map[string]string{}
)

func TestMain(m *testing.M) {
	if err := pushRelease(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	m.Run()
}

func pushRelease() error {
	list, err := os.ReadFile(dist + "images.txt")
	if err != nil || !harness.InSandbox() {
		return fmt.Errorf("these tests need a release and a sandbox: run `make test-install` (%w)", err)
	}
	for line := range strings.Lines(string(list)) {
		words := strings.Fields(line)
		images[filepath.Base(words[0])] = words[1] + "@" + words[2]
		if _, tag, ok := strings.Cut(words[1], "-manager:v"); ok {
			version = tag
		}
	}
	push := exec.Command("make", "-sC", repository, "-o", "image-tool", "release-push", "DIST=bin/release") //nolint:noctx // No test has begun.
	if output, err := push.CombinedOutput(); err != nil {
		return fmt.Errorf("pushing the release: %w\n%s", err, output)
	}
	return nil
}

// site is a namespace, for an operator or for services.
type site struct {
	*harness.Env
	made time.Time
}

func newSite(t *testing.T) site { return site{made: time.Now(), Env: harness.New(t)} }

// newHome returns a namespace that admits only pods of the restricted profile.
func newHome(t *testing.T) site {
	s := newSite(t)
	s.MustKubectl("label", "namespace", s.Namespace, "pod-security.kubernetes.io/enforce=restricted")
	return s
}

// alone is for a test that has the cluster to itself. It removes the CRDs afterwards.
func alone(t *testing.T) site {
	s := newSite(t)
	t.Cleanup(func() { s.MustKubectl("delete", "crds", "--selector=landfall.dev/keep") })
	return s
}

// during returns the same namespace for use in a subtest.
func (s site) during(t *testing.T) site {
	e := *s.Env
	e.T = t
	return site{&e, s.made}
}

func (s site) must(err error) {
	s.T.Helper()
	if err != nil {
		s.T.Fatal(err)
	}
}

func (s site) succeed(result harness.Result) string {
	s.T.Helper()
	if result.Code != 0 {
		s.T.Fatal(result)
	}
	return result.Stdout
}

func (s site) read(file string) string {
	s.T.Helper()
	text, err := os.ReadFile(file)
	s.must(err)
	return string(text)
}

// applyExample applies the first example, with an image that exists here.
func (s site) applyExample() {
	s.T.Helper()
	s.MustKubectl("wait", "crd/webservices.landfall.dev", "--for=condition=Established")
	example := strings.Replace(s.read(repository+"/examples/hello.yaml"), "example.com/hello:1.4", "$APP_V1", 1)
	s.Apply(example + "  securityProfile: Restricted\n  drainSeconds: 0\n")
}

// serveExample brings the example to Ready, by an answered request.
func (s site) serveExample() {
	s.T.Helper()
	s.applyExample()
	s.MustKubectl("wait", "webservice/hello", `--for=jsonpath={.status.conditions[?(@.type=="Ready")].reason}=Serving`, "--timeout=3m")
}

func (s site) examplePods() string {
	s.T.Helper()
	return s.MustKubectl("get", "pods", "--selector=landfall.dev/service=hello", "-o", "jsonpath={.items[*].metadata.uid} {.items[*].metadata.deletionTimestamp}")
}

// neverRefused checks the operator of a namespace, from when this site was made.
func (s site) neverRefused(home string) {
	s.T.Helper()
	audit.NeverRefused(s.T, audit.Operator(home), s.made)
}

// survives removes the operator of a namespace, and checks that the example never noticed.
func (s site) survives(home string, uninstall func()) {
	s.T.Helper()
	s.neverRefused(home)
	before := s.examplePods()
	uninstall()
	s.Eventually("the operator is gone", func() error {
		if answer, err := s.GetService("hello", "/"); err != nil || answer.Status != http.StatusOK {
			s.T.Fatalf("a request failed: %v, %v", answer, err)
		}
		return s.noOperatorIn(home)
	})
	// An uninstall may take the leader's rights before it has let go, and the next install would wait for the Lease to run out.
	s.MustKubectl("delete", "lease/landfall-manager", "-n", home)
	s.MustKubectl("get", "webservice/hello")
	if after := s.examplePods(); after != before {
		s.T.Errorf("the pods were %s and are %s", before, after)
	}
}

func (s site) noOperatorIn(home string) error {
	if left := s.MustKubectl("get", "pods", "-n", home, "--selector=app.kubernetes.io/component=manager", "-o", "name"); left != "" {
		return fmt.Errorf("there is still %s", left)
	}
	return nil
}

// stopOperatorAtEnd keeps this namespace's operator from serving a later test's example.
func (s site) stopOperatorAtEnd() {
	s.T.Cleanup(func() {
		s.MustKubectl("delete", "deployments", "--selector=app.kubernetes.io/name=landfall")
		s.Eventually("the operator is gone", func() error { return s.noOperatorIn(s.Namespace) })
	})
}
