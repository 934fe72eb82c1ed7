// Command image packs a program into a container image, and saves or pushes it.
// It needs no container engine, and runs on any system that Go does.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"

	"github.com/landfall-dev/landfall/sandbox/internal/image"
)

const usage = `usage: image build [flags] PROGRAM NAME ARCHIVE
       image index [-label KEY=VALUE]... LAYOUT ARCH=PROGRAM[,SBOM]...    (prints the digest)
       image scratch DOCKERFILE LAYOUT                                    (prints the digest)
       image push ARCHIVE|LAYOUT NAME                                     (prints NAME with its digest)`

func main() {
	err := errors.New(usage)
	switch args := os.Args[1:]; {
	case len(args) > 0 && args[0] == "build":
		err = build(args[1:])
	case len(args) > 0 && args[0] == "index":
		err = index(args[1:])
	case len(args) == 3 && args[0] == "scratch":
		err = scratch(args[1], args[2])
	case len(args) == 3 && args[0] == "push":
		err = push(args[1], args[2])
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func build(args []string) error {
	spec := image.Spec{Files: map[string]string{}, Compress: true}
	flags := flag.NewFlagSet("image build", flag.ContinueOnError)
	flags.StringVar(&spec.Arch, "arch", runtime.GOARCH, "the program's architecture")
	flags.StringVar(&spec.User, "user", image.NonRoot, "the user that runs it")
	flags.Func("env", "a `NAME=VALUE` to set; repeatable", func(value string) error {
		spec.Env = append(spec.Env, value)
		return nil
	})
	flags.Func("file", "a further file, as `PATH-IN-IMAGE=FILE`; repeatable", func(value string) error {
		target, source, ok := strings.Cut(value, "=")
		if !ok {
			return errors.New("want PATH-IN-IMAGE=FILE")
		}
		spec.Files[target] = source
		return nil
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() != 3 {
		return errors.New(usage)
	}
	spec.Program = flags.Arg(0)
	tag, err := name.NewTag(flags.Arg(1))
	if err != nil {
		return err
	}
	img, err := image.Build(spec)
	if err != nil {
		return err
	}
	return tarball.WriteToFile(flags.Arg(2), tag, img)
}

func push(archive, reference string) error {
	tag, err := name.NewTag(reference)
	if err != nil {
		return err
	}
	if info, err := os.Stat(archive); err == nil && info.IsDir() {
		return pushLayout(archive, tag)
	}
	img, err := tarball.ImageFromPath(archive, nil)
	if err != nil {
		return fmt.Errorf("reading %s: %w", archive, err)
	}
	if err := remote.Write(tag, img, remote.WithAuthFromKeychain(authn.DefaultKeychain)); err != nil {
		return fmt.Errorf("pushing %s: %w", reference, err)
	}
	digest, err := img.Digest()
	if err != nil {
		return err
	}
	fmt.Printf("%s@%s\n", reference, digest)
	return nil
}
