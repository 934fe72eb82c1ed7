// Package webservice is the controller that runs WebServices.
package webservice

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/time/rate"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/events"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/check/probe"
	"github.com/landfall-dev/landfall/internal/evidence/ondemand"
	"github.com/landfall-dev/landfall/internal/operator/apply"
	"github.com/landfall-dev/landfall/internal/operator/children"
	"github.com/landfall-dev/landfall/internal/operator/configwatch"
	"github.com/landfall-dev/landfall/internal/operator/history"
	"github.com/landfall-dev/landfall/internal/operator/overlay"
	"github.com/landfall-dev/landfall/internal/operator/pace"
	"github.com/landfall-dev/landfall/internal/settings/limits"
	"github.com/landfall-dev/landfall/internal/telemetry"
	"github.com/landfall-dev/landfall/internal/verdict"
)

// Name is the controller's name in flags, logs and metrics.
const Name = "webservice"

// Options are the administrator's settings.
type Options struct {
	Pace pace.Settings
	// Namespaces are those in the cache. Empty means all.
	Namespaces []string
	// Sharded is true if the cache holds only some of their WebServices.
	Sharded bool
	// Withheld is the evidence that this install may not read.
	Withheld ondemand.Withheld
	Adoption bool
	Limits   limits.Limits
	// Features are the optional kinds of child that the administrator has turned on.
	Features children.Feature
	// DigestKey turns Secret watching on.
	DigestKey []byte
	Routes    probe.Policy
	Self      probe.Self
	// Identity goes into status. It is zero without a Lease.
	Identity landfallv1.OperatorStatus
}

// prober is the part of [probe.Pool] that the reconciler uses.
type prober interface {
	Watch(key types.NamespacedName, target probe.Target) (landfallv1.ProbeStatus, probe.Signs)
	Forget(key types.NamespacedName)
}

// gatewayAPI says whether the cluster has the Gateway API.
type gatewayAPI interface {
	// Watched reports whether its kinds are in the cache.
	Watched() bool
	// Discover looks for its kinds, and starts to watch them if they have arrived.
	Discover(ctx context.Context) error
}

// reconciler makes each WebService's children match its spec, and reports how far they are.
type reconciler struct {
	Options
	client   client.Client
	clock    clock.PassiveClock
	events   events.EventRecorder
	prober   prober
	gateways gatewayAPI
	applier  *apply.Applier
	digester *configwatch.Digester
	evidence *ondemand.Reader
	// backoff paces the retries of what no watch will report, such as a name coming free.
	backoff workqueue.TypedRateLimiter[reconcile.Request]
	// progress limits, over all WebServices, the status writes that only report progress.
	progress *rate.Limiter
	sweeper  *overlay.Sweeper

	backlog     pace.Backlog
	self        selfCache
	configUsers configwatch.Users
	mu          sync.Mutex
	memories    map[types.NamespacedName]*memory
}

func newReconciler(cached client.Client, live client.Reader, now clock.PassiveClock, options Options) *reconciler {
	return &reconciler{
		Options:  options,
		client:   cached,
		clock:    now,
		applier:  &apply.Applier{Client: cached, Live: live, Clock: now, Adoption: options.Adoption},
		digester: &configwatch.Digester{Cache: cached, Live: live, Key: options.DigestKey},
		evidence: ondemand.New(live, now),
		backoff:  pace.Backoff(250*time.Millisecond, 30*time.Second),
		progress: rate.NewLimiter(progressPerSecond, progressBurst),
		sweeper:  overlay.NewSweeper(cached),
		memories: map[types.NamespacedName]*memory{},
	}
}

