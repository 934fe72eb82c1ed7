package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// writeLayout saves an image or index, and then what refers to it, as an OCI layout. It prints the first one's digest.
func writeLayout(dir string, contents ...mutate.Appendable) error {
	all := v1.ImageIndex(empty.Index)
	for _, content := range contents {
		all = mutate.AppendManifests(all, mutate.IndexAddendum{Add: content})
	}
	digest, err := contents[0].Digest()
	if err == nil {
		_, err = layout.Write(dir, all)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", dir, err)
	}
	fmt.Println(digest)
	return nil
}

// pushLayout gives the tag to the layout's first entry, and pushes the others by digest.
func pushLayout(dir string, tag name.Tag) error {
	all, err := layout.ImageIndexFromPath(dir)
	if err != nil {
		return fmt.Errorf("reading %s: %w", dir, err)
	}
	contents, err := partial.Manifests(all)
	if err != nil || len(contents) == 0 {
		return errors.Join(fmt.Errorf("%s holds no image", dir), err)
	}
	pusher, err := remote.NewPusher(remote.WithAuthFromKeychain(authn.DefaultKeychain))
	if err != nil {
		return err
	}
	var pushed string
	for i, content := range contents {
		digest, err := content.Digest()
		manifest, ok := content.(remote.Taggable)
		if err != nil || !ok {
			return errors.Join(fmt.Errorf("entry %d of %s is no image", i, dir), err)
		}
		var reference name.Reference = tag.Digest(digest.String())
		if i == 0 {
			reference, pushed = tag, tag.String()+"@"+digest.String()
		}
		if err := pusher.Push(context.Background(), reference, manifest); err != nil {
			return fmt.Errorf("pushing %s: %w", reference, err)
		}
	}
	_, err = fmt.Fprintln(os.Stdout, pushed)
	return err
}
