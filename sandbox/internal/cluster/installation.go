//go:build linux

package cluster

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

// Installation is a directory that `make sandbox` filled.
type Installation string

func (i Installation) path(name string) string { return filepath.Join(string(i), name) }

const (
	componentsFile = "sandbox/components"
	shimFile       = "sandbox/containerd-shim-runc-v2"
	pauseFile      = "sandbox/pause"
	corednsFile    = "sandbox/coredns"
	policiesFile   = "sandbox/network-policies"
	qemuFile       = "sandbox/guest/qemu"
	kernelFile     = "sandbox/guest/kernel"
	initramfsFile  = "sandbox/guest/initramfs"
	manifestsFile  = "sandbox/landfall.yaml"
	managerFile    = "landfall-manager"
	pluginFile     = "kubectl-landfall"
)

// SystemPath is added to PATH, from which sudo and cron may have dropped the system's programs.
const SystemPath = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"

// Check says what is missing for a sandbox of the given level, and how to get it.
func (i Installation) Check(level Level) error {
	files := []string{componentsFile}
	if level >= Node {
		files = append(files, shimFile, pauseFile, corednsFile, policiesFile)
	}
	if level >= Landfall {
		files = append(files, managerFile, pluginFile, manifestsFile)
	}
	for _, file := range files {
		if _, err := os.Stat(i.path(file)); err != nil {
			return fmt.Errorf("%s is missing: run `make sandbox`, and keep its files together", i.path(file))
		}
	}
	if level < Node {
		return nil
	}
	for _, file := range []string{qemuFile, initramfsFile} {
		if _, err := os.Stat(i.path(file)); err != nil {
			return errors.New("the node needs QEMU and a kernel to boot: run `make sandbox-deps`")
		}
	}
	if _, err := os.Stat("/dev/net/tun"); err != nil {
		return fmt.Errorf("the node needs a network device: run `modprobe tun`, or give the container the device: %w", err)
	}
	return nil
}

// link gives every program that runs outside the guest its name in the sandbox's bin directory.
func (i Installation) link() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	errs := []error{os.Mkdir(layout.Bin, 0o755), os.Symlink(self, layout.Bin+"/landfall-sandbox")}
	for _, role := range []string{"etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl"} {
		errs = append(errs, os.Symlink(i.path(componentsFile), layout.Bin+"/"+role))
	}
	errs = append(errs, os.Symlink(i.path(pluginFile), layout.Bin+"/"+pluginFile))
	return errors.Join(errs...)
}
