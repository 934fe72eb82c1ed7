// Command olm derives the OLM bundles from config/, and a file-based catalog from them and the past releases.
// It runs in the repository's root.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const usage = `usage: olm bundle -version V -image IMAGE [-channels LIST] [-created TIME] [-out DIR]
       olm catalog [-out DIR] [BUNDLE=IMAGE...]     the past releases, and these
       olm record BUNDLE=IMAGE...                   add published bundles to the past releases
       olm operatorhub [-out DIR] BUNDLE            the directory to submit
       olm check FILE...                            the upgrade graph of any catalog`

func main() {
	if err := run(".", os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(root string, args []string) error {
	if len(args) == 0 {
		return errors.New(usage)
	}
	r := request{root: root}
	flags := flag.NewFlagSet("olm "+args[0], flag.ContinueOnError)
	out := flags.String("out", root, "the `directory` to write in")
	flags.StringVar(&r.version, "version", "", "the release's version")
	flags.StringVar(&r.image, "image", "", "the operator's image")
	flags.StringVar(&r.channels, "channels", "", "the release's channels; by default alpha for a pre-release, and otherwise all")
	flags.StringVar(&r.created, "created", "", "the release's time")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	past, err := readReleases(filepath.Join(root, releasesDir))
	if err != nil {
		return err
	}
	switch command, args := args[0], flags.Args(); {
	case command == "bundle" && len(args) == 0:
		return r.writeBundles(past, *out)
	case command == "catalog":
		next, err := nextReleases(past, args)
		if err != nil {
			return err
		}
		return writeCatalog(root, append(past, next...), filepath.Join(*out, "catalog"))
	case command == "record" && len(args) > 0:
		next, err := nextReleases(past, args)
		if err != nil {
			return err
		}
		return record(next, filepath.Join(root, releasesDir))
	case command == "operatorhub" && len(args) == 1:
		return writeSubmission(args[0], filepath.Join(*out, "operatorhub"))
	case command == "check" && len(args) > 0:
		return checkFiles(args)
	}
	return errors.New(usage)
}

// nextReleases reads arguments of the form BUNDLE=IMAGE.
func nextReleases(past []release, args []string) (next []release, err error) {
	for _, arg := range args {
		dir, image, _ := strings.Cut(arg, "=")
		if image == "" {
			return nil, fmt.Errorf("%q is not BUNDLE=IMAGE", arg)
		}
		r, err := releaseOf(dir, image)
		if err == nil {
			err = checkUnreleased(past, r.Bundle.Name)
		}
		if err != nil {
			return nil, err
		}
		next = append(next, r)
	}
	return next, nil
}
