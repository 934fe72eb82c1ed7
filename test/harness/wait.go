package harness

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const (
	// Patience is how long Eventually waits. It is generous: a test asserts what happens, not how fast.
	Patience = 5 * time.Minute
	interval = 200 * time.Millisecond
)

// Eventually waits until check returns nil. Until then, check says what it sees instead.
func (e *Env) Eventually(what string, check func() error) {
	e.T.Helper()
	e.Within(Patience, what, check)
}

// Within is Eventually with a limit of its own.
func (e *Env) Within(limit time.Duration, what string, check func() error) {
	e.T.Helper()
	for deadline := time.Now().Add(limit); ; time.Sleep(interval) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			e.T.Fatalf("waited %s until %s: %v", limit, what, err)
		}
	}
}

// Consistently fails the test if check returns an error at any time in the period.
func (e *Env) Consistently(period time.Duration, what string, check func() error) {
	e.T.Helper()
	for deadline := time.Now().Add(period); time.Now().Before(deadline); time.Sleep(interval) {
		if err := check(); err != nil {
			e.T.Fatalf("it stopped being true that %s: %v", what, err)
		}
	}
}

func (e *Env) awaitNoPods(ctx context.Context, namespace string) {
	e.T.Helper()
	e.Eventually("the pods in "+namespace+" are gone", func() error {
		var pods corev1.PodList
		if err := e.Client.List(ctx, &pods, client.InNamespace(namespace)); err != nil || len(pods.Items) == 0 {
			return err
		}
		return fmt.Errorf("%d are left", len(pods.Items))
	})
}
