package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	recordDir     = "api/contract"
	withdrawnFile = recordDir + "/withdrawn.txt"
	header        = "# Each line is a promise: see docs/compatibility.md. `make contract` adds lines, and never removes one.\n"
)

func (s surface) file() string { return path.Join(recordDir, s.name+".txt") }

// comparison is how the code stands to one surface's record.
type comparison struct {
	surface
	current sets.Set[string]
	// broken are promised and no longer true, and unrecorded are true and not in the file.
	broken, unrecorded sets.Set[string]
}

func compare(root string, s surface) (comparison, error) {
	facts, err := s.facts(root)
	if err != nil {
		return comparison{}, fmt.Errorf("reading what is public for %s: %w", s.file(), err)
	}
	recorded, err := readLines(root, s.file())
	withdrawn, unread := readLines(root, withdrawnFile)
	released, unknown := releasedLines(root, s.file())
	if err := errors.Join(err, unread, unknown); err != nil {
		return comparison{}, err
	}
	current := sets.New(facts...)
	return comparison{
		surface: s, current: current,
		broken:     recorded.Union(released).Difference(current).Difference(withdrawn),
		unrecorded: current.Difference(recorded),
	}, nil
}

func (c comparison) breakage() error {
	if len(c.broken) == 0 {
		return nil
	}
	text := fmt.Sprintf("This change breaks users. %s promises:\n%s", c.file(), indented(c.broken))
	if len(c.unrecorded) > 0 {
		text += "and the code has instead, or besides:\n" + indented(c.unrecorded)
	}
	return errors.New(text + "Keep the old beside the new. Regenerating does not help: see docs/compatibility.md")
}

func (c comparison) staleness() error {
	if len(c.unrecorded) == 0 || len(c.broken) > 0 {
		return nil
	}
	return fmt.Errorf("these are new, and will be frozen. If that is meant, run `make contract` to add them to %s:\n%s", c.file(), indented(c.unrecorded))
}

// check fails on a break, and on an addition that is not recorded.
func check(root string, all []surface) error {
	var problems []error
	for _, s := range all {
		c, err := compare(root, s)
		problems = append(problems, err, c.breakage(), c.staleness())
	}
	return errors.Join(problems...)
}

// update rewrites each record that the code has not broken.
func update(root string, all []surface) error {
	var problems []error
	for _, s := range all {
		c, err := compare(root, s)
		if err = errors.Join(err, c.breakage()); err == nil {
			err = os.WriteFile(filepath.Join(root, s.file()), []byte(header+strings.Join(sets.List(c.current), "\n")+"\n"), 0o644)
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

func indented(lines sets.Set[string]) string {
	return "    " + strings.Join(sets.List(lines), "\n    ") + "\n"
}

// readLines takes a missing file for an empty one.
func readLines(root, file string) (sets.Set[string], error) {
	text, err := os.ReadFile(filepath.Join(root, file))
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return linesOf(string(text)), err
}

func linesOf(text string) sets.Set[string] {
	lines := sets.New[string]()
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines.Insert(line)
		}
	}
	return lines
}

// releasedLines returns a record as it was first committed, and at the latest release.
// So deleting a line, or the whole file, takes no promise back. A copy without git has only the file to go by.
func releasedLines(root, file string) (sets.Set[string], error) {
	lines := sets.New[string]()
	if _, err := os.Stat(filepath.Join(root, ".git")); errors.Is(err, fs.ErrNotExist) {
		return lines, nil
	}
	revisions, err := git(root, "log", "--no-renames", "--diff-filter=A", "--format=%H", "--", file)
	if err != nil {
		return nil, err
	}
	// This fails while there is no release.
	if tag, err := git(root, "describe", "--tags", "--abbrev=0", "--match=v[0-9]*"); err == nil {
		last, err := git(root, "log", "--no-renames", "--diff-filter=AM", "--max-count=1", "--format=%H", strings.TrimSpace(tag), "--", file)
		if err != nil {
			return nil, err
		}
		revisions += last
	}
	for revision := range strings.FieldsSeq(revisions) {
		text, err := git(root, "show", revision+":"+file)
		if err != nil {
			return nil, err
		}
		lines = lines.Union(linesOf(text))
	}
	return lines, nil
}

func git(root string, args ...string) (string, error) {
	var complaint strings.Builder
	command := exec.CommandContext(context.Background(), "git", args...)
	command.Dir, command.Stderr = root, &complaint
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("git %s: %w: %s", strings.Join(args, " "), err, &complaint)
	}
	return string(out), nil
}
