//go:build linux

package state

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/sys/unix"
)

// suffix marks the directories that Sweep may delete, whatever else the store's folder holds.
const suffix = ".landfall-sandbox"

var validName = regexp.MustCompile(`^[a-zA-Z0-9][a-zA-Z0-9_-]{0,62}$`)

// Store is the folder that holds every sandbox's directory.
type Store string

// Open returns the store named by LANDFALL_SANDBOX_DIR, or the default one.
func Open() (Store, error) {
	path, err := filepath.Abs(cmp.Or(os.Getenv("LANDFALL_SANDBOX_DIR"), "/var/tmp/landfall-sandbox"))
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return "", err
	}
	// Root acts on what it reads here, so nobody else may be able to write it.
	var stat unix.Stat_t
	if err := unix.Lstat(path, &stat); err != nil {
		return "", err
	}
	if stat.Mode&unix.S_IFMT != unix.S_IFDIR || int(stat.Uid) != os.Geteuid() || stat.Mode&0o022 != 0 {
		return "", fmt.Errorf("%s must be a directory that only its owner, root, can write: "+
			"fix it, or name another in LANDFALL_SANDBOX_DIR", path)
	}
	path, err = filepath.EvalSymlinks(path)
	return Store(path), err
}

// Dir returns the directory of the named sandbox, which need not exist.
func (s Store) Dir(name string) (Dir, error) {
	if !validName.MatchString(name) {
		return "", fmt.Errorf("%q cannot name a sandbox: use up to 63 letters, digits, hyphens and underscores", name)
	}
	return Dir(filepath.Join(string(s), name+suffix)), nil
}

// Claim makes the directory. It stays alive until every copy of the returned file is closed.
func (s Store) Claim(dir Dir) (*os.File, error) {
	guard, err := lock(string(s), unix.LOCK_EX)
	if err != nil {
		return nil, err
	}
	defer guard.Close()
	if err := os.Mkdir(string(dir), 0o700); err != nil {
		return nil, err
	}
	return lock(string(dir), unix.LOCK_EX)
}

// Sweep removes everything that dead sandboxes left.
func (s Store) Sweep() error {
	guard, err := lock(string(s), unix.LOCK_EX)
	if err != nil {
		return err
	}
	defer guard.Close()
	entries, err := fs.ReadDir(os.DirFS(string(s)), ".")
	if err != nil {
		return err
	}
	var errs []error
	for _, entry := range entries {
		dir := Dir(filepath.Join(string(s), entry.Name()))
		if entry.IsDir() && strings.HasSuffix(entry.Name(), suffix) && !dir.Alive() {
			errs = append(errs, dir.remove())
		}
	}
	return errors.Join(errs...)
}
