package webservice

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	landfallv1 "github.com/landfall-dev/landfall/api/v1"
	"github.com/landfall-dev/landfall/internal/check/probe"
	"github.com/landfall-dev/landfall/internal/operator/apply"
	"github.com/landfall-dev/landfall/internal/operator/children"
	"github.com/landfall-dev/landfall/internal/operator/configwatch"
	"github.com/landfall-dev/landfall/internal/telemetry"
)

// +kubebuilder:rbac:groups=landfall.dev,resources=webservices,verbs=get;list;watch
// +kubebuilder:rbac:groups=landfall.dev,resources=webservices/status;webservices/finalizers,verbs=update
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=apps,resources=controllerrevisions,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=apps,resources=replicasets,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=configmaps;serviceaccounts;services,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=pods,verbs=list;watch
// +kubebuilder:rbac:groups=discovery.k8s.io,resources=endpointslices,verbs=list;watch
// +kubebuilder:rbac:groups=networking.k8s.io,resources=ingresses;networkpolicies,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=gateway.networking.k8s.io,resources=httproutes,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=gateway.networking.k8s.io,resources=gateways,verbs=list;watch
// +kubebuilder:rbac:groups=autoscaling,resources=horizontalpodautoscalers,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=policy,resources=poddisruptionbudgets,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch

const probeWorkers = 64

// Setup adds the controller and its probe to a manager whose cache has [children.CacheOptions].
func Setup(ctx context.Context, mgr manager.Manager, sender probe.Sender, options Options) error {
	r := newReconciler(mgr.GetClient(), mgr.GetAPIReader(), clock.RealClock{}, options)
	go apply.LoadSchemas()
	declareStages()
	woken := &waker{}
	pool := probe.NewPool(sender, probeWorkers, woken.wake)
	gateways := &gatewayWatch{manager: mgr, reconciler: r}
	r.events, r.prober, r.gateways = telemetry.Events(mgr.GetEventRecorder("landfall")), pool, gateways

	kinds := children.Available(options.Features)
	if err := addIndexes(ctx, mgr.GetCache(), append(indexesOn(kinds...), webServiceIndexes...)); err != nil {
		return fmt.Errorf("%w (are the CRDs installed?)", err)
	}
	b := builder.ControllerManagedBy(mgr).Named(Name).Watches(&landfallv1.WebService{}, &r.backlog).WatchesRawSource(woken).WithOptions(options.Pace.ControllerOptions())
	for _, k := range kinds {
		b.Watches(k.Object, handler.EnqueueRequestsFromMapFunc(r.requestsFor))
	}
	b.Watches(children.Metadata(&corev1.ConfigMap{}), r.readersOf(configwatch.ConfigMap))
	if options.DigestKey != nil {
		b.Watches(children.Metadata(&corev1.Secret{}), r.readersOf(configwatch.Secret))
	}
	var err error
	if gateways.controller, err = b.Build(telemetry.Observe(Name, r)); err != nil {
		return err
	}
	return errors.Join(gateways.watchIfInstalled(ctx), mgr.Add(pool), mgr.Add(r.sweeper))
}

// requestsFor returns the WebServices to which o matters. It goes by label and
// not by owner, since pods and endpoints are not direct children, and a child
// that loses its owner must still be noticed.
func (r *reconciler) requestsFor(ctx context.Context, o client.Object) []reconcile.Request {
	var requests []reconcile.Request
	for _, name := range serviceLabel(o) {
		requests = append(requests, reconcile.Request{NamespacedName: types.NamespacedName{Namespace: o.GetNamespace(), Name: name}})
	}
	for _, host := range hostsOf(o) {
		requests = append(requests, r.indexed(ctx, indexHost, host)...)
	}
	return r.inShard(ctx, requests)
}

func (r *reconciler) indexed(ctx context.Context, name, value string) []reconcile.Request {
	services := &landfallv1.WebServiceList{}
	if err := r.client.List(ctx, services, client.MatchingFields{name: value}, client.UnsafeDisableDeepCopy); err != nil {
		log.FromContext(ctx).Error(err, "Cannot look up WebServices in the cache", name, value)
	}
	requests := make([]reconcile.Request, len(services.Items))
	for i := range services.Items {
		requests[i].NamespacedName = client.ObjectKeyFromObject(&services.Items[i])
	}
	return requests
}

func (r *reconciler) readersOf(kind string) handler.EventHandler {
	return handler.EnqueueRequestsFromMapFunc(func(_ context.Context, o client.Object) []reconcile.Request {
		var requests []reconcile.Request
		for _, key := range r.configUsers.Of(kind, o.GetNamespace(), o.GetName()) {
			requests = append(requests, reconcile.Request{NamespacedName: key})
		}
		return requests
	})
}

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// waker is the source through which the probe starts a reconcile.
type waker struct{ queue atomic.Pointer[queue] }

var _ source.Source = (*waker)(nil)

func (w *waker) Start(_ context.Context, q queue) error {
	w.queue.Store(&q)
	return nil
}

// wake is called only for a target that a reconcile has set, so the queue is there.
func (w *waker) wake(key types.NamespacedName) {
	key.Name, _, _ = strings.Cut(key.Name, "/") // See probeSuffixes.
	(*w.queue.Load()).Add(reconcile.Request{NamespacedName: key})
}
