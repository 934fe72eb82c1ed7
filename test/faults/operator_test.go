package faults

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
)

// operator is a process of the real landfall-manager.
type operator struct {
	cmd   *exec.Cmd
	ended chan struct{}
}

// kill is a crash: nothing is flushed, released or finished.
func (o *operator) kill() {
	_ = o.cmd.Process.Kill() // It may be dead already.
	<-o.ended
}

// operators are one run's.
type operators struct {
	// wanted is how many should run.
	wanted     int
	flags, env []string

	mu      sync.Mutex
	running []*operator
}

func (o *operators) crash() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, each := range o.running {
		each.kill()
	}
	o.running = nil
}

// supervise starts operators until enough run. One that ends by itself fails the test.
func (r *run) supervise() {
	r.Helper()
	o := &r.operators
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, each := range o.running {
		select {
		case <-each.ended:
			r.Fatalf("the operator ended by itself: %v", each.cmd.ProcessState)
		default:
		}
	}
	// What a dead operator had sent arrives before the next one starts.
	if len(o.running) < o.wanted && (len(o.running) > 0 || r.forwarding.Load() == 0) {
		o.running = append(o.running, r.startOperator(r.apiURL, r.operators.flags...))
	}
}

func (r *run) logFile() string { return filepath.Join(r.dir, "operator.log") }

func (r *run) startOperator(apiURL string, flags ...string) *operator {
	r.Helper()
	kubeconfig := filepath.Join(r.TempDir(), "kubeconfig")
	r.must(os.WriteFile(kubeconfig, fmt.Appendf(nil, `{apiVersion: v1, kind: Config, current-context: proxy,
 contexts: [{name: proxy, context: {cluster: proxy}}], clusters: [{name: proxy, cluster: {server: %q}}]}`, apiURL), 0o600))
	log, err := os.OpenFile(r.logFile(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	r.must(err)
	defer log.Close()
	cmd := exec.CommandContext(r.Context(), *managerPath, append([]string{
		"--kubeconfig=" + kubeconfig, "--namespace=" + r.home, "--namespaces=" + r.namespace, "--controllers=+dnsrecord,+bucket",
		"--health-probe-bind-address=0", "--metrics-bind-address=0", "--log-level=2",
	}, flags...)...)
	cmd.Env, cmd.Stdout, cmd.Stderr = append([]string{"AWS_EC2_METADATA_DISABLED=true", "HOME=" + r.dir, "GOGC=400", "GOMAXPROCS=1"}, r.operators.env...), log, log
	r.must(cmd.Start())
	o := &operator{cmd: cmd, ended: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // supervise reads how it ended.
		close(o.ended)
	}()
	return o
}
