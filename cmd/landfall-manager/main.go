// Command landfall-manager is the Landfall operator.
package main

import (
	"errors"
	"os"

	"github.com/spf13/pflag"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager/signals"

	"github.com/landfall-dev/landfall/internal/manager"
	"github.com/landfall-dev/landfall/internal/telemetry"
)

func main() {
	logs := telemetry.NewLogs(os.Stderr)
	logger := logs.Logger("")
	log.SetLogger(logger)
	klog.SetLogger(logger)

	config, err := manager.Load(os.Args[1:])
	if err == nil {
		err = manager.Run(signals.SetupSignalHandler(), config, logs)
	}
	if err != nil && !errors.Is(err, pflag.ErrHelp) {
		logger.Error(err, "The operator cannot run")
		os.Exit(1)
	}
}
