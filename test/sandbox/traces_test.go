//go:build linux

package sandbox_test

import (
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"testing"
)

// traces is what a running sandbox has on the host.
type traces struct {
	PIDNamespace string
	processes    []string
}

func (h host) traces() traces {
	h.tb.Helper()
	var t traces
	eventually(h.tb, "the sandbox is recorded", func() bool {
		records, _ := filepath.Glob(filepath.Join(h.store, "*/record.json"))
		if len(records) != 1 {
			return false
		}
		data, err := os.ReadFile(records[0])
		return err == nil && json.Unmarshal(data, &t) == nil && t.PIDNamespace != ""
	})
	links, _ := filepath.Glob("/proc/[0-9]*/ns/pid")
	for _, link := range links {
		if namespace, _ := os.Readlink(link); namespace == t.PIDNamespace {
			t.processes = append(t.processes, filepath.Join(link, "../../exe"))
		}
	}
	if len(t.processes) == 0 {
		h.tb.Fatal("the sandbox has no process")
	}
	return t
}

// running reports whether any of its processes still runs. A zombie has no executable.
func (t traces) running() bool {
	for _, exe := range t.processes {
		if _, err := os.Readlink(exe); err == nil {
			return true
		}
	}
	return false
}

// expectGone also proves that no pod runs, since QEMU is one of the processes.
func (t traces) expectGone(tb testing.TB) {
	tb.Helper()
	if t.running() {
		tb.Error("a process of the sandbox still runs")
	}
}

// hostSettings reads what Kubernetes' components change on a machine that they are given.
func hostSettings(tb testing.TB) map[string]string {
	tb.Helper()
	settings := map[string]string{}
	for _, path := range []string{
		"/proc/sys/vm/overcommit_memory", "/proc/sys/vm/panic_on_oom", "/proc/sys/kernel/panic", "/proc/sys/kernel/panic_on_oops",
		"/proc/sys/kernel/keys/root_maxkeys", "/proc/sys/kernel/keys/root_maxbytes", "/proc/sys/kernel/hostname",
		"/proc/sys/net/ipv4/ip_forward", "/proc/sys/net/bridge/bridge-nf-call-iptables", "/proc/sys/net/netfilter/nf_conntrack_max",
		"/sys/module/nf_conntrack/parameters/hashsize",
		"/proc/self/mountinfo", "/proc/self/cgroup", "/proc/net/route", "/etc/resolv.conf",
	} {
		// A file that is absent must stay absent.
		content, _ := os.ReadFile(path)
		settings[path] = string(content)
	}
	for _, pattern := range []string{
		"/sys/fs/cgroup/kubepods*", "/sys/fs/cgroup/*/kubepods*", "/var/lib/kubelet", "/var/lib/containerd", "/var/lib/cni",
		"/var/log/pods", "/var/log/containers", "/run/containerd", "/run/netns/*", "/opt/*", "/etc/cni", "/etc/cni/*", "/etc/containerd",
		"/etc/kubernetes", "/usr/libexec/kubernetes",
	} {
		matches, _ := filepath.Glob(pattern)
		for _, path := range matches {
			settings[path] = "exists"
		}
	}
	links, err := net.Interfaces()
	if err != nil {
		tb.Fatal(err)
	}
	for _, link := range links {
		settings["link "+link.Name] = link.Flags.String()
	}
	return settings
}
