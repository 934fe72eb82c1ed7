package harness

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// OperatorNamespace is where Landfall is installed.
const OperatorNamespace = "landfall-system"

// AwaitOperator waits until every replica of the operator is up to date and ready.
func (e *Env) AwaitOperator() {
	e.T.Helper()
	e.MustKubectl("rollout", "status", "deployment/landfall-manager", "-n", OperatorNamespace, "--timeout=5m")
}

// LeaseHolder returns the identity of the operator's leader, which is new at each start, or "".
func (e *Env) LeaseHolder() string {
	e.T.Helper()
	lease := &coordinationv1.Lease{}
	if err := e.Client.Get(e.T.Context(), client.ObjectKey{Namespace: OperatorNamespace, Name: "landfall-manager"}, lease); err != nil {
		e.T.Fatal(err)
	}
	return ptr.Deref(lease.Spec.HolderIdentity, "")
}

// Leader returns the operator's pod that holds the Lease, once one does.
func (e *Env) Leader() *corev1.Pod {
	e.T.Helper()
	pod := &corev1.Pod{}
	e.Eventually("the operator has a leader", func() error {
		name, _, _ := strings.Cut(e.LeaseHolder(), "_")
		return e.Client.Get(e.T.Context(), client.ObjectKey{Namespace: OperatorNamespace, Name: name}, pod)
	})
	return pod
}

// SignalLeader signals the leader's process in a sandbox, where every process
// is ours. Elsewhere it deletes the pod with no grace, which is the nearest thing.
func (e *Env) SignalLeader(signal os.Signal) {
	e.T.Helper()
	pod := e.Leader()
	var err error
	if InSandbox() {
		err = signalManager(string(pod.UID), signal)
	} else {
		err = e.Client.Delete(e.T.Context(), pod, client.GracePeriodSeconds(0))
	}
	if err != nil {
		e.T.Fatal(err)
	}
}

func signalManager(podUID string, signal os.Signal) error {
	directories, err := filepath.Glob("/proc/[0-9]*")
	for _, directory := range directories {
		// A process that ends meanwhile is not the one.
		cgroup, _ := os.ReadFile(filepath.Join(directory, "cgroup"))
		command, _ := os.ReadFile(filepath.Join(directory, "cmdline"))
		if pid, _ := strconv.Atoi(filepath.Base(directory)); strings.Contains(string(cgroup), podUID) && strings.HasPrefix(string(command), "/landfall-manager") {
			process, err := os.FindProcess(pid)
			if err != nil {
				return err
			}
			return process.Signal(signal)
		}
	}
	return errors.Join(err, fmt.Errorf("pod %s has no manager process", podUID))
}
