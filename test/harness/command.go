package harness

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"
)

const commandLimit = 5 * time.Minute

// Result is what a command printed, and how it ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

func (r Result) String() string {
	return fmt.Sprintf("exit code %d\nstdout: %s\nstderr: %s", r.Code, r.Stdout, r.Stderr)
}

// Run runs any program from PATH. An exit code other than 0 does not fail the test.
func (e *Env) Run(stdin, program string, args ...string) Result {
	e.T.Helper()
	// The test's own context is over by the time its clean-ups run, and they use kubectl too.
	ctx, cancel := context.WithTimeout(context.Background(), commandLimit)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	cmd.WaitDelay = time.Second
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); ctx.Err() != nil || (err != nil && !exited) {
		e.T.Fatalf("running %s: %v\n%s%s", cmd, errors.Join(err, ctx.Err()), &stdout, &stderr)
	}
	return Result{Stdout: stdout.String(), Stderr: stderr.String(), Code: cmd.ProcessState.ExitCode()}
}

// Flags returns the kubectl flags for the test's context and namespace. A later -n overrides them.
func (e *Env) Flags() []string {
	return []string{"--context=" + e.KubeContext, "--namespace=" + e.Namespace}
}

// Kubectl runs kubectl in the test's namespace.
func (e *Env) Kubectl(args ...string) Result {
	e.T.Helper()
	return e.Run("", "kubectl", append(e.Flags(), args...)...)
}

// MustKubectl returns what kubectl printed, and fails the test if kubectl failed.
func (e *Env) MustKubectl(args ...string) string {
	e.T.Helper()
	return e.must(e.Kubectl(args...), "kubectl "+strings.Join(args, " "))
}

// Plugin runs `kubectl landfall` in the test's namespace.
func (e *Env) Plugin(args ...string) Result {
	e.T.Helper()
	return e.Run("", "kubectl-landfall", append(e.Flags(), args...)...)
}

// Helm runs helm in the test's namespace.
func (e *Env) Helm(args ...string) Result {
	e.T.Helper()
	return e.Run("", "helm", append([]string{"--kube-context=" + e.KubeContext, "--namespace=" + e.Namespace}, args...)...)
}

// Apply runs `kubectl apply` on YAML text, with any further flags. In the text, $APP_V1, $APP_V2,
// $MISSING_IMAGE and $NAMESPACE stand for their values.
func (e *Env) Apply(manifests string, flags ...string) {
	e.T.Helper()
	e.must(e.TryApply(manifests, flags...), "kubectl apply")
}

// Quota applies a ResourceQuota, given the inside of its spec, and waits until it is in force: admission goes by its status alone.
func (e *Env) Quota(name, spec string) {
	e.T.Helper()
	e.Apply("{apiVersion: v1, kind: ResourceQuota, metadata: {name: " + name + "}, spec: {" + spec + "}}")
	e.MustKubectl("wait", "resourcequota/"+name, "--for=jsonpath={.status.used}", "--timeout=2m")
}

// TryApply is Apply for manifests that may be refused.
func (e *Env) TryApply(manifests string, flags ...string) Result {
	e.T.Helper()
	return e.Run(e.Expand(manifests), "kubectl", append(append(e.Flags(), "apply", "--filename=-"), flags...)...)
}

// Expand replaces the variables that Apply does.
func (e *Env) Expand(text string) string {
	return strings.NewReplacer("$APP_V1", AppV1, "$APP_V2", AppV2, "$MISSING_IMAGE", MissingImage, "$NAMESPACE", e.Namespace).Replace(text)
}

func (e *Env) must(result Result, what string) string {
	e.T.Helper()
	if result.Code != 0 {
		e.T.Fatalf("%s: %s", what, result)
	}
	return result.Stdout
}
