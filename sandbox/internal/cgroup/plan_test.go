//go:build linux

package cgroup

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func files(contents map[string]string) fstest.MapFS {
	host := fstest.MapFS{}
	for path, content := range contents {
		host[path] = &fstest.MapFile{Data: []byte(content)}
	}
	return host
}

func TestV1GroupsGoBelowTheCallersOwn(t *testing.T) {
	got, err := plan(files(map[string]string{
		"proc/self/cgroup": "4:net_cls:/\n3:cpu,cpuacct:/job\n2:memory:/docker/abc/job\n1:name=systemd:/\n0::/unit\n",
		"proc/self/mountinfo": `1 0 0:1 / /sys/fs/cgroup rw - tmpfs tmpfs rw
2 1 0:2 / /sys/fs/cgroup/cpu,cpuacct rw - cgroup cgroup rw,cpu,cpuacct
3 1 0:3 /docker/abc /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory
4 1 0:4 / /sys/fs/cgroup/systemd rw - cgroup cgroup rw,xattr,name=systemd
5 1 0:5 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw
`,
	}), "ours")
	want := []Group{
		{Root + "/cpu,cpuacct", "cpu,cpuacct", Root + "/cpu,cpuacct/job/ours"},
		{Root + "/memory", "memory", Root + "/memory/job/ours"},
		{Root + "/systemd", "name=systemd", Root + "/systemd/ours"},
		{Root + "/unified", "", Root + "/unified/unit/ours"},
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("error %v\n%s", err, diff)
	}
}

func v2(topControllers string) fstest.MapFS {
	return files(map[string]string{
		"proc/self/cgroup":                     "0::/user.slice/session.scope\n",
		"proc/self/mountinfo":                  "1 0 0:1 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n",
		"sys/fs/cgroup/cgroup.subtree_control": topControllers,

		"sys/fs/cgroup/user.slice/cgroup.subtree_control":               "memory pids",
		"sys/fs/cgroup/user.slice/session.scope/cgroup.subtree_control": "",
	})
}

func TestV2GroupGoesBelowTheNearestThatDelegates(t *testing.T) {
	got, err := plan(v2("cpuset cpu io memory pids\n"), "ours")
	if diff := cmp.Diff([]Group{{Mountpoint: Root, Dir: Root + "/ours"}}, got); diff != "" || err != nil {
		t.Errorf("error %v\n%s", err, diff)
	}
}

func TestV2WithoutDelegationSaysWhatToDo(t *testing.T) {
	if _, err := plan(v2("memory pids\n"), "ours"); err == nil || !strings.Contains(err.Error(), "Delegate=yes") {
		t.Errorf("got %v", err)
	}
}

func TestRemoveRefusesWhatIsNotASandboxsGroup(t *testing.T) {
	for _, dir := range []string{t.TempDir(), Root + "/absent/other", t.TempDir() + "/" + prefix + "x"} {
		if err := Remove([]Group{{Dir: dir}}); err == nil {
			t.Errorf("%s was accepted", dir)
		}
	}
}
