//go:build linux

package launch

import (
	"errors"
	"os"
	"os/exec"
	"strings"

	"github.com/landfall-dev/landfall/sandbox/internal/cluster"
	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

// InsideVariable holds the sandbox's name in the environment of every command run inside it.
const InsideVariable = "LANDFALL_SANDBOX"

// Command starts argv inside the sandbox, in this process's directory and on its terminal.
// It changes this process's PATH, which is where Go looks programs up.
func (s *Sandbox) Command(argv, env []string) (*exec.Cmd, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if err := os.Setenv("PATH", layout.Bin+":"+os.Getenv("PATH")); err != nil {
		return nil, err
	}
	cmd := &exec.Cmd{Args: argv, Env: append(s.environment(), env...), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	return cmd, s.within(namespaces, func() (err error) {
		if err := os.Chdir(dir); err != nil {
			return errors.New("the working directory " + dir + " does not exist inside the sandbox")
		}
		if cmd.Path, err = exec.LookPath(argv[0]); err != nil {
			return err
		}
		if _, noNode := os.Stat("/sys/class/net/" + layout.GuestLink); noNode == nil && cluster.Emulated() {
			cmd.Env = append(cmd.Env, "LANDFALL_SANDBOX_EMULATED=true")
		}
		return cmd.Start()
	})
}

func (s *Sandbox) environment() []string {
	var env []string
	for _, variable := range os.Environ() {
		// No proxy can be reached from inside, and clients would send cluster traffic to it.
		switch name, _, _ := strings.Cut(variable, "="); strings.ToLower(name) {
		case "http_proxy", "https_proxy", "all_proxy", "no_proxy":
		default:
			env = append(env, variable)
		}
	}
	return append(env,
		InsideVariable+"="+s.name,
		"LANDFALL_SANDBOX_AUDIT_LOG="+layout.AuditLog,
		"KUBECONFIG="+layout.Kubeconfig,
		"KUBECACHEDIR="+layout.Run+"/cache",
		"KUBEBUILDER_ASSETS="+layout.Bin,
	)
}
