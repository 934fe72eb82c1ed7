package limits

// Allows reports whether a pattern matches value, for an object in namespace.
func (p Patterns) Allows(value, namespace string) bool { return p.allow("", value, namespace) == nil }
