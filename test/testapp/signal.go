package main

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// signalOperator signals Landfall's process in the pod of a UID. It sees one only with hostPID.
func signalOperator(w http.ResponseWriter, r *http.Request) {
	number, err := strconv.Atoi(r.PathValue("number"))
	process, unseen := operatorIn(r.PathValue("pod"))
	if err = errors.Join(err, unseen); err == nil {
		err = process.Signal(syscall.Signal(number))
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
	}
}

func operatorIn(podUID string) (*os.Process, error) {
	directories, err := filepath.Glob("/proc/[0-9]*")
	for _, directory := range directories {
		// A process that ends meanwhile is not the one.
		if command, _ := os.ReadFile(filepath.Join(directory, "cmdline")); !strings.HasPrefix(string(command), "/landfall-manager") {
			continue
		}
		if cgroup, _ := os.ReadFile(filepath.Join(directory, "cgroup")); strings.Contains(string(cgroup), podUID) {
			pid, _ := strconv.Atoi(filepath.Base(directory))
			return os.FindProcess(pid)
		}
	}
	return nil, errors.Join(err, fmt.Errorf("pod %s has no manager process", podUID))
}
