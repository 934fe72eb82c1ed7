//go:build linux

package cgroup

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/moby/sys/mountinfo"
)

// Plan chooses where the groups go, without making them, so that they can be recorded first.
func Plan() ([]Group, error) {
	return plan(os.DirFS("/"), prefix+strings.ToLower(rand.Text()[:8]))
}

func plan(host fs.FS, name string) ([]Group, error) {
	mounts, err := readMounts(host)
	if err != nil {
		return nil, err
	}
	memberships, err := fs.ReadFile(host, "proc/self/cgroup")
	if err != nil {
		return nil, err
	}
	var groups []Group
	for line := range strings.Lines(string(memberships)) {
		_, rest, _ := strings.Cut(strings.TrimSpace(line), ":")
		controllers, path, _ := strings.Cut(rest, ":")
		i := slices.IndexFunc(mounts, func(m *mountinfo.Info) bool { return serves(m, controllers) })
		if i < 0 {
			continue
		}
		g := Group{Mountpoint: mounts[i].Mountpoint, Controllers: controllers}
		parent, err := parentOf(host, g, mounts[i].Root, path)
		if err != nil {
			return nil, err
		}
		g.Dir = filepath.Join(parent, name)
		groups = append(groups, g)
	}
	if len(groups) == 0 {
		return nil, errors.New("no control group hierarchy is mounted under " + Root)
	}
	return groups, nil
}

func readMounts(host fs.FS) ([]*mountinfo.Info, error) {
	file, err := host.Open("proc/self/mountinfo")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return mountinfo.GetMountsFromReader(file, mountinfo.PrefixFilter(Root))
}

func serves(m *mountinfo.Info, controllers string) bool {
	if controllers == "" {
		return m.FSType == "cgroup2"
	}
	first, _, _ := strings.Cut(controllers, ",")
	return m.FSType == "cgroup" && slices.Contains(strings.Split(m.VFSOptions, ","), first)
}

// parentOf returns the directory of the group that the caller is in. On v2 a group with processes
// cannot pass controllers down, so there it returns the nearest ancestor that already does.
func parentOf(host fs.FS, g Group, mountRoot, path string) (string, error) {
	rel, err := filepath.Rel(mountRoot, path)
	if err != nil || !filepath.IsLocal(rel) {
		return "", fmt.Errorf("this process's control group %s is not visible under %s", path, g.Mountpoint)
	}
	dir := filepath.Join(g.Mountpoint, rel)
	if !g.onlyV2() {
		return dir, nil
	}
	for ; strings.HasPrefix(dir, Root); dir = filepath.Dir(dir) {
		enabled, err := fs.ReadFile(host, dir[1:]+"/cgroup.subtree_control")
		if err != nil {
			return "", err
		}
		have := strings.Fields(string(enabled))
		if slices.Contains(have, "cpu") && slices.Contains(have, "memory") && slices.Contains(have, "pids") {
			return dir, nil
		}
	}
	return "", errors.New("no control group above this process delegates cpu, memory and pids: " +
		"start the sandbox under `systemd-run --scope -p Delegate=yes`")
}
