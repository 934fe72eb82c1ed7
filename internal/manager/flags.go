package manager

import (
	"errors"
	"flag"
	"fmt"
	"net/netip"
	"os"
	"strings"

	"github.com/spf13/pflag"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"

	"github.com/landfall-dev/landfall/internal/limits"
)

// Settings are the manager's flags.
type Settings struct {
	Kubeconfig  string
	Context     string
	Namespace   string
	LeaderElect bool
	HealthAddr  string
	Workers     int

	WatchSecrets bool
	Adoption     bool
	Limits       limits.Limits
	RouteClasses []string
	RouteRanges  []netip.Prefix

	Log zap.Options
}

// Bind declares the flags, with their defaults.
func (s *Settings) Bind(flags *pflag.FlagSet) {
	flags.StringVar(&s.Kubeconfig, "kubeconfig", "", "Path to a kubeconfig, to run outside the cluster.")
	flags.StringVar(&s.Context, "context", "", "The kubeconfig's context to use.")
	flags.StringVar(&s.Namespace, "namespace", os.Getenv("POD_NAMESPACE"), "The operator's own namespace. The default is $POD_NAMESPACE.")
	flags.BoolVar(&s.LeaderElect, "leader-elect", false, "Work only while holding the Lease in the operator's namespace.")
	flags.StringVar(&s.HealthAddr, "health-probe-bind-address", ":8081", `Where to serve /healthz and /readyz, or "0" for nowhere.`)
	flags.IntVar(&s.Workers, "workers", 16, "How many WebServices to work on at once.")
	flags.BoolVar(&s.WatchSecrets, "watch-secrets", false, "Roll pods when a Secret that they read changes. Needs the right to read Secrets.")
	flags.BoolVar(&s.Adoption, "adoption", true, "Let a WebService take over objects that consent by annotation.")
	flags.StringSliceVar((*[]string)(&s.Limits.Hosts), "allowed-hosts", limits.Any, `Hosts that may be exposed. "*" stands for any text and "{namespace}" for the WebService's.`)
	flags.StringSliceVar((*[]string)(&s.Limits.Annotations), "allowed-route-annotations", limits.Any, "Annotation keys that may be set on routes and Services, as patterns.")
	flags.StringSliceVar((*[]string)(&s.Limits.ServiceAccounts), "allowed-service-accounts", limits.Any, `Service accounts that pods may run as besides "default", as patterns.`)
	flags.StringSliceVar(&s.RouteClasses, "probe-route-classes", []string{"*"}, "IngressClasses and GatewayClasses whose published addresses the probe may dial.")
	flags.Func("probe-route-ranges", "Address `ranges` that the probe may dial for a route of any class, as CIDRs.", s.addRanges)

	logFlags := flag.NewFlagSet("log", flag.ContinueOnError)
	s.Log.BindFlags(logFlags)
	flags.AddGoFlagSet(logFlags)
}

func (s *Settings) addRanges(text string) error {
	for cidr := range strings.SplitSeq(text, ",") {
		prefix, err := netip.ParsePrefix(strings.TrimSpace(cidr))
		if err != nil {
			return fmt.Errorf("%q is not a range such as 203.0.113.0/24", cidr)
		}
		s.RouteRanges = append(s.RouteRanges, prefix)
	}
	return nil
}

func (s *Settings) validate() error {
	switch {
	case s.Workers < 1:
		return errors.New("--workers must be at least 1")
	case s.Namespace == "" && (s.LeaderElect || s.WatchSecrets):
		return errors.New("--leader-elect and --watch-secrets need the operator's own namespace: set --namespace")
	}
	return nil
}