// memory is what outlives a reconcile. A restart loses it and only repeats some reads.
// The queue never gives one WebService to two workers, so it needs no lock.
type memory struct {
	uid types.UID
	// writes are ours that the cache has not shown yet: to children, to the history and to status.
	writes   overlay.Writes
	children apply.Memory
	config   configwatch.Memory
	record   history.Record
	entry    entryMemory
	// notedJob is the last Job whose success was put in the history.
	notedJob types.UID
	// recordFailure is how the last failed write of the record was answered.
	recordFailure metav1.StatusReason
	// status is the last one worked out, which may not be written yet. Between reconciles it is nil if it is the stored one.
	status *landfallv1.WebServiceStatus
	// stored identifies the last status that we saw stored, and rewrites counts our attempts to replace another writer's.
	stored   storedStatus
	rewrites rewrites
	// writtenAt is when status was last written.
	writtenAt time.Time
	// signed is true once a stored status has named this operator.
	signed bool
	// gaveWay is true if the last reconcile left its status unwritten, so that other changes could start first.
	gaveWay bool
	// restricted is true if the WebService had a NetworkPolicy when it was last seen alive.
	restricted bool
	// excused is true while a failure of the probe is put down to a NetworkPolicy or a mesh.
	excused [roles]bool
	// release is nil while the release is settled.
	release *releaseMemory
	// routed is since when the spec's route is known to work.
	routed proof
	// accepted is since when the Gateways have accepted the HTTPRoute as it is.
	accepted proof
	trace    *telemetry.Rollout
}

// scope is the input that the steps of one reconcile share. No step assigns to its fields:
// what a step works out, it returns.
type scope struct {
	*reconciler
	request reconcile.Request
	now     time.Time
	ws      *landfallv1.WebService
	// related are the cached objects that carry the WebService's label.
	related  children.Set
	children *apply.Children
	history  history.Store
	memory   *memory
}

// applied is the result of the step that writes the children.
type applied struct {
	course course
	// run is the revision that the Deployment was to be given.
	run running
	// wrote is true if a child was written.
	wrote   bool
	requeue requeue
}

// observation is the result of the step that works out how the WebService stands.
type observation struct {
	status  landfallv1.WebServiceStatus
	verdict verdict.Verdict
	// probed is this process's own result, never one taken over from status.
	probed landfallv1.ProbeStatus
	// serves is true if the verdict finds that the spec is served, by this process's own requests.
	serves bool
	// servedBefore is true if this generation and revision had served before this reconcile.
	servedBefore bool
	requeue      requeue
}

// requeue is how soon a step wants the next reconcile. The zero value asks for none.
type requeue struct{ after time.Duration }

// within asks for a reconcile within d.
func (r *requeue) within(d time.Duration) { r.join(requeue{max(d, time.Millisecond)}) }

// join keeps the soonest request.
func (r *requeue) join(others ...requeue) {
	for _, other := range others {
		if other.after > 0 && (r.after == 0 || other.after < r.after) {
			*r = other
		}
	}
}

// Reconcile brings one WebService's children, history and status up to date.
func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	r.backlog.Take(request.NamespacedName)
	r.sweeper.Reclaim(request.NamespacedName)
	s, err := r.newScope(ctx, request)
	if s == nil {
		return reconcile.Result{}, err
	}
	logger := log.FromContext(ctx).WithValues("generation", s.ws.Generation)
	defer r.sweeper.Lend(request.NamespacedName, &s.memory.writes)
	defer s.reportPanic(ctx)
	seen, next, err := s.run(log.IntoContext(ctx, logger))
	s.updateMetrics(err == nil)
	s.memory.shed()
	switch {
	case errors.Is(err, apply.ErrStale) || apierrors.IsConflict(err):
		logger.V(1).Info("Someone wrote first, so the pass will be repeated")
		return reconcile.Result{RequeueAfter: r.backoff.When(request)}, nil
	case err != nil && !errors.Is(ctx.Err(), context.Canceled):
		return reconcile.Result{Priority: new(pace.PriorityEvent)}, fmt.Errorf("generation %d: %w", s.ws.Generation, err)
	}
	priority := pace.PriorityEvent
	if next.after == 0 {
		priority = pace.PriorityResync
	}
	next.within(r.Pace.Resync())
	logger.V(2).Info("Made a pass", "state", seen.verdict.State, "stage", seen.verdict.Stage, "reason", seen.verdict.Reason, "probe", seen.probed.Result, "nextIn", next.after.String())
	return reconcile.Result{RequeueAfter: next.after, Priority: &priority}, nil
}

