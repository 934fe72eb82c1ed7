package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/blang/semver/v4"
)

func checkFiles(files []string) error {
	var all []document
	for _, file := range files {
		documents, err := readAll[document](file)
		if err != nil {
			return err
		}
		all = append(all, documents...)
	}
	return check(all)
}

// check reports what would keep OLM from loading a catalog, or strand a cluster on an old version.
// It reads only the catalog, so it also judges one that was edited or made elsewhere.
func check(documents []document) error {
	var problems []error
	versions, channels, listed := map[string]semver.Version{}, map[[2]string]bool{}, map[string]bool{}
	for _, d := range documents {
		if d.Schema == bundleSchema {
			if _, twice := versions[d.Name]; twice {
				problems = append(problems, fmt.Errorf("the bundle %s is there twice", d.Name))
			}
			version, err := versionOf(d)
			versions[d.Name], problems = version, append(problems, err)
		}
	}
	for _, d := range documents {
		if d.Schema != channelSchema {
			continue
		}
		channels[[2]string{d.Package, d.Name}] = true
		for _, e := range d.Entries {
			listed[e.Name] = true
		}
		if err := checkChannel(d.Entries, versions); err != nil {
			problems = append(problems, fmt.Errorf("channel %s of %s: %w", d.Name, d.Package, err))
		}
	}
	for _, d := range documents {
		switch {
		case d.Schema == packageSchema && !channels[[2]string{d.Name, d.DefaultChannel}]:
			problems = append(problems, fmt.Errorf("the default channel of %s, %q, does not exist", d.Name, d.DefaultChannel))
		case d.Schema == bundleSchema && !listed[d.Name]:
			problems = append(problems, fmt.Errorf("the bundle %s is in no channel", d.Name))
		}
	}
	if len(channels) == 0 {
		problems = append(problems, errors.New("the catalog has no channel"))
	}
	return errors.Join(problems...)
}

func versionOf(bundle document) (semver.Version, error) {
	for _, p := range bundle.Properties {
		var named packageVersion
		if p.Type == packageProperty && json.Unmarshal(p.Value, &named) == nil {
			if version, err := semver.Parse(named.Version); err == nil {
				return version, nil
			}
		}
	}
	return semver.Version{}, fmt.Errorf("the bundle %s has no valid version in a property %s", bundle.Name, packageProperty)
}

// checkChannel holds a channel to the stricter rule of OLM v0, which follows replaces back from the head
// and honours only the edges of the entries on that chain.
func checkChannel(entries []entry, versions map[string]semver.Version) error {
	byName := map[string]entry{}
	for _, e := range entries {
		if _, known := versions[e.Name]; !known {
			return fmt.Errorf("%s has no bundle", e.Name)
		}
		if _, err := semver.ParseRange(e.SkipRange); err != nil && e.SkipRange != "" {
			return fmt.Errorf("the skipRange of %s is invalid: %w", e.Name, err)
		}
		byName[e.Name] = e
	}
	heads := maps.Clone(byName)
	for _, e := range entries {
		for _, source := range append([]string{e.Replaces}, e.Skips...) {
			if version, known := versions[source]; known && version.GTE(versions[e.Name]) {
				return fmt.Errorf("going from %s to %s is no upgrade", source, e.Name)
			}
			delete(heads, source)
		}
	}
	names := slices.Sorted(maps.Keys(heads))
	if len(names) != 1 {
		return fmt.Errorf("it needs one head, which replaces or skips the others, and has %q; a withdrawn release needs a successor", names)
	}
	// Every edge leads to a higher version, so the chain ends.
	stranded := maps.Clone(byName)
	for e, ok := byName[names[0]]; ok; e, ok = byName[e.Replaces] {
		delete(stranded, e.Name)
		for _, name := range e.Skips {
			delete(stranded, name)
		}
	}
	if len(stranded) > 0 {
		return fmt.Errorf("there is no path to the head %s from %q", names[0], slices.Sorted(maps.Keys(stranded)))
	}
	return nil
}
