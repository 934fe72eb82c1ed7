// Command landfall-manager is the Landfall operator.
package main

import (
	"os"

	"github.com/spf13/cobra"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/log/zap"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/landfall-dev/landfall/internal/manager"
)

func main() {
	settings := &manager.Settings{}
	command := &cobra.Command{
		Use:          "landfall-manager",
		Short:        "Run WebServices, and report how far each change has got",
		Args:         cobra.NoArgs,
		SilenceUsage: true,
		RunE: func(*cobra.Command, []string) error {
			logger := zap.New(zap.UseFlagOptions(&settings.Log))
			log.SetLogger(logger)
			klog.SetLogger(logger)
			return manager.Run(signals.SetupSignalHandler(), settings)
		},
	}
	settings.Bind(command.Flags())
	if command.Execute() != nil {
		os.Exit(1)
	}
}
