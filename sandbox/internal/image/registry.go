package image

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"runtime"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/remote"

	"github.com/landfall-dev/landfall/sandbox/internal/layout"
)

// Platform is what the sandbox's node can run.
func Platform() v1.Platform {
	return v1.Platform{OS: "linux", Architecture: runtime.GOARCH}
}

// Pull fetches an image with the credentials that `docker login` keeps. Its layers are read on demand.
func Pull(ctx context.Context, reference string) (Named, error) {
	ref, err := name.ParseReference(reference)
	if err != nil {
		return Named{}, fmt.Errorf("%q is neither a file nor an image name", reference)
	}
	img, err := remote.Image(ref, remote.WithContext(ctx), remote.WithPlatform(Platform()),
		remote.WithAuthFromKeychain(authn.DefaultKeychain))
	if err != nil {
		return Named{}, fmt.Errorf("pulling %s: %w", reference, err)
	}
	return Named{Image: img, Name: reference}, nil
}

// Registry is a sandbox's image registry.
type Registry struct {
	// Dial connects from inside the sandbox's network. Nil means that the caller is inside it.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
}

// Push stores an image and returns the name that pods pull it by.
func (r Registry) Push(ctx context.Context, named Named) (string, error) {
	tag, err := rename(named.Name)
	if err != nil {
		return "", err
	}
	config, err := named.Image.ConfigFile()
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", named.Name, err)
	}
	if config.Architecture != "" && config.Architecture != runtime.GOARCH {
		return "", fmt.Errorf("%s is built for %s, and this machine runs %s", named.Name, config.Architecture, runtime.GOARCH)
	}
	dial := r.Dial
	if dial == nil {
		dial = new(net.Dialer).DialContext
	}
	transport := &http.Transport{DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return dial(ctx, "tcp", layout.RegistryAddress)
	}}
	defer transport.CloseIdleConnections()
	if err := remote.Write(tag, named.Image, remote.WithContext(ctx), remote.WithTransport(transport)); err != nil {
		return "", fmt.Errorf("storing %s in the sandbox: %w", named.Name, err)
	}
	return tag.String(), nil
}

// rename moves a name to the sandbox's registry, keeping its path and tag. A digest becomes a tag,
// because the digest of an index is not that of the one image taken from it.
func rename(original string) (name.Tag, error) {
	ref, err := name.ParseReference(original, name.WithDefaultRegistry(layout.Registry))
	if err != nil {
		return name.Tag{}, fmt.Errorf("%q is not an image name", original)
	}
	tag := ref.Identifier()
	if algorithm, hex, isDigest := strings.Cut(tag, ":"); isDigest {
		tag = algorithm + "-" + hex[:12]
	}
	return name.NewTag(layout.Registry + "/" + ref.Context().RepositoryStr() + ":" + tag)
}
