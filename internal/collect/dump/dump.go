// Package dump reads what people save from a cluster: the output of kubectl get
// and of kubectl cluster-info dump, manifests, and Landfall's own snapshot files.
package dump

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/landfall-dev/landfall/internal/redact"
	"github.com/landfall-dev/landfall/internal/snapshot"
)

// The limits on input. Past one, reading stops with an error that names it.
const (
	// MaxBytes bounds all input together, after decompression.
	MaxBytes = 512 << 20
	// MaxFiles bounds the entries under a directory.
	MaxFiles = 100_000
	// MaxDepth bounds how deeply a document nests.
	MaxDepth = 200
	// MaxAliasBytes bounds what YAML aliases add, over all input.
	MaxAliasBytes = 16 << 20
)

// ErrLimit is wrapped by the error for input past a limit.
var ErrLimit = errors.New("past the limit")

// Stdin is the path that stands for standard input.
const Stdin = "-"

// Dump is what was read.
type Dump struct {
	// Values has the Secret and ConfigMap values that were stripped on reading.
	Values *redact.Values
	// Skipped says what could not be read. The rest is usable without it.
	Skipped []error
	// Saved is the question that a snapshot file was saved for, or nil.
	Saved *Question

	source  string
	objects map[snapshot.Query]entry
	newest  time.Time
	lists   []*listRun
	logs    map[snapshot.LogQuery][]string
	records *records

	bytesLeft, aliasBytesLeft int64
}

// Read reads files, directories and standard input. It fails if they hold no object at all.
func Read(stdin io.Reader, paths ...string) (*Dump, error) {
	d := &Dump{
		Values: &redact.Values{}, objects: map[snapshot.Query]entry{}, logs: map[snapshot.LogQuery][]string{},
		bytesLeft: MaxBytes, aliasBytesLeft: MaxAliasBytes,
	}
	names := make([]string, len(paths))
	for i, path := range paths {
		var err error
		if names[i] = path; path == Stdin {
			names[i] = "standard input"
			err = d.readStream(names[i], stdin)
		} else {
			err = d.readPath(path)
		}
		if err != nil {
			return nil, err
		}
	}
	d.source = strings.Join(names, ", ")
	switch {
	case len(d.objects) > 0:
		return d, nil
	case len(d.Skipped) > 0:
		return nil, d.Skipped[0]
	default:
		return nil, fmt.Errorf("found no Kubernetes objects in %s; save them with kubectl get -o yaml", d.source)
	}
}

func (d *Dump) readPath(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.IsDir() {
		return d.readFile(path)
	}
	entries := 0
	// The separator makes a link to a directory count as that directory.
	root := path + string(filepath.Separator)
	return filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if entries++; entries > MaxFiles {
			return fmt.Errorf("%s is %w of %d files", path, ErrLimit, MaxFiles)
		}
		hidden := name != root && entry != nil && strings.HasPrefix(entry.Name(), ".")
		if hidden && entry.IsDir() {
			return fs.SkipDir
		}
		if err == nil && !hidden && mayHoldObjects(name) {
			err = d.readFile(name)
		}
		if err != nil && !errors.Is(err, ErrLimit) {
			d.Skipped = append(d.Skipped, err)
			return nil
		}
		return err
	})
}

func mayHoldObjects(name string) bool {
	extension := strings.ToLower(filepath.Ext(strings.TrimSuffix(name, ".gz")))
	if !slices.Contains([]string{".yaml", ".yml", ".json"}, extension) && filepath.Base(name) != "logs.txt" {
		return false
	}
	// Opening a pipe would block. A broken link is tried, so that it is reported.
	info, err := os.Stat(name)
	return err != nil || info.Mode().IsRegular()
}

func (d *Dump) readFile(name string) error {
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.Size() > d.bytesLeft {
		return tooLarge(name)
	}
	return d.readStream(name, file)
}

func (d *Dump) readStream(name string, r io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(r, d.bytesLeft+1))
	if err == nil && int64(len(data)) <= d.bytesLeft && bytes.HasPrefix(data, []byte{0x1f, 0x8b}) {
		data, err = gunzip(data, d.bytesLeft+1)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s: %w", name, errCutOff)
	} else if err != nil {
		return fmt.Errorf("reading %s: %w", name, err)
	}
	if d.bytesLeft -= int64(len(data)); d.bytesLeft < 0 {
		return tooLarge(name)
	}
	text, err := toText(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return d.readText(name, text)
}

func gunzip(data []byte, limit int64) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, limit))
}

func tooLarge(name string) error {
	return fmt.Errorf("%s is %w of %d MiB of input; save one namespace at a time", name, ErrLimit, MaxBytes>>20)
}
