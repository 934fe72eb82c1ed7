// Command toyoperator is an ordinary controller-runtime operator with a flag for each way to go wrong.
// It gives each Widget a ConfigMap and a status.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/metrics/filters"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
)

var (
	group          = flag.String("group", "", "the API group of Widget")
	leaderElect    = flag.Bool("leader-elect", false, "work only while holding the Lease")
	metricsAddress = flag.String("metrics-bind-address", ":8080", "where to serve metrics")
	metricsSecure  = flag.Bool("metrics-secure", false, "serve metrics over TLS, to authorized callers")
	watchNamespace = flag.String("watch-namespace", os.Getenv("WATCH_NAMESPACE"), "the one namespace to watch")
	token          = flag.String("api-token", "", "a credential, which -fail puts in its error")

	// These stand for mistakes in the code, so the doctor must not know them.
	onlyIn      = flag.String("toy-only-in", "", "watch one namespace")
	ignore      = flag.String("toy-ignore", "", "drop events of the Widget with this name")
	readSecrets = flag.Bool("toy-read-secrets", false, "list Secrets through the cache")
	alsoWatch   = flag.String("toy-also-watch", "", "watch this kind of the group too")
	fail        = flag.Bool("toy-fail", false, "fail every reconcile")
	spin        = flag.Bool("toy-spin", false, "write a new time in every reconcile")
	sleep       = flag.Duration("toy-sleep", 0, "take this long for every reconcile")
	finalizer   = flag.Bool("toy-finalizer", false, "hold each Widget until it is cleaned up")
	allocate    = flag.Int("toy-allocate", 0, "MiB of memory to fill at start")
)

// childLabel is what the cache filters ConfigMaps on.
var childLabel = labels.Set{"app.kubernetes.io/managed-by": "toy"}

func main() {
	flag.Parse()
	ctrl.SetLogger(klog.Background())
	ballast := bytes.Repeat([]byte{1}, *allocate<<20)
	if err := run(); err != nil {
		log.Fatal(err)
	}
	runtime.KeepAlive(ballast)
}

func object(kind string) *unstructured.Unstructured {
	o := &unstructured.Unstructured{}
	o.SetGroupVersionKind(schema.GroupVersionKind{Group: *group, Version: "v1", Kind: kind})
	return o
}

func run() error {
	options := ctrl.Options{
		Metrics:        metricsserver.Options{BindAddress: *metricsAddress, SecureServing: *metricsSecure},
		LeaderElection: *leaderElect, LeaderElectionID: "a1b2c3d4.example.com",
		Cache:  cache.Options{ByObject: map[client.Object]cache.ByObject{&corev1.ConfigMap{}: {Label: childLabel.AsSelector()}}},
		Client: client.Options{Cache: &client.CacheOptions{Unstructured: true}},
	}
	if *metricsSecure {
		options.Metrics.FilterProvider = filters.WithAuthenticationAndAuthorization
	}
	if namespace := *watchNamespace + *onlyIn; namespace != "" {
		options.Cache.DefaultNamespaces = map[string]cache.Config{namespace: {}}
	}
	config := ctrl.GetConfigOrDie()
	config.UserAgent = "manager" // As in every scaffolded operator, the field manager gives nothing away.
	manager, err := ctrl.NewManager(config, options)
	if err != nil {
		return fmt.Errorf("unable to start manager: %w", err)
	}
	heeded := predicate.NewPredicateFuncs(func(o client.Object) bool { return o.GetName() != *ignore })
	b := ctrl.NewControllerManagedBy(manager).For(object("Widget"), builder.WithPredicates(heeded)).Owns(&corev1.ConfigMap{})
	if *alsoWatch != "" {
		b = b.Owns(object(*alsoWatch))
	}
	if err := b.Complete(reconciler{manager.GetClient()}); err != nil {
		return err
	}
	return manager.Start(ctrl.SetupSignalHandler())
}

func pause(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(*sleep):
	}
}
