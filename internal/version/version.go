// Package version says which build of Landfall this is.
package version

import "runtime/debug"

// stamped is set by the linker in a release.
var stamped string

// String returns a release's version, or else what the Go toolchain recorded: a tag, or a commit's time and hash.
func String() string {
	if stamped != "" {
		return stamped
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
