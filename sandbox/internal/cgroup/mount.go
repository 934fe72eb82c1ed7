//go:build linux

package cgroup

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

const mountFlags = unix.MS_NOSUID | unix.MS_NODEV | unix.MS_NOEXEC

// Confine mounts each hierarchy so that only the sandbox's own group is visible, and proves it.
// The caller is in the sandbox's mount and cgroup namespaces. It passes hideHost, which takes
// away the host's view of the hierarchies.
func Confine(groups []Group, hideHost func() error) error {
	ours := make([]os.FileInfo, len(groups))
	for i, g := range groups {
		var err error
		if ours[i], err = os.Stat(g.Dir); err != nil {
			return err
		}
	}
	if err := hideHost(); err != nil {
		return err
	}
	if err := unix.Mount("tmpfs", Root, "tmpfs", mountFlags, "mode=755"); err != nil {
		return fmt.Errorf("mounting %s: %w", Root, err)
	}
	for i, g := range groups {
		if err := g.mount(); err != nil {
			return fmt.Errorf("mounting %s: %w", g.Mountpoint, err)
		}
		if root, err := os.Stat(g.Mountpoint); err != nil || !os.SameFile(root, ours[i]) {
			return fmt.Errorf("%s shows more than the sandbox's own control group", g.Mountpoint)
		}
		if g.onlyV2() {
			return delegate()
		}
	}
	return nil
}

func (g Group) mount() error {
	if err := os.MkdirAll(g.Mountpoint, 0o755); err != nil {
		return err
	}
	if g.Controllers == "" {
		return unix.Mount("cgroup2", g.Mountpoint, "cgroup2", mountFlags, "")
	}
	// Controllers that share a hierarchy are also looked up by their single names.
	for controller := range strings.SplitSeq(g.Controllers, ",") {
		if link := filepath.Join(Root, controller); link != g.Mountpoint && !strings.HasPrefix(controller, "name=") {
			if err := os.Symlink(g.Mountpoint, link); err != nil {
				return err
			}
		}
	}
	return unix.Mount("cgroup", g.Mountpoint, "cgroup", mountFlags, g.Controllers)
}

// delegate lets the kubelet use every v2 controller. That needs the sandbox's top group
// to be empty, so its two processes, PID 1 and the caller, move to a leaf.
func delegate() error {
	leaf := filepath.Join(Root, "system")
	if err := os.Mkdir(leaf, 0o755); err != nil {
		return err
	}
	for _, pid := range []string{"1", "0"} {
		if err := write(leaf, "cgroup.procs", pid); err != nil {
			return err
		}
	}
	available, err := os.ReadFile(filepath.Join(Root, "cgroup.controllers"))
	if err != nil {
		return err
	}
	return write(Root, "cgroup.subtree_control", "+"+strings.Join(strings.Fields(string(available)), " +"))
}
