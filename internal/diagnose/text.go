package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/landfall-dev/landfall/internal/prose"
)

// Limits on text taken from the cluster, in bytes.
const (
	maxQuote    = 300
	maxEvidence = 600
	maxListed   = 5
)

// sentence puts text on one line and ends it with a full stop.
func sentence(text string) string {
	text = strings.TrimRight(strings.Join(strings.Fields(text), " "), ".:; ")
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

// quote fits the cluster's own words into a message.
func quote(text string) string {
	return strings.TrimRight(prose.Clip(strings.Join(strings.Fields(text), " "), maxQuote), ". ")
}

// explained appends the cluster's words to a clause, if it gave any.
func explained(clause, words string) string {
	if words = quote(words); words == "" {
		return clause
	}
	return clause + ": " + words
}

// listed joins a few items, and counts the rest.
func listed(items []string) string { return cmp.Or(prose.Listed(items, maxListed), "none") }

func containsAny(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// capture returns the first group of the pattern's first match, or "".
func capture(pattern *regexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// nearest returns the candidate that want is most likely a slip for, or "".
func nearest(want string, candidates []string) string {
	best, bestDistance := "", 0
	for _, candidate := range candidates {
		d, near := slip(want, candidate)
		if near && (best == "" || d < bestDistance || d == bestDistance && candidate < best) {
			best, bestDistance = candidate, d
		}
	}
	return best
}

var separators = strings.NewReplacer("_", "-", ".", "-")

// slip reports whether two different names are a typing mistake apart, and how far.
func slip(a, b string) (distance int, near bool) {
	allowed := min(2, (min(len(a), len(b))+2)/4)
	if a == b || max(len(a)-len(b), len(b)-len(a)) > allowed {
		return 0, false
	}
	distance = editDistance(separators.Replace(strings.ToLower(a)), separators.Replace(strings.ToLower(b)))
	return distance, distance <= allowed
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	twoBack, oneBack, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		twoBack, oneBack, row = oneBack, row, twoBack
		row[0] = i + 1
		for j := range len(b) {
			change := oneBack[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, oneBack[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], twoBack[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// perhaps words a near miss as the end of a sentence, if there is one.
func perhaps(near string) string {
	if near == "" {
		return ""
	}
	return fmt.Sprintf("; the nearest is %q", near)
}
