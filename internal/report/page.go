package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
)

const widest = 110

// Style is a way to set text off, where colour is on.
type Style string

// The styles.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Faint  Style = "2"
	Red    Style = "1;31"
	Green  Style = "32"
	Yellow Style = "33"
	Cyan   Style = "36"
)

// Span is a piece of a line.
type Span struct {
	Style Style
	Text  string
}

// Page writes lines to a terminal or a pipe. It is the only way out for text,
// and makes all of it safe.
type Page struct {
	Out io.Writer
	// Width is where prose wraps. It is zero in a pipe, where nothing wraps or is redrawn.
	Width  int
	Colour bool

	// transient is true while the last line is one that the next replaces.
	transient bool
	err       error
}

// NewPage returns a page that suits w.
func NewPage(w io.Writer) *Page {
	p := &Page{Out: w}
	if file, ok := w.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			p.Width, p.Colour = min(max(width, 40), widest), os.Getenv("NO_COLOR") == ""
		}
	}
	return p
}

// Err returns the first error in writing.
func (p *Page) Err() error { return p.err }

func (p *Page) write(text string) {
	if p.transient {
		text, p.transient = "\r\x1b[K"+text, false
	}
	if _, err := io.WriteString(p.Out, text); p.err == nil {
		p.err = err
	}
}

func (p *Page) paint(spans ...Span) string {
	var line strings.Builder
	for _, span := range spans {
		if text := Safe(span.Text); p.Colour && span.Style != Plain && text != "" {
			fmt.Fprintf(&line, "\x1b[%sm%s\x1b[0m", span.Style, text)
		} else {
			line.WriteString(text)
		}
	}
	return strings.TrimRight(line.String(), " ")
}

// Line writes one line, which is never wrapped.
func (p *Page) Line(spans ...Span) { p.write(p.paint(spans...) + "\n") }

// Heading starts a section.
func (p *Page) Heading(text string) {
	p.Line()
	p.Line(Span{Bold, text})
}

// Prose writes text after a lead, and wraps it under itself.
func (p *Page) Prose(lead Span, style Style, text string) { p.prose(lead, style, text, 0) }

// prose gives text at most the given number of lines, unless that is zero.
func (p *Page) prose(lead Span, style Style, text string, most int) {
	indent := width(Safe(lead.Text))
	lines := wrap(Safe(text), p.Width-indent)
	if most > 0 && len(lines) > most {
		lines = lines[:most]
		lines[most-1] = clip(lines[most-1]+" …", p.Width-indent)
	}
	for _, line := range lines {
		p.Line(lead, Span{style, line})
		lead = Span{Text: strings.Repeat(" ", indent)}
	}
}

// Command writes a command on a line of its own, so that it can be pasted.
func (p *Page) Command(indent, command string) { p.Line(Span{Text: indent}, Span{Cyan, command}) }

// Status shows a line until the next is written. A pipe does not get it.
func (p *Page) Status(text string) {
	if p.Width > 0 {
		p.write(p.paint(Span{Faint, clip(Safe(text), p.Width-1)}))
		p.transient = true
	}
}

// Clear removes the status line.
func (p *Page) Clear() { p.write("") }

// Document writes text that a program may read, such as YAML. It is left as it is unless it goes to a terminal.
func (p *Page) Document(text []byte) {
	if p.Width == 0 {
		p.write(string(text))
		return
	}
	for line := range strings.Lines(string(text)) {
		p.Line(Span{Text: strings.TrimSuffix(line, "\n")})
	}
}

func width(text string) int { return utf8.RuneCountInString(text) }

func pad(text string, to int) string { return text + strings.Repeat(" ", max(to-width(Safe(text)), 0)) }

func clip(text string, to int) string {
	if to <= 0 || width(text) <= to {
		return text
	}
	return string([]rune(text)[:to-1]) + "…"
}

// wrap breaks only between words, so that a name or an image can be copied whole.
func wrap(text string, to int) []string {
	if to <= 0 || width(text) <= to {
		return []string{text}
	}
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && width(lines[last])+1+width(word) <= to {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
