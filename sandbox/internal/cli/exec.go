//go:build linux

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sys/unix"

	"github.com/landfall-dev/landfall/sandbox/internal/launch"
)

// grace is how long an interrupted command has before run removes the sandbox from under it.
const grace = 5 * time.Second

func execCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "exec [flags] [-- COMMAND [ARG...]]",
		Short: "Run a command, or a shell, in the cluster that `up` started",
	}
	name := nameFlag(cmd)
	cmd.Flags().SetInterspersed(false)
	cmd.RunE = func(cmd *cobra.Command, argv []string) error {
		sandbox, err := findReady(*name)
		if err != nil {
			return err
		}
		if len(argv) == 0 {
			argv = []string{cmp.Or(os.Getenv("SHELL"), "sh")}
		}
		result := runInside(cmd.Context(), sandbox, argv, false)
		return cmp.Or(sandbox.Failure(), result)
	}
	return cmd
}

func needsCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return fmt.Errorf("name a command to run, as in:\n%s", cmd.Example)
	}
	return nil
}

func findReady(name string) (*launch.Sandbox, error) {
	store, err := openStore()
	if err != nil {
		return nil, err
	}
	sandbox, ready, err := launch.Find(store, name)
	if err == nil && !ready {
		return nil, fmt.Errorf("the sandbox %q is still starting", name)
	}
	return sandbox, err
}

// runInside runs argv and passes signals on to it. With insist, a signal ends it even if it is ignored.
func runInside(ctx context.Context, sandbox *launch.Sandbox, argv []string, insist bool) error {
	puller, err := servePulls(context.WithoutCancel(ctx), sandbox)
	if err != nil {
		return err
	}
	defer puller.close()

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP)
	defer signal.Stop(signals)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	cmd, err := sandbox.Command(argv, []string{pullerVariable + "=" + puller.socket})
	if err != nil {
		return err
	}
	done := make(chan error)
	go func() { done <- cmd.Wait() }()
	for {
		select {
		case err := <-done:
			return commandResult(err)
		case received := <-signals:
			// A terminal sends Ctrl-C to the command as well, and many treat a second one as "stop at once".
			if received != syscall.SIGINT || !inForeground() {
				_ = cmd.Process.Signal(received)
			}
			if insist {
				time.AfterFunc(grace, func() { _ = cmd.Process.Kill() })
			}
		}
	}
}

func inForeground() bool {
	group, err := unix.IoctlGetInt(unix.Stdin, unix.TIOCGPGRP)
	return err == nil && group == unix.Getpgrp()
}

func commandResult(err error) error {
	exit, ok := errors.AsType[*exec.ExitError](err)
	if !ok {
		return err
	}
	if status, ok := exit.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return exitError(exitSignalBase + int(status.Signal()))
	}
	return exitError(exit.ExitCode())
}
