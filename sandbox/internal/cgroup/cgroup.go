//go:build linux

// Package cgroup gives a sandbox a control group of its own in every hierarchy.
// It writes only to groups that it made, and moves only the sandbox's own processes.
package cgroup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// Root is where the hierarchies are mounted.
	Root = "/sys/fs/cgroup"

	prefix = "landfall-sandbox-"

	// The caps keep a runaway pod from starving the machine.
	maxMemory    = "8589934592"
	maxProcesses = "8000"
)

// Group is the sandbox's control group in one hierarchy.
type Group struct {
	// Mountpoint is where the host mounts the hierarchy.
	Mountpoint string `json:"mountpoint"`
	// Controllers is a v1 hierarchy's list, such as "cpu,cpuacct" or "name=systemd". It is empty for v2.
	Controllers string `json:"controllers,omitempty"`
	// Dir is the group's directory on the host.
	Dir string `json:"dir"`
}

// onlyV2 reports whether this is the sole hierarchy, and not the unified one beside v1's.
func (g Group) onlyV2() bool { return g.Mountpoint == Root }

func (g Group) has(controller string) bool {
	return slices.Contains(strings.Split(g.Controllers, ","), controller)
}

// Create makes the groups and caps their memory and processes.
func Create(groups []Group) error {
	for _, g := range groups {
		if err := g.create(); err != nil {
			return fmt.Errorf("making a control group: %w", err)
		}
	}
	return nil
}

func (g Group) create() error {
	if err := os.Mkdir(g.Dir, 0o755); err != nil {
		return err
	}
	var errs []error
	if g.has("cpuset") {
		// A v1 cpuset starts with no CPUs and no memory, and admits no process.
		errs = append(errs, g.inherit("cpuset.cpus"), g.inherit("cpuset.mems"))
	}
	if g.has("memory") {
		errs = append(errs, write(g.Dir, "memory.limit_in_bytes", maxMemory))
	}
	if g.onlyV2() {
		errs = append(errs, write(g.Dir, "memory.max", maxMemory))
	}
	if g.has("pids") || g.onlyV2() {
		errs = append(errs, write(g.Dir, "pids.max", maxProcesses))
	}
	return errors.Join(errs...)
}

func (g Group) inherit(file string) error {
	value, err := os.ReadFile(filepath.Join(filepath.Dir(g.Dir), file))
	if err != nil {
		return err
	}
	return write(g.Dir, file, string(value))
}

// Join moves the calling process into the groups.
func Join(groups []Group) error {
	for _, g := range groups {
		if err := write(g.Dir, "cgroup.procs", "0"); err != nil {
			return fmt.Errorf("entering a control group: %w", err)
		}
	}
	return nil
}

// Remove deletes the groups and all below them, waiting for their processes to finish dying.
func Remove(groups []Group) error {
	deadline := time.Now().Add(30 * time.Second)
	for _, g := range groups {
		// The list comes from a file, which may be damaged.
		if !strings.HasPrefix(g.Dir, Root+"/") || !strings.HasPrefix(filepath.Base(g.Dir), prefix) {
			return fmt.Errorf("%s is not a sandbox's control group", g.Dir)
		}
		err := removeTree(g.Dir)
		for errors.Is(err, unix.EBUSY) && time.Now().Before(deadline) {
			time.Sleep(20 * time.Millisecond)
			err = removeTree(g.Dir)
		}
		if err != nil {
			return fmt.Errorf("removing the control group %s: %w", g.Dir, err)
		}
	}
	return nil
}

func removeTree(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		if err := removeTree(filepath.Join(dir, entry.Name())); err != nil {
			return err
		}
	}
	return unix.Rmdir(dir)
}

func write(dir, file, value string) error {
	return os.WriteFile(filepath.Join(dir, file), []byte(value), 0o600)
}
