package faults

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// The servers that the operator calls.
const (
	apiServer = "api"
	dnsServer = "dns"
	s3Server  = "s3"
)

// call is one request of the operator's, in words that are the same in every run.
type call struct {
	phase, server, what string
	write               bool
}

func (c call) String() string { return c.phase + ": " + c.server + " " + c.what }

// fault is what a proxy does in place of its job.
type fault string

const (
	none fault = ""
	// drop closes the connection. After the server has acted, that is a lost reply.
	drop fault = "drop"
	// hang says nothing until the caller gives up.
	hang        fault = "timeout"
	conflict    fault = "conflict"
	throttle    fault = "throttling"
	serverError fault = "5xx"
)

// longestHang ends the wait of a caller that has no timeout, such as the event recorder.
const longestHang = 40 * time.Second

// plan decides the faults. before sees each call on its way in, and after each that the server accepted. Both may block.
type plan struct{ before, after func(call) fault }

// tap is the point through which all of one run's proxies pass their calls.
type tap struct {
	plan       atomic.Pointer[plan]
	forwarding atomic.Int32
	hanging    atomic.Int32

	mu    sync.Mutex
	phase string
	// tried holds every call, and accepted the writes that a server carried out.
	tried, accepted []call
	// sent holds the body of each write to the API server, which is every status and event.
	sent []byte
	// buckets and accessKey are those named to the S3 service.
	buckets   []string
	accessKey string
}

func (t *tap) locked(do func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	do()
}

func (t *tap) inject(p plan) { t.plan.Store(&p) }

// handle has forward send a call to its server, unless the plan says otherwise, and returns the fault to answer with.
func (t *tap) handle(ctx context.Context, c call, forward func() (accepted bool)) (f fault) {
	t.locked(func() {
		c.phase = t.phase
		t.tried = append(t.tried, c)
	})
	if before := t.plan.Load().before; before != nil {
		f = before(c)
	}
	if f == none {
		t.forwarding.Add(1)
		accepted := forward()
		t.forwarding.Add(-1)
		if accepted && c.write {
			t.locked(func() { t.accepted = append(t.accepted, c) })
		}
		if after := t.plan.Load().after; accepted && after != nil {
			f = after(c)
		}
	}
	if f != hang {
		return f
	}
	t.hanging.Add(1)
	defer t.hanging.Add(-1)
	select {
	case <-ctx.Done():
	case <-time.After(longestHang):
	}
	return drop
}

// since returns the calls after the first n that match, and how many calls there are in all.
func (t *tap) since(n int, match func(call) bool) (calls []call, total int) {
	t.locked(func() { calls, total = slices.Clone(t.tried[n:]), len(t.tried) })
	return slices.DeleteFunc(calls, func(c call) bool { return !match(c) }), total
}

func (t *tap) mark() int {
	_, total := t.since(0, isWrite)
	return total
}

func isWrite(c call) bool { return c.write }

func to(server string) func(call) bool { return func(c call) bool { return c.server == server } }

func toProvider(c call) bool { return c.server != apiServer }

// every returns a hook that gives the fault to all calls that match.
func every(match func(call) bool, f fault) func(call) fault {
	return func(c call) fault {
		if match(c) {
			return f
		}
		return none
	}
}

// firstOfEach returns a hook that gives the fault once to each distinct call that matches, and counts them.
func firstOfEach(match func(call) bool, f fault, count *atomic.Int32) func(call) fault {
	var seen sync.Map
	return every(func(c call) bool {
		_, repeat := seen.LoadOrStore(c, true)
		if repeat || !match(c) {
			return false
		}
		count.Add(1)
		return true
	}, f)
}
