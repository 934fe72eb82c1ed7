package faults

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/client"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
)

// shortenTimeouts shortens the timeouts, for a run in which calls hang.
func (r *run) shortenTimeouts() {
	r.operators.flags = append(r.operators.flags, "--reconcile-timeout=2s")
	r.setProviders("timeoutSeconds: 1,")
}

// awaited reports whether anything waits for the call. Events are sent on the side, with no timeout.
func awaited(c call) bool { return !strings.Contains(c.what, " events") }

func TestEveryWriteAndProviderCallMayFailOnce(t *testing.T) {
	t.Parallel()
	// The faults that are mostly waiting come first, so that the others fill that time.
	for _, f := range []fault{hang, throttle, conflict, drop, serverError} {
		for _, s := range []scenario{lifetime, retention} {
			t.Run(fmt.Sprint(s.name, " ", f, " instead of the call"), func(t *testing.T) { failEachOnce(t, s, f, false) })
			if f != conflict && f != throttle { // A server that says so has done nothing.
				t.Run(fmt.Sprint(s.name, " ", f, " after the server acted"), func(t *testing.T) { failEachOnce(t, s, f, true) })
			}
		}
	}
}

func failEachOnce(t *testing.T, s scenario, f fault, acted bool) {
	t.Parallel()
	r := newRun(t)
	var count atomic.Int32
	hook := firstOfEach(func(c call) bool { return (c.write || toProvider(c)) && (f != hang || awaited(c)) }, f, &count)
	if r.inject(plan{before: hook}); acted {
		r.inject(plan{after: hook})
	}
	if f == hang {
		r.shortenTimeouts()
	}
	if r.play(s); count.Load() < 20 {
		t.Errorf("only %d calls failed", count.Load())
	}
	t.Logf("%d calls failed", count.Load())
}

func TestTwoOperatorsAtOnceEndAsOneDoes(t *testing.T) {
	t.Parallel()
	for _, s := range []scenario{lifetime, retention, recovery} {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			r := newRun(t)
			r.operators.wanted = 2
			r.until("both have checked the provider", func() bool {
				checks, _ := r.since(0, func(c call) bool { return c.what == "check" })
				return len(checks) >= 2
			})
			r.play(s)
		})
	}
}

func TestAPausedOperatorUndoesAWriteThatArrivesAfterTheCleanUp(t *testing.T) {
	t.Parallel()
	for what, spec := range map[string]string{"publish a": published("a"), "PUT bucket": deleted} {
		t.Run(what, func(t *testing.T) {
			t.Parallel()
			r := newRun(t)
			r.setProviders("timeoutSeconds: 30,")
			var held, arrived atomic.Bool
			cleanedUp := make(chan struct{})
			release := sync.OnceFunc(func() { close(cleanedUp) })
			defer release()
			r.inject(plan{before: func(c call) fault {
				if c.what == what && held.CompareAndSwap(false, true) {
					<-cleanedUp
				}
				return none
			}})
			r.set("web", spec)
			r.until("the write is held", held.Load)
			// Frozen, the first operator cannot time the call out, however long the second takes.
			first := r.operators.running[0].cmd.Process
			r.must(first.Signal(syscall.SIGSTOP))
			r.operators.wanted = 2
			r.delete("web")
			r.reaches(nil, nil)

			r.inject(plan{after: func(c call) fault { arrived.CompareAndSwap(false, c.what == what); return none }})
			release()
			r.until("the write has arrived", arrived.Load)
			r.must(first.Signal(syscall.SIGCONT))
			r.reaches(nil, nil)
		})
	}
}

var removes = regexp.MustCompile(`(?i)remove|delete`)

