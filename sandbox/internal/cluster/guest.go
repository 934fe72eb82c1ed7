//go:build linux

package cluster

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"

	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

const (
	// guestMemory holds the node's disk too. The host gives only what the guest touches.
	guestMemory = "6G"
	guestCPUs   = 4
)

// Hardening, fine timers and preemption are off: they slow emulation most, and nothing here needs them.
// So are the cgroup controllers that no test uses, since the kubelet walks the tree once for each, every two seconds.
const kernelFlags = "console=ttyS0 loglevel=3 panic=-1 tsc=reliable no_timer_check cryptomgr.notests " +
	"mitigations=off norandmaps randomize_kstack_offset=off hardened_usercopy=off init_on_alloc=0 apparmor=0 audit=0 " +
	"highres=off preempt=none psi=0 nowatchdog transparent_hugepage=never rodata=off " +
	"cgroup_disable=cpuset,io,hugetlb,rdma,misc cgroup.memory=nokmem,nosocket"

// guestPrograms run in the guest, and log to files of their own outside it.
var guestPrograms = []string{"containerd", "kubelet", "kube-proxy", "network-policies"}

// guest is the virtual machine that holds the node. A kubelet, a container runtime and kube-proxy
// rework the kernel that they run on, so they get one of their own. It can write to no file of the host's.
func guest(installation Installation) component {
	args := []string{
		"-nodefaults", "-no-user-config", "-display", "none", "-no-reboot",
		"-machine", "q35,smm=off,sata=off,i8042=off", "-m", guestMemory, "-smp", fmt.Sprint(min(runtime.NumCPU(), guestCPUs)),
		"-kernel", installation.path(kernelFile), "-initrd", installation.path(initramfsFile),
		"-append", kernelFlags,
		"-serial", "file:/dev/stdout",
		"-netdev", "tap,id=net,script=no,downscript=no,ifname=" + layout.GuestLink,
		"-device", "virtio-net-pci,netdev=net,romfile=",
		"-virtfs", share("run", layout.Run), "-virtfs", share("programs", installation.path("sandbox")),
		"-device", "virtio-serial-pci",
	}
	for _, name := range guestPrograms {
		args = append(args,
			"-chardev", "file,append=on,id="+name+",path="+logFile(name),
			"-device", "virtserialport,chardev="+name+",name="+name)
	}
	if !Emulated() {
		args = append(args, "-accel", "kvm", "-cpu", "host")
	} else {
		// Wider vector instructions are slower to emulate than the code that does without them.
		args = append(args, "-accel", "tcg,thread=multi", "-cpu", "Nehalem")
	}
	return component{name: "guest", program: installation.path(qemuFile), args: args}
}

func share(tag, dir string) string {
	return "local,readonly=on,security_model=none,multidevs=remap,mount_tag=" + tag + ",path=" + strings.ReplaceAll(dir, ",", ",,")
}

var hardwareVirtualization = regexp.MustCompile(`(?m)^flags\s*:.* (vmx|svm)( |$)`)

// Emulated reports whether the guest must do without KVM, which makes it many times slower.
// It asks the processor too, since some machines have a KVM in software that boots no stock kernel.
func Emulated() bool {
	if processors, _ := os.ReadFile("/proc/cpuinfo"); !hardwareVirtualization.Match(processors) {
		return true
	}
	device, err := os.OpenFile("/dev/kvm", os.O_RDWR, 0)
	if err == nil {
		_ = device.Close()
	}
	return err != nil
}
