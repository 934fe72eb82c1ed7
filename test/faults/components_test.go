package faults

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// pidOf returns a component's ID in the sandbox's own PID namespace, or 0 while it does not run.
func pidOf(component string) (pid int) {
	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline") // The pattern is valid.
	for _, file := range commands {
		command, _ := os.ReadFile(file) // A process that ends meanwhile is not the one.
		if program, _, _ := bytes.Cut(command, []byte{0}); filepath.Base(string(program)) == component {
			pid, _ = strconv.Atoi(filepath.Base(filepath.Dir(file)))
		}
	}
	return pid
}

// kill ends a component, which the sandbox then starts again.
func kill(pid int) error {
	if pid == 0 {
		return errors.New("the component does not run")
	}
	return syscall.Kill(pid, syscall.SIGKILL)
}

// restartControllers has the garbage collector see new CRDs now. It would look only in half a minute.
func restartControllers(ctx context.Context) error {
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "restarted"}}
	err := errors.Join(kill(pidOf("kube-controller-manager")), admin.Create(ctx, namespace))
	if err == nil {
		err = wait.PollUntilContextTimeout(ctx, interval, patience, true, func(ctx context.Context) (bool, error) {
			return admin.Get(ctx, client.ObjectKey{Namespace: namespace.Name, Name: "default"}, &corev1.ServiceAccount{}) == nil, nil
		})
	}
	if err != nil {
		return fmt.Errorf("restarting the controller manager: %w", err)
	}
	return nil
}