func TestAStaleCacheAroundDeletingAndRecreatingOneName(t *testing.T) {
	t.Parallel()
	for _, stale := range []string{"webservices", "dnsrecords buckets", "webservices dnsrecords buckets deployments ingresses"} {
		t.Run(stale, func(t *testing.T) {
			t.Parallel()
			r := newRun(t)
			// Short periods have the first operator act on its stale objects again and again.
			r.operators.flags = []string{"--sync-period=1s"}
			r.set("web", published("a")+deleted)
			r.ready("web")
			r.store("web")

			// The first operator's cache keeps the policy Delete and the old UIDs. A second sees the truth, as a new leader would.
			for resource := range strings.FieldsSeq(stale) {
				r.watches.held.Store(resource, true)
			}
			truth := &run{T: t, tap: r.tap}
			r.apiURL, r.operators.wanted = r.serve(truth.proxyAPI), 2
			r.set("web", published("a")+retained)
			all := family("app:1", "Ingress", "DNSRecord", "Bucket")
			kept := []string{"a 300 A 192.0.2.1", "_landfall.a owned", "bucket owned Retain intact"}
			r.reaches(all, kept)
			r.delete("web")
			r.providersHave("bucket ownerless Retain intact")
			r.calls(10, func(c call) bool { return !c.write })
			r.set("web", published("a")+retained)
			r.providersHave(kept...)

			// Both operators may have set out to make what one now has. The slower one may finish, and must remove nothing.
			made := r.mark()
			r.calls(20, toProvider)
			start := r.mark()
			r.calls(20, toProvider)
			removals, _ := r.since(made, func(c call) bool { return toProvider(c) && removes.MatchString(c.what) })
			writes, _ := r.since(start, func(c call) bool { return c.write && toProvider(c) })
			if writes = append(writes, removals...); len(writes) > 0 || r.watches.delayed.Load() == 0 {
				t.Errorf("with %d watches held, the providers got these writes:\n%s", r.watches.delayed.Load(), lines(writes))
			}
			r.watches.held.Clear()
			r.reaches(all, kept)
		})
	}
}

func TestMissedEventsAreMadeUpForByAList(t *testing.T) {
	t.Parallel()
	r := newRun(t)
	r.complete(lifetime.phases[0])
	miss := func(change func()) {
		lost := r.watches.lost.Load()
		r.watches.losing.Store(true)
		change()
		r.until("an event is lost", func() bool { return r.watches.lost.Load() > lost })
		r.watches.losing.Store(false)
	}
	miss(func() {
		// An operator that misses the deletion would otherwise hold the name.
		r.delete("web")
		r.patch(r.service("web"), `{"metadata": {"finalizers": null}}`)
		r.awaitCollection()
		r.begin(lifetime.phases[0])
	})
	r.reaches(lifetime.phases[0].inCluster, lifetime.phases[0].atProviders)
	for _, p := range lifetime.phases[1:] {
		miss(func() { r.begin(p) })
		r.reaches(p.inCluster, p.atProviders)
	}
	r.rests()
}

func TestRepeatedEventsChangeNothing(t *testing.T) {
	t.Parallel()
	r := newRun(t)
	r.watches.repeating.Store(true)
	if r.play(lifetime); r.watches.repeated.Load() == 0 {
		t.Error("no event was repeated")
	}
}

// It is not parallel, since all runs share the API server. The sandbox starts a killed one again.
func TestAnAPIServerRestartBetweenMakingAndRecording(t *testing.T) {
	r := newRun(t)
	before := pidOf("kube-apiserver")
	killed := make(chan error, 1)
	r.inject(plan{after: func(c call) fault {
		if c.what == "PUT bucket" && len(killed) == 0 {
			killed <- kill(before)
		}
		return none
	}})
	r.begin(lifetime.phases[0])
	r.eventually("the API server is back", func() error {
		if pidOf("kube-apiserver") == before {
			return errors.New("it has not been killed")
		}
		return admin.List(r.Context(), &landfallv1.BucketList{}, client.InNamespace(r.namespace))
	})
	r.must(<-killed)
	r.inject(plan{})
	r.reaches(lifetime.phases[0].inCluster, lifetime.phases[0].atProviders)
	r.play(lifetime)
}

var (
	firstSeed = flag.Uint64("seed", 1, "the soak's first seed")
	seeds     = flag.Uint64("seeds", 3, "how many seeds the soak tries")
)

// A seed fixes which call gets which fault. The order of the calls is the operator's own.
func TestSoak(t *testing.T) {
	t.Parallel()
	var total atomic.Int32
	t.Cleanup(func() { t.Logf("%d runs, %d faults", *seeds, total.Load()) })
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := newRun(t)
			r.shortenTimeouts()
			r.watches.repeating.Store(seed%4 == 0)
			var mu sync.Mutex
			random := rand.New(rand.NewPCG(seed, 0))
			hook := func(faults ...fault) func(call) fault {
				return func(c call) fault {
					mu.Lock()
					hit, crash, f := random.IntN(100) < 8, random.IntN(4) == 0, faults[random.IntN(len(faults))]
					mu.Unlock()
					if !hit || !awaited(c) || (!c.write && !toProvider(c)) {
						return none
					}
					if total.Add(1); crash {
						r.operators.crash()
						return drop
					}
					return f
				}
			}
			r.inject(plan{before: hook(drop, conflict, throttle, serverError, hang), after: hook(drop, serverError, hang)})
			s := []scenario{recovery, lifetime, retention}[seed%3]
			for _, p := range s.phases {
				r.complete(p)
			}
			r.inject(plan{})
			r.rests()
			r.reaches(nil, nil)
		})
	}
}
