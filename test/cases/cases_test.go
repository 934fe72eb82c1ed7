// Package cases breaks things in a real cluster, and checks the plugin's verdict on each: live, from a snapshot, and after following its advice.
//
// The right answers are model-labelled, and follow from how each case is broken.
package cases

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/landfall-dev/landfall/internal/verdict"
	"github.com/landfall-dev/landfall/test/harness"
)

var (
	update = flag.Bool("update", false, "record each case's snapshot in internal/engine/rules/*/testdata")
	into   = flag.String("into", "", "with -update, the package under internal/engine/rules that gets the recording of a new case, such as pod")
)

const caseLimit = 150 * time.Second

// atOnce is how many cases run together. On a real node they mostly wait, so it is not tied to the number of CPUs.
func atOnce() int {
	if harness.Emulated() {
		return 8
	}
	return 24
}

// scenario is one way to break something, and the right answer.
type scenario struct {
	name  string
	steps []step
	// object is what to ask about, deployment/web unless it is set. Flags go to why and snapshot.
	object string
	flags  []string
	// want is the state, the stage if there is one, and the reason.
	want string
	// says must all appear in the verdict. The first is the cause, as any tool would have to name it.
	says []string
	// never must not appear in it.
	never []string
}

type step func(*harness.Env)

func TestCases(t *testing.T) {
	installToyKinds(t)
	for _, s := range fleetingCases {
		t.Run(s.name, s.run)
	}
	var group errgroup.Group
	group.SetLimit(atOnce())
	// The slowest come first.
	for _, s := range slices.Concat(batchCases, startedCases, healthyCases, rolloutCases, appliedCases, scheduledCases, trafficCases, customCases, deletionCases) {
		group.Go(func() error { t.Run(s.name, s.run); return nil })
	}
	_ = group.Wait() // Failures are reported through t.
	checkPreflightWroteNothing(t)
}

// These disturb the whole cluster, so they come last and run one at a time.
func TestClusterWideCases(t *testing.T) {
	for _, s := range clusterWideCases {
		t.Run(s.name, s.run)
	}
}

func (s scenario) run(t *testing.T) {
	e := harness.New(t)
	for _, do := range s.steps {
		forecasts.Delete(e.Namespace)
		do(e)
	}
	subject := e.Expand(cmp.Or(s.object, "deployment/web"))
	if subject == "node/$NODE" {
		subject = "node/" + nodeOfPod(e)
	}
	args := append([]string{subject, "--stall-after=2s"}, s.flags...)
	var live answer
	var saved string
	poll(e, "the verdict is right, live and from a snapshot", func() (err error) {
		if live, err = ask(e.Plugin(append([]string{"why", "-o", "json"}, args...)...)); err != nil {
			return err
		}
		if err := s.check(e, live); err != nil {
			return err
		}
		saved = e.Plugin(append([]string{"snapshot"}, args...)...).Stdout
		return s.checkReplay(e, saved, live)
	})
	if *update {
		s.record(e, saved)
	}
	s.checkForecast(e, live)
	followAdvice(e, live, args)
}

// answer is one verdict, as the plugin printed it.
type answer struct {
	verdict.Verdict
	printed harness.Result
}

func ask(result harness.Result) (answer, error) {
	var out struct{ Verdicts []verdict.Verdict }
	if err := json.Unmarshal([]byte(result.Stdout), &out); err != nil || len(out.Verdicts) != 1 {
		return answer{printed: result}, fmt.Errorf("not one verdict: %s", result)
	}
	return answer{out.Verdicts[0], result}, nil
}

func (a answer) summary() string {
	return strings.Join(strings.Fields(fmt.Sprint(a.State, " ", a.Stage, " ", a.Reason)), " ")
}

