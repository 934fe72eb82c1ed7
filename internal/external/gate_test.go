package external

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

func TestAProviderThatIsDownHoldsOneCallerUntilItAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(&landfallv1.ProviderTerms{RequestsPerSecond: 100, TimeoutSeconds: 10}, nil)
		hanging := func(ctx context.Context) error { <-ctx.Done(); return NoAnswer("it", ctx.Err()) }
		took := func(request func(context.Context) error) time.Duration {
			began := time.Now()
			_ = gate.Call(t.Context(), "", "", request)
			return time.Since(began)
		}
		beside := func() time.Duration {
			go took(hanging)
			synctest.Wait()
			defer time.Sleep(time.Minute)
			return took(hanging)
		}
		for i, want := range []time.Duration{10 * time.Second, 10 * time.Second, 0} {
			if got := beside(); got != want {
				t.Errorf("in round %d the second caller waited %s, want %s", i, got, want)
			}
		}
		if took(func(context.Context) error { return nil }); beside() == 0 {
			t.Error("after an answer it still counts as down")
		}
	})
}
