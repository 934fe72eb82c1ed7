//go:build linux

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
)

// loadRequest names an image to bring in, and optionally its new name.
type loadRequest struct {
	Source string `json:"source"`
	As     string `json:"as,omitempty"`
}

// isFile reports whether the source exists, or is written like a file that should. A mistyped
// file name must not be sent to a public registry.
func (r loadRequest) isFile() bool {
	if info, err := os.Stat(r.Source); err == nil && !info.IsDir() {
		return true
	}
	for _, suffix := range []string{".tar", ".gz", ".tgz"} {
		if strings.HasSuffix(r.Source, suffix) {
			return true
		}
	}
	return strings.HasPrefix(r.Source, "/") || strings.HasPrefix(r.Source, ".")
}

func loadCommand() *cobra.Command {
	var request loadRequest
	cmd := &cobra.Command{
		Use:   "load FILE|IMAGE",
		Short: "Bring an image into the cluster, and print its new name",
		Long: "Bring an image into the cluster, and print its new name.\n\n" +
			"FILE is a Docker or OCI archive, gzipped or not, or a static Linux program.\n" +
			"IMAGE is pulled by the host, with the credentials that `docker login` keeps.",
		Args: cobra.ExactArgs(1),
	}
	name := nameFlag(cmd)
	cmd.Flags().StringVar(&request.As, "as", "", "the `NAME:TAG` to give it, in place of its own")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request.Source = args[0]
		loaded, err := loadFromHere(cmd.Context(), *name, request)
		if err != nil {
			return err
		}
		fmt.Println(loaded)
		return nil
	}
	return cmd
}

func loadFromHere(ctx context.Context, name string, request loadRequest) (string, error) {
	if !inside() {
		sandbox, err := findReady(name)
		if err != nil {
			return "", err
		}
		return load(ctx, image.Registry{Dial: sandbox.Dial}, request)
	}
	if request.isFile() {
		return load(ctx, image.Registry{}, request)
	}
	// A registry on loopback may be in here or on the host.
	if strings.HasPrefix(request.Source, "localhost:") || strings.HasPrefix(request.Source, "127.0.0.1:") {
		if loaded, err := load(ctx, image.Registry{}, request); !errors.Is(err, syscall.ECONNREFUSED) {
			return loaded, err
		}
	}
	return askHostToPull(ctx, request)
}

func load(ctx context.Context, registry image.Registry, request loadRequest) (string, error) {
	if !request.isFile() {
		return pull(ctx, registry, request)
	}
	if _, err := os.Stat(request.Source); err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp("", "landfall-image-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	named, err := image.Read(request.Source, scratch)
	if err != nil {
		return "", err
	}
	named.Name = cmp.Or(request.As, named.Name)
	return registry.Push(ctx, named)
}

func pull(ctx context.Context, registry image.Registry, request loadRequest) (string, error) {
	named, err := image.Pull(ctx, request.Source)
	if err != nil {
		return "", err
	}
	named.Name = cmp.Or(request.As, named.Name)
	return registry.Push(ctx, named)
}
