//go:build linux

package rig

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// process is a program that the rig started. If it ends unasked, so does the run.
type process struct {
	cmd     *exec.Cmd
	stopped atomic.Bool
	ended   chan struct{}
}

func (r *Rig) launch(ctx context.Context, program string, env []string, args ...string) (*process, error) {
	output, err := os.CreateTemp(r.scratch, filepath.Base(program))
	if err != nil {
		return nil, err
	}
	defer output.Close()
	p := &process{cmd: exec.CommandContext(ctx, r.path(program), args...), ended: make(chan struct{})}
	p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = append([]string{"HOME=" + r.scratch}, env...), output, output
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(p.ended)
		if _ = p.cmd.Wait(); !p.stopped.Load() {
			said, _ := os.ReadFile(output.Name())
			r.abort(fmt.Errorf("%s ended with %s, after:\n%s", program, p.cmd.ProcessState, said[max(0, len(said)-2000):]))
		}
	}()
	return p, nil
}

func (p *process) stop() error {
	p.stopped.Store(true)
	err := p.cmd.Process.Signal(syscall.SIGTERM)
	<-p.ended
	return err
}

// launchAsPod gives a program what a kubelet would, so that it acts under its account and dials directly.
func (r *Rig) launchAsPod(ctx context.Context, account client.ObjectKey, token, program string, args ...string) (*process, error) {
	const mount = "/var/run/secrets/kubernetes.io/serviceaccount"
	if dir, _ := filepath.EvalSymlinks("/var/run"); dir != "/run" {
		return nil, errors.New("/var/run does not lead to /run, so a token there would be left on the host")
	}
	server, err := url.Parse(r.config.Host)
	err = errors.Join(err, os.MkdirAll(mount, 0o700))
	for name, content := range map[string]string{"token": token, "ca.crt": string(r.config.CAData), "namespace": account.Namespace} {
		err = errors.Join(err, os.WriteFile(filepath.Join(mount, name), []byte(content), 0o600))
	}
	if err != nil {
		return nil, err
	}
	env := []string{"KUBERNETES_SERVICE_HOST=" + server.Hostname(), "KUBERNETES_SERVICE_PORT=" + server.Port(), "POD_NAMESPACE=" + account.Namespace}
	return r.launch(ctx, program, env, args...)
}

func (r *Rig) token(ctx context.Context, account client.ObjectKey) (string, error) {
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(7 * 24 * time.Hour / time.Second))}}
	err := r.Admin.SubResource("token").Create(ctx, &corev1.ServiceAccount{ObjectMeta: named(account)}, request)
	return request.Status.Token, err
}

// makeAdministrator creates an account that may do anything, and returns its token.
func (r *Rig) makeAdministrator(ctx context.Context, account client.ObjectKey) (string, error) {
	err := errors.Join(
		r.Admin.Create(ctx, &corev1.ServiceAccount{ObjectMeta: named(account)}),
		r.Admin.Create(ctx, &rbacv1.ClusterRoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: account.Name},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"},
			Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: account.Namespace, Name: account.Name}},
		}),
	)
	if err != nil {
		return "", err
	}
	return r.token(ctx, account)
}

func named(key client.ObjectKey) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}
}
