// Command kubectl-landfall is the kubectl plugin. It says how far a change got, and why it stopped there.
package main

import (
	"context"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Kubeconfigs with an OIDC auth provider.
	"k8s.io/klog/v2"

	"github.com/landfall-dev/landfall/internal/cli"
)

func main() {
	// client-go would log the server's text straight to the terminal. Whatever matters comes back as an error.
	klog.SetSlogLogger(slog.New(slog.DiscardHandler))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process, even while it waits for standard input.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args, genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}
