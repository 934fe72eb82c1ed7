//go:build linux

package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
	"github.com/landfall-dev/landfall/sandbox/internal/launch"
	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

const pullerVariable = "LANDFALL_SANDBOX_PULLER"

// A puller lets `load` reach a registry from inside a sandbox, which has no route to one. It is the
// run or exec process on the host, listening on a Unix socket that pods cannot see.
type puller struct {
	// socket is the path inside the sandbox.
	socket   string
	listener net.Listener
}

type pullResult struct {
	Name  string `json:"name,omitempty"`
	Error string `json:"error,omitempty"`
}

func servePulls(ctx context.Context, sandbox *launch.Sandbox) (*puller, error) {
	socket := fmt.Sprintf("%s/puller-%d.sock", layout.Run, os.Getpid())
	// A killed exec with the same number may have left one.
	_ = os.Remove(sandbox.HostPath(socket))
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", sandbox.HostPath(socket))
	if err != nil {
		return nil, err
	}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go answerPull(ctx, conn, image.Registry{Dial: sandbox.Dial})
		}
	}()
	return &puller{socket: socket, listener: listener}, nil
}

func (p *puller) close() { _ = p.listener.Close() }

func answerPull(ctx context.Context, conn net.Conn, registry image.Registry) {
	defer conn.Close()
	var request loadRequest
	var result pullResult
	err := json.NewDecoder(conn).Decode(&request)
	if err == nil {
		result.Name, err = pull(ctx, registry, request)
	}
	if err != nil {
		result.Error = err.Error()
	}
	// If this fails, the asker has gone.
	_ = json.NewEncoder(conn).Encode(result)
}

func askHostToPull(ctx context.Context, request loadRequest) (string, error) {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", os.Getenv(pullerVariable))
	if err != nil {
		return "", fmt.Errorf("asking the host to pull %s: %w", request.Source, err)
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	var result pullResult
	if err = json.NewEncoder(conn).Encode(request); err == nil {
		err = json.NewDecoder(conn).Decode(&result)
	}
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil:
		return "", fmt.Errorf("asking the host to pull %s: %w", request.Source, err)
	case result.Error != "":
		return "", errors.New(result.Error)
	}
	return result.Name, nil
}
