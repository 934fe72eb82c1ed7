//go:build linux

package cluster

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"runtime"
	"time"

	"github.com/google/go-containerregistry/pkg/registry"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

// startNode boots the guest, and gives the registry the node's own images.
func (c *cluster) startNode(ctx context.Context) error {
	c.start(ctx, guest(c.Installation))
	for _, program := range []string{pauseFile, corednsFile} {
		img, err := image.Build(image.Spec{Program: c.Installation.path(program), User: image.NonRoot, Arch: runtime.GOARCH})
		if err != nil {
			return err
		}
		if _, err := (image.Registry{}).Push(ctx, image.Named{Image: img, Name: program}); err != nil {
			return err
		}
	}
	return nil
}

func (c *cluster) serveRegistry(ctx context.Context) error {
	const blobs = "/var/lib/registry"
	if err := os.Mkdir(blobs, 0o700); err != nil {
		return err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", layout.RegistryPort)
	if err != nil {
		return err
	}
	server := &http.Server{
		ReadHeaderTimeout: time.Minute,
		Handler: registry.New(
			registry.WithBlobHandler(registry.NewDiskBlobHandler(blobs)),
			registry.Logger(log.New(io.Discard, "", 0))),
	}
	go func() { c.stop(fmt.Errorf("the registry stopped: %w", server.Serve(listener))) }()
	return nil
}

// createWorkloads runs before the node is ready, so that its pods all start together.
func (c *cluster) createWorkloads(ctx context.Context) error {
	manifests, err := os.ReadFile(file("addons.yaml"))
	if err != nil {
		return err
	}
	if err := apply(ctx, manifests); err != nil {
		return err
	}
	if c.Level < Landfall {
		return nil
	}
	return c.Installation.deploy(ctx)
}

func (c *cluster) awaitNode(ctx context.Context) error {
	if err := c.await(ctx, "node", "kubelet", c.nodeReady); err != nil {
		return err
	}
	if err := c.await(ctx, "cluster DNS", "kubelet", dnsAnswers); err != nil {
		return err
	}
	if c.Level < Landfall {
		return nil
	}
	return c.await(ctx, "Landfall", "kubelet", operatorReady(c.client))
}
