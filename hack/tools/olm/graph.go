package main

import (
	"fmt"
	"slices"
)

func byVersion(releases []release) []release {
	return slices.SortedFunc(slices.Values(releases), func(a, b release) int { return a.Version.Compare(b.Version) })
}

// graph returns the channels of one package that have a release, the most stable first.
// In each, a good release replaces the last good one, and skips the withdrawn ones since.
func graph(releases []release) (channels []document) {
	releases = byVersion(releases)
	for _, name := range channelNames {
		channel := document{Schema: channelSchema, Name: name, Package: releases[0].Bundle.Package}
		var next entry
		for i, r := range releases {
			switch {
			case !slices.Contains(r.Channels, name):
			case r.Withdrawn:
				channel.Entries = append(channel.Entries, entry{Name: r.Bundle.Name})
				next.Skips = append(next.Skips, r.Bundle.Name)
			default:
				next.Name, next.SkipRange = r.Bundle.Name, skipRange(releases[:i], r)
				channel.Entries = append(channel.Entries, next)
				next = entry{Replaces: r.Bundle.Name}
			}
		}
		if len(channel.Entries) > 0 {
			channels = append(channels, channel)
		}
	}
	return channels
}

// skipRange allows one step from any earlier release, in any channel, of this minor version or the one before it.
func skipRange(earlier []release, r release) string {
	if len(earlier) == 0 {
		return ""
	}
	minor := func(r release) [2]uint64 { return [2]uint64{r.Version.Major, r.Version.Minor} }
	from := max(0, slices.IndexFunc(append(slices.Clip(earlier), r), func(e release) bool { return minor(e) == minor(r) })-1)
	oldest := slices.IndexFunc(earlier, func(e release) bool { return minor(e) == minor(earlier[from]) })
	return fmt.Sprintf(">=%s <%s", earlier[oldest].Version, r.Version)
}
