package diagnose

import "github.com/landfall-dev/landfall/internal/snapshot"

// Judge returns the verdict on o, from what v shows.
func Judge(_ *snapshot.View, o snapshot.Object, _ Options) Verdict {
	return Verdict{Object: snapshot.RefOf(o), State: Unknown, Reason: "KindNotSupported", Message: "No rule covers this kind."}
}
