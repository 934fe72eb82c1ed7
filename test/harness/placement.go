package harness

import (
	"errors"
	"net/http"
	"os"
	"sync"
	"syscall"
	"testing"
)

// A sandbox that was started with --outside has the first file. Its operator is stopped while the second exists.
const (
	outsideConfig = "/run/landfall/operator.yaml"
	outsideStop   = "/run/landfall/stop-operator"
)

const (
	outsideReadiness = "http://" + OwnIP + ":8081/readyz"
	// shippedReplicas is the count in config/manager.
	shippedReplicas = "2"
)

// placement counts the running tests that have taken the operator away from outside the node.
var placement struct {
	sync.Mutex
	holders int
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func startedOutside() bool    { return InSandbox() && exists(outsideConfig) }
func operatorIsOutside() bool { return startedOutside() && !exists(outsideStop) }

// OperatorInNode makes sure that the operator runs as pods until the test ends, and waits until they are ready.
// Call it before [New]. The pods stay until a test that has not called it begins, so such tests are best kept together.
func OperatorInNode(tb testing.TB) {
	tb.Helper()
	e := in(tb, OperatorNamespace)
	placement.Lock()
	defer placement.Unlock()
	e.holdPlacement()
	if startedOutside() {
		e.stopOutsideOperator()
		e.scaleOperator(shippedReplicas)
	}
	e.AwaitOperator()
}

// StopOperator stops the operator, wherever it runs, until the test ends.
func (e *Env) StopOperator() {
	e.T.Helper()
	placement.Lock()
	defer placement.Unlock()
	e.holdPlacement()
	if operatorIsOutside() {
		e.stopOutsideOperator()
		return
	}
	e.T.Cleanup(func() {
		e.scaleOperator(shippedReplicas)
		e.AwaitOperator()
	})
	e.removeOperatorPods()
}

// restoreOperator starts the operator outside the node again, once no test holds it elsewhere.
func restoreOperator(tb testing.TB) {
	tb.Helper()
	placement.Lock()
	defer placement.Unlock()
	if placement.holders > 0 || !startedOutside() || operatorIsOutside() {
		return
	}
	e := in(tb, OperatorNamespace)
	e.removeOperatorPods()
	if err := os.Remove(outsideStop); err != nil {
		tb.Fatal(err)
	}
	e.awaitOutsideOperator()
}

// holdPlacement needs the lock.
func (e *Env) holdPlacement() {
	placement.holders++
	e.T.Cleanup(func() {
		placement.Lock()
		defer placement.Unlock()
		placement.holders--
	})
}

func (e *Env) scaleOperator(replicas string) {
	e.T.Helper()
	e.MustKubectl("scale", "deployment/landfall-manager", "--namespace="+OperatorNamespace, "--replicas="+replicas)
}

func (e *Env) removeOperatorPods() {
	e.T.Helper()
	e.scaleOperator("0")
	e.awaitNoPods(e.T.Context(), OperatorNamespace)
}

func (e *Env) stopOutsideOperator() {
	e.T.Helper()
	if err := os.WriteFile(outsideStop, nil, 0o600); err != nil {
		e.T.Fatal(err)
	}
	// A manager closes its health port after its controllers have stopped.
	e.Eventually("the operator outside the node has stopped", func() error {
		if _, err := e.Do(Request{URL: outsideReadiness}); !errors.Is(err, syscall.ECONNREFUSED) {
			return errors.New("it still listens")
		}
		return nil
	})
}

func (e *Env) awaitOutsideOperator() {
	e.T.Helper()
	e.Eventually("the operator outside the node is ready", func() error {
		response, err := e.Do(Request{URL: outsideReadiness})
		if err == nil && response.Status != http.StatusOK {
			err = errors.New(response.Body)
		}
		return withLog(err, "landfall-manager")
	})
}
