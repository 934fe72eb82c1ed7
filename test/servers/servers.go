// Package servers runs a real name server and a real S3 service inside a sandbox,
// and reads and changes them directly, with none of the product's code.
package servers

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// Servers are BIND and SeaweedFS.
type Servers struct {
	DNS
	S3

	dir       string
	processes []*exec.Cmd
}

// Start runs both on an address of the sandbox's, and waits until they answer.
func Start(ctx context.Context, ip string) (s *Servers, err error) {
	if os.Getenv("LANDFALL_SANDBOX") == "" {
		return nil, errors.New("the servers run only in a sandbox's network: use the make target")
	}
	s = &Servers{DNS: newDNS(ip), S3: newS3(ip)}
	// The sandbox's /run is in memory, and goes when it does.
	if s.dir, err = os.MkdirTemp("/run", "servers"); err != nil {
		return nil, err
	}
	if err = errors.Join(s.startBIND(ctx, ip), s.startSeaweedFS(ctx, ip)); err == nil {
		err = errors.Join(
			s.await("named", func() error { _, err := s.Records("test"); return err }),
			s.await("weed", func() error { return s.warmUp(ctx) }),
		)
	}
	if err != nil {
		s.Stop()
	}
	return s, err
}

// Stop ends them.
func (s *Servers) Stop() {
	for _, cmd := range s.processes {
		_ = cmd.Process.Kill() // It may have ended.
		_ = cmd.Wait()
	}
}

func (s *Servers) start(ctx context.Context, files map[string]string, env []string, program string, args ...string) error {
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o600); err != nil {
			return err
		}
	}
	log, err := os.Create(filepath.Join(s.dir, program+".log"))
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.dir, env, log, log
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("%w (make external-parts fetches it)", err)
	}
	s.processes = append(s.processes, cmd)
	return nil
}

func (s *Servers) await(program string, answers func() error) error {
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(200 * time.Millisecond) {
		err := answers()
		if err == nil {
			return nil
		}
		if time.Now().After(deadline) {
			log, _ := os.ReadFile(filepath.Join(s.dir, program+".log"))
			return fmt.Errorf("%s does not answer: %w; its log ends:\n%s", program, err, log[max(0, len(log)-3000):])
		}
	}
}
