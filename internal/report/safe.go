// Package report writes verdicts for a terminal, a pipe or a program. Whatever
// came from a cluster or a file passes through [Safe] on the way.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
)

// colourCode matches the colours that programs put in their logs, which are noise once escaped.
var colourCode = regexp.MustCompile("\x1b\\[[0-9;]*m")

// dangerous reports whether a terminal would act on r, or let it reorder or hide other text.
func dangerous(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp)
}

// Safe returns text as one line that a terminal shows and does not act on.
func Safe(text string) string {
	var out strings.Builder
	for _, r := range colourCode.ReplaceAllString(text, "") {
		switch {
		case r == '\n', r == '\t':
			out.WriteByte(' ')
		case !dangerous(r):
			out.WriteRune(r)
		case r < 0x100:
			fmt.Fprintf(&out, `\x%02x`, r)
		default:
			fmt.Fprintf(&out, `\u%04x`, r)
		}
	}
	return out.String()
}

// JSON writes value as indented JSON, with every character escaped that [Safe] would not let through.
func JSON(w io.Writer, value any) error {
	var plain bytes.Buffer
	encoder := json.NewEncoder(&plain)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return fmt.Errorf("encoding the result: %w", err)
	}
	var out bytes.Buffer
	for _, r := range plain.String() {
		if r == '\n' || r >= ' ' && r <= '~' || !dangerous(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	_, err := out.WriteTo(w)
	return err
}