func (s scenario) check(e *harness.Env, a answer) error {
	codes := map[verdict.State]int{verdict.Stalled: 2, verdict.Progressing: 3, verdict.Unknown: 4}
	if a.summary() != s.want || a.printed.Code != codes[a.State] {
		return fmt.Errorf("want %s, got %s", s.want, a.printed)
	}
	text := fmt.Sprintf("%s %v %v %v %v %v %+v", a.Message, a.Evidence, a.Next, a.NotChecked, a.Warnings, a.Changes, a.Replicas)
	for _, phrase := range s.says {
		if !strings.Contains(text, e.Expand(phrase)) {
			return fmt.Errorf("it does not say %q: %s", phrase, a.printed)
		}
	}
	for _, phrase := range s.never {
		if strings.Contains(text, e.Expand(phrase)) {
			return fmt.Errorf("it says %q: %s", phrase, a.printed)
		}
	}
	return nil
}

func (s scenario) checkReplay(e *harness.Env, saved string, live answer) error {
	replayed, err := ask(e.Run(saved, "kubectl-landfall", "why", "--from=-", "-o", "json"))
	if err == nil {
		err = s.check(e, replayed)
	}
	if err == nil && replayed.Message != live.Message {
		err = fmt.Errorf("it says %q, and live it said %q", replayed.Message, live.Message)
	}
	if err != nil {
		return fmt.Errorf("from the snapshot: %w", err)
	}
	return nil
}

// record saves the snapshot under its right answer, for the engine's unit tests.
func (s scenario) record(e *harness.Env, saved string) {
	header := "# Recorded by test/cases with -update.\n# want: " + s.want + "\n"
	for _, phrase := range s.says {
		header += "# says: " + e.Expand(phrase) + "\n"
	}
	for _, phrase := range s.never {
		header += "# never: " + e.Expand(phrase) + "\n"
	}
	pathIn := func(pkg string) string {
		return filepath.Join("..", "..", "internal", "engine", "rules", pkg, "testdata", s.name+".yaml")
	}
	path := pathIn(*into)
	if existing, _ := filepath.Glob(pathIn("*")); len(existing) > 0 { // The pattern is well formed.
		path = existing[0]
	} else if *into == "" {
		e.T.Fatal("this case has no recording yet: name the package of its rule with -into, such as -into=pod")
	}
	if err := os.WriteFile(path, []byte(header+saved), 0o644); err != nil {
		e.T.Fatal(err)
	}
}

// followAdvice pastes the advised commands, up to the first that changes something, which must then fix the case.
func followAdvice(e *harness.Env, live answer, args []string) {
	for _, next := range live.Next {
		if next.Command == "" {
			continue
		}
		result := e.Run("", "sh", "-c", next.Command)
		if strings.HasPrefix(next.Command, "kubectl logs ") || strings.HasPrefix(next.Command, "kubectl landfall why") ||
			strings.HasPrefix(next.Command, "kubectl landfall doctor") {
			// A log may be gone with its container by now, but the command must be well formed.
			if strings.Contains(result.Stderr, "unknown") || strings.Contains(result.Stderr, "--help") {
				e.T.Fatalf("%s: %s", next.Command, result)
			}
			continue
		}
		if result.Code != 0 {
			e.T.Fatalf("%s: %s", next.Command, result)
		}
		poll(e, "the case is fixed by "+next.Command, func() error {
			after, err := ask(e.Plugin(append([]string{"why", "-o", "json"}, args...)...))
			gone := live.Stage == verdict.Deleted && after.printed.Code == 1 && e.Kubectl("get", args[0], "--ignore-not-found").Stdout == ""
			// The toy operator's pod reconciles nothing, and a spare node starts no container: there, the cause must be gone.
			movedOn := live.Reason == verdict.ReasonControllerDown && after.Reason == verdict.ReasonNotObserved ||
				live.Reason == verdict.ReasonNodesCordoned && after.Stage == verdict.Started
			if gone || movedOn || err == nil && after.printed.Code == 0 {
				return nil
			}
			return errors.New(after.printed.String())
		})
		return
	}
}

// poll is slower than the harness's Eventually, as each try starts a program.
func poll(e *harness.Env, what string, check func() error) {
	e.T.Helper()
	var last error
	err := wait.PollUntilContextTimeout(e.T.Context(), 1500*time.Millisecond, caseLimit, false, func(context.Context) (bool, error) {
		last = check()
		return last == nil, nil
	})
	if err != nil {
		e.T.Fatalf("waiting until %s: %v", what, last)
	}
}
