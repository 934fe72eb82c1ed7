//go:build linux

// Package state keeps one directory on the host for each sandbox, and clears those of dead ones.
//
// A sandbox is alive while some process holds the lock on its directory. The kernel drops the
// lock however that process ends, so no crash can leave a dead sandbox looking alive.
package state

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/mountinfo"
	"golang.org/x/sys/unix"
)

const recordFile = "record.json"

// Record is what must be known to enter a sandbox.
type Record struct {
	// PID is the sandbox's first process, as the host numbers it.
	PID int `json:"pid,omitempty"`
	// PIDNamespace tells that process from a later one with the same number.
	PIDNamespace string `json:"pidNamespace,omitempty"`
	Ready        bool   `json:"ready,omitempty"`
}

// Dir is one sandbox's directory.
type Dir string

// Read returns the directory's record, which is empty until one is written.
func (d Dir) Read() (Record, error) {
	var record Record
	data, err := os.ReadFile(filepath.Join(string(d), recordFile))
	if errors.Is(err, fs.ErrNotExist) {
		return record, nil
	} else if err != nil {
		return record, err
	}
	if err := json.Unmarshal(data, &record); err != nil {
		return record, fmt.Errorf("reading %s/%s: %w", d, recordFile, err)
	}
	return record, nil
}

// Write replaces the record in one step.
func (d Dir) Write(record Record) error {
	data, err := json.Marshal(record)
	if err != nil {
		return err
	}
	path := filepath.Join(string(d), recordFile)
	if err := os.WriteFile(path+".new", data, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// Alive reports whether a process holds the directory.
func (d Dir) Alive() bool {
	held, err := lock(string(d), unix.LOCK_SH|unix.LOCK_NB)
	if err == nil {
		_ = held.Close()
	}
	return errors.Is(err, unix.EWOULDBLOCK)
}

// remove deletes a dead sandbox's directory.
func (d Dir) remove() error {
	// A sandbox's own mounts die with it and are never visible here. Any other is not ours to empty.
	mounts, err := mountinfo.GetMounts(mountinfo.PrefixFilter(string(d)))
	if err != nil {
		return err
	}
	if len(mounts) > 0 {
		return fmt.Errorf("not removing %s: something is mounted at %s", d, mounts[0].Mountpoint)
	}
	return os.RemoveAll(string(d))
}

func lock(path string, how int) (*os.File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := unix.Flock(int(file.Fd()), how); err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}
