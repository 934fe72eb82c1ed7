//go:build linux

package launch

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
	"time"

	"golang.org/x/sys/unix"

	"github.com/landfall-dev/landfall/sandbox/internal/state"
)

const namespaces = unix.CLONE_NEWNET | unix.CLONE_NEWNS | unix.CLONE_NEWPID | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC

// ErrNotUp means that no sandbox has the name.
var ErrNotUp = errors.New("not up")

// Sandbox is a running sandbox, seen from the host.
type Sandbox struct {
	name  string
	store state.Store
	dir   state.Dir
	pid   int
	// init refers to the sandbox's PID 1 itself, so a signal can never reach a process that reuses its number.
	init *os.File
	// lifeline is held only by the launcher.
	lifeline *os.File
}

// Find returns the named sandbox, and whether it has finished starting.
func Find(store state.Store, name string) (s *Sandbox, ready bool, err error) {
	dir, err := store.Dir(name)
	if err != nil {
		return nil, false, err
	}
	record, err := dir.Read()
	if err != nil {
		return nil, false, err
	}
	s = &Sandbox{name: name, store: store, dir: dir}
	if dir.Alive() && s.attach(record.PID) == nil {
		if namespace, _ := pidNamespace(record.PID); namespace == record.PIDNamespace {
			return s, record.Ready, nil
		}
	}
	return nil, false, fmt.Errorf("the sandbox %q is %w: start it with `landfall-sandbox up`", name, ErrNotUp)
}

func (s *Sandbox) attach(pid int) error {
	fd, err := unix.PidfdOpen(pid, 0)
	if err != nil {
		return fmt.Errorf("opening the sandbox's first process, which needs Linux 5.8 or later: %w", err)
	}
	s.pid, s.init = pid, os.NewFile(uintptr(fd), "init")
	return nil
}

func pidNamespace(pid int) (string, error) {
	return os.Readlink(fmt.Sprintf("/proc/%d/ns/pid", pid))
}

// HostPath returns the path by which the host reaches a file inside the sandbox.
func (s *Sandbox) HostPath(inside string) string {
	return fmt.Sprintf("/proc/%d/root%s", s.pid, inside)
}

// Detach lets the sandbox outlive this process.
func (s *Sandbox) Detach() error {
	_, err := s.lifeline.Write([]byte{0})
	return err
}

// Failure returns why the sandbox ended by itself, or nil while it runs.
func (s *Sandbox) Failure() error {
	if s.dir.Alive() {
		return nil
	}
	output, _ := os.ReadFile(s.logFile())
	return fmt.Errorf("the sandbox ended under the command\n%s", output)
}

// Stop ends every process in the sandbox and removes all that it made.
func (s *Sandbox) Stop() error {
	if s.init != nil {
		if err := unix.PidfdSendSignal(int(s.init.Fd()), unix.SIGKILL, nil, 0); err != nil && !errors.Is(err, unix.ESRCH) {
			return fmt.Errorf("ending the sandbox: %w", err)
		}
		if err := s.awaitExit(); err != nil {
			return err
		}
	}
	return s.store.Sweep()
}

// awaitExit returns once PID 1 has exited, which the kernel lets it do only after all the others.
func (s *Sandbox) awaitExit() error {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		if n, _ := unix.Poll([]unix.PollFd{{Fd: int32(s.init.Fd()), Events: unix.POLLIN}}, 1000); n > 0 {
			return nil
		}
	}
	return fmt.Errorf("the sandbox's process %d has not ended after a minute", s.pid)
}

// Dial connects to an IP address from inside the sandbox's network.
func (s *Sandbox) Dial(ctx context.Context, network, address string) (conn net.Conn, err error) {
	err = s.within(unix.CLONE_NEWNET, func() (err error) {
		conn, err = new(net.Dialer).DialContext(ctx, network, address)
		return err
	})
	return conn, err
}

// within calls do on a thread that has joined some of the sandbox's namespaces.
func (s *Sandbox) within(kinds int, do func() error) error {
	result := make(chan error)
	go func() {
		// The thread is never unlocked, so Go discards it with this goroutine.
		runtime.LockOSThread()
		// A thread that shares its root directory with others may not change its mount namespace.
		err := unix.Unshare(unix.CLONE_FS)
		if err == nil {
			err = unix.Setns(int(s.init.Fd()), kinds)
		}
		if err != nil {
			result <- fmt.Errorf("entering the sandbox: %w", err)
			return
		}
		result <- do()
	}()
	return <-result
}
