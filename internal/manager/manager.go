// Package manager assembles and runs the operator.
package manager

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/config"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/landfall-dev/landfall/internal/configwatch"
	"github.com/landfall-dev/landfall/internal/controller/webservice"
	"github.com/landfall-dev/landfall/internal/probe"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// Run runs the operator until ctx ends or it loses its Lease.
func Run(ctx context.Context, s *Settings) error {
	if err := s.validate(); err != nil {
		return err
	}
	cluster, inside, err := connect(s)
	if err != nil {
		return err
	}
	mgr, err := manager.New(cluster, manager.Options{
		Scheme:                  snapshot.Scheme,
		Cache:                   webservice.CacheOptions(),
		Metrics:                 metricsserver.Options{BindAddress: "0"},
		HealthProbeBindAddress:  s.HealthAddr,
		LeaderElection:          s.LeaderElect,
		LeaderElectionID:        "landfall-manager",
		LeaderElectionNamespace: s.Namespace,
		// Safe because the process ends as soon as Run returns.
		LeaderElectionReleaseOnCancel: true,
		Controller:                    config.Controller{EnableWarmup: new(true)},
	})
	if err != nil {
		return fmt.Errorf("starting the manager: %w", err)
	}
	if err := addController(ctx, mgr, s, inside); err != nil {
		return err
	}
	if err := errors.Join(mgr.AddHealthzCheck("ping", healthz.Ping), mgr.AddReadyzCheck("cache", cacheSynced(mgr))); err != nil {
		return err
	}
	return mgr.Start(ctx)
}

// connect uses a kubeconfig if one is named, and otherwise the pod's own account.
// It never falls back on ~/.kube/config, whose current context could be anything.
func connect(s *Settings) (cluster *rest.Config, inside bool, err error) {
	if inside = s.Kubeconfig == "" && s.Context == "" && os.Getenv(clientcmd.RecommendedConfigPathEnvVar) == ""; inside {
		cluster, err = rest.InClusterConfig()
	} else {
		rules := clientcmd.NewDefaultClientConfigLoadingRules()
		rules.ExplicitPath = s.Kubeconfig
		cluster, err = clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, &clientcmd.ConfigOverrides{CurrentContext: s.Context}).ClientConfig()
	}
	if err != nil {
		return nil, false, fmt.Errorf("finding the cluster (outside one, set --kubeconfig or --context): %w", err)
	}
	// The API server's priority and fairness paces us better than a fixed rate would.
	cluster.QPS = -1
	return cluster, inside, nil
}

func addController(ctx context.Context, mgr manager.Manager, s *Settings, inside bool) (err error) {
	options := webservice.Options{
		Workers:  s.Workers,
		Adoption: s.Adoption,
		Limits:   s.Limits,
		Routes:   probe.Policy{Classes: s.RouteClasses, Ranges: len(s.RouteRanges) > 0, Outside: !inside},
	}
	var sender probe.Sender = probe.Direct{Ranges: s.RouteRanges}
	if inside {
		address, _ := netip.ParseAddr(os.Getenv("POD_IP")) // Without one, no ipBlock is taken to admit us.
		options.Self = probe.Self{Namespace: s.Namespace, Address: address}
	} else if sender, err = throughAPIServer(mgr.GetConfig()); err != nil {
		return err
	}
	if s.WatchSecrets {
		live, err := client.New(mgr.GetConfig(), client.Options{Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper()})
		if err != nil {
			return err
		}
		if options.DigestKey, err = configwatch.LoadKey(ctx, live, s.Namespace); err != nil {
			return err
		}
	}
	return webservice.Setup(ctx, mgr, sender, options)
}

func cacheSynced(mgr manager.Manager) healthz.Checker {
	return func(request *http.Request) error {
		ctx, cancel := context.WithTimeout(request.Context(), 200*time.Millisecond)
		defer cancel()
		if !mgr.GetCache().WaitForCacheSync(ctx) {
			return errors.New("the cache is still filling")
		}
		return nil
	}
}