// run takes the four steps: apply the children, observe the result, record the history, and report the status.
func (s *scope) run(ctx context.Context) (observation, requeue, error) {
	done, blocker := timed(ctx, "apply", s.converge)
	if errors.Is(blocker, apply.ErrStale) {
		return observation{}, requeue{}, blocker
	}
	seen, readErr := timed(ctx, "observe", func(ctx context.Context) (observation, error) { return s.observe(ctx, &done.course, blocker) })
	seen, recordErr := timed(ctx, "record", func(ctx context.Context) (observation, error) { return s.record(ctx, &done, seen) })
	next, reportErr := timed(ctx, "report", func(ctx context.Context) (requeue, error) { return s.publish(ctx, seen, done.wrote) })
	retry, ownErr := s.retry(cmp.Or(blocker, readErr))
	next.join(done.requeue, done.course.requeue, seen.requeue, retry)
	return seen, next, errors.Join(reportErr, recordErr, ownErr)
}

// timed runs a step under a span and a histogram of its name.
func timed[T any](ctx context.Context, name string, step func(context.Context) (T, error)) (result T, err error) {
	err = telemetry.Step(ctx, name, func(ctx context.Context) (err error) {
		result, err = step(ctx)
		return err
	})
	return result, err
}

// newScope returns nil, and forgets the WebService, if it is gone.
func (r *reconciler) newScope(ctx context.Context, request reconcile.Request) (*scope, error) {
	ws := &landfallv1.WebService{}
	if err := r.client.Get(ctx, request.NamespacedName, ws); err != nil {
		if apierrors.IsNotFound(err) {
			err = r.forget(ctx, request)
		}
		return nil, err
	}
	m := r.recall(ws)
	if ws = overlay.Newest(&m.writes, ws); m.stored.update(ws) || m.status == nil {
		// Going on from a status that someone else wrote lets operators that agree on the facts also agree on their times.
		m.status = ws.Status.DeepCopy()
	}
	related, err := children.List(ctx, r.client, r.cachedKinds(), client.InNamespace(ws.Namespace), client.MatchingFields{indexService: ws.Name})
	if err != nil {
		return nil, err
	}
	return &scope{
		reconciler: r, request: request, now: r.clock.Now(), ws: ws, related: related, memory: m,
		children: r.applier.For(ws, &m.children, &m.writes),
		history:  history.Store{Client: r.applier.Client, Live: r.applier.Live, Writes: &m.writes},
	}, nil
}

// cachedKinds returns the kinds of child that are being watched.
func (r *reconciler) cachedKinds() []children.Kind {
	if r.gateways.Watched() {
		return children.Available(r.Features | children.GatewayAPI)
	}
	return children.Available(r.Features)
}

func (r *reconciler) recall(ws *landfallv1.WebService) *memory {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := client.ObjectKeyFromObject(ws)
	if m := r.memories[key]; m == nil || m.uid != ws.UID {
		m.end()
		r.memories[key] = &memory{uid: ws.UID}
	}
	return r.memories[key]
}

func (r *reconciler) forget(ctx context.Context, request reconcile.Request) error {
	r.mu.Lock()
	m := r.memories[request.NamespacedName]
	r.mu.Unlock()
	if err := r.isolateIfDeleted(ctx, request.NamespacedName, m); err != nil {
		return err
	}
	r.forgetProbes(request.NamespacedName, roleMain, roleTrial, roleControl, roleCanary)
	r.configUsers.Set(request.NamespacedName, nil)
	r.backoff.Forget(request)
	telemetry.Forget(kindName, request.NamespacedName)
	r.mu.Lock()
	defer r.mu.Unlock()
	m.end()
	delete(r.memories, request.NamespacedName)
	return nil
}

// shed drops what the next reconcile can read from the cache.
func (m *memory) shed() {
	m.record.Release()
	if hashOf(m.status) == m.stored.hash {
		m.status = nil
	}
}

// end closes what a deleted WebService left open. The memory may be nil.
func (m *memory) end() {
	if m != nil {
		m.trace.End(errDeleted)
	}
}
