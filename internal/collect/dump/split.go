package dump

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"

	"github.com/landfall-dev/landfall/internal/snapshot"
)

const (
	logStart = "==== START logs for container "
	logLines = 20
)

var (
	errCutOff   = errors.New("the file is cut off; save it again")
	errTable    = errors.New("this is a table from kubectl get, which leaves out what a verdict needs; save it again with -o yaml")
	errDescribe = errors.New("this is the output of kubectl describe; save kubectl get -o yaml instead")

	logHeader   = regexp.MustCompile(`^` + logStart + `(\S+) of pod ([^/\s]+)/(\S+) ====$`)
	yamlKey     = regexp.MustCompile(`^(["']?[A-Za-z_<][\w./<-]*["']?)[ \t]*:(\s|$)`)
	chatter     = regexp.MustCompile(`^(Warning|WARNING|[Ee]rror|NOTES|NAME|LAST DEPLOYED|NAMESPACE|STATUS|REVISION|HOOKS|MANIFEST):`)
	tableHeader = regexp.MustCompile(`^(NAMESPACE\s+)?(NAME|LAST SEEN)\s+[A-Z]{3}`)
	describing  = regexp.MustCompile(`^Name: {2,}\S`)
	jsonStart   = regexp.MustCompile(`^\s*(\{|\[\s*[{\]])`)
)

// document is one JSON value or YAML document of a file.
type document struct {
	line int
	text []byte
	json bool
	// last is true if nothing follows it, so that the file may have been cut off in it.
	last bool
	err  error
}

// splitter finds the documents among whatever else a file holds: prompts,
// warnings, code fences and the logs that kubectl cluster-info dump mixes in.
type splitter struct {
	rest      []byte
	line      int
	documents []document
	logs      map[snapshot.LogQuery][]string
}

func split(text []byte, logs map[snapshot.LogQuery][]string) []document {
	s := &splitter{rest: text, line: 1, logs: logs}
	for len(s.rest) > 0 {
		line := s.peek()
		trimmed := bytes.TrimSpace(line)
		switch {
		case bytes.HasPrefix(line, []byte(logStart)):
			s.log()
		case len(trimmed) == 0, trimmed[0] == '#':
			s.skipLine()
		case bytes.HasPrefix(line, []byte("--- ")):
			s.take(len("--- "))
		case (trimmed[0] == '{' || trimmed[0] == '[') && jsonStart.Match(s.rest):
			s.jsonValue()
		case tableHeader.Match(trimmed):
			s.refuse(errTable, func(line []byte) bool { return bytes.Contains(line, []byte("  ")) })
		case describing.Match(trimmed):
			s.refuse(errDescribe, func(line []byte) bool { return !bytes.HasPrefix(line, []byte("apiVersion:")) && !isSeparator(line) })
		case isYAML(trimmed):
			s.yamlDocument()
		default:
			s.skipLine()
		}
	}
	return s.documents
}

func (s *splitter) peek() []byte {
	line, _, _ := bytes.Cut(s.rest, []byte("\n"))
	return line
}

func (s *splitter) take(n int) []byte {
	taken := s.rest[:min(n, len(s.rest))]
	s.rest = s.rest[len(taken):]
	s.line += bytes.Count(taken, []byte("\n"))
	return taken
}

func (s *splitter) skipLine() { s.take(len(s.peek()) + 1) }

func (s *splitter) emit(n int, d document) {
	d.line = s.line
	d.text = s.take(n)
	d.last = len(bytes.TrimSpace(s.rest)) == 0
	s.documents = append(s.documents, d)
}

func (s *splitter) refuse(err error, continues func(line []byte) bool) {
	s.documents = append(s.documents, document{line: s.line, err: err})
	for s.skipLine(); len(s.rest) > 0 && continues(s.peek()); {
		s.skipLine()
	}
}

func isYAML(line []byte) bool {
	return bytes.HasPrefix(line, []byte("- ")) || string(line) == "-" || yamlKey.Match(line) && !chatter.Match(line)
}

func isSeparator(line []byte) bool {
	return bytes.HasPrefix(line, []byte("---")) || string(bytes.TrimSpace(line)) == "..."
}

func (s *splitter) jsonValue() {
	decoder := json.NewDecoder(bytes.NewReader(s.rest))
	switch err := decoder.Decode(&json.RawMessage{}); {
	case err == nil:
		s.emit(int(decoder.InputOffset()), document{json: true})
	case errors.Is(err, io.ErrUnexpectedEOF):
		s.emit(len(s.rest), document{err: errCutOff})
	default:
		// It may be YAML in flow style, as kubectl get -o kyaml writes, or JSON with a trailing comma.
		s.emit(flowLength(s.rest), document{})
	}
}

// flowLength returns where a document in braces ends: at the first line that closes it or starts another.
func flowLength(text []byte) int {
	length := 0
	for line := range bytes.Lines(text) {
		if length > 0 && (isSeparator(line) || line[0] == '{' && text[0] == '{') {
			break
		}
		if length += len(line); line[0] == '}' || line[0] == ']' {
			break
		}
	}
	return length
}

// yamlDocument takes lines up to a separator, a line that is no YAML, or a
// second apiVersion or kind, which is what appending to a file leaves.
func (s *splitter) yamlDocument() {
	indent := indentOf(s.rest)
	seen := map[string]bool{}
	length := 0
	for line := range bytes.Lines(s.rest) {
		content := bytes.TrimSpace(line)
		if depth := indentOf(line); len(content) > 0 && content[0] != '#' && depth <= indent {
			key, _, _ := bytes.Cut(content, []byte(":"))
			closes := content[0] == '}' || content[0] == ']' && len(content) == 1
			if length > 0 && (depth < indent || !isYAML(content) && !closes || seen[string(key)]) {
				break
			}
			seen[string(key)] = string(key) == "apiVersion" || string(key) == "kind"
		}
		length += len(line)
	}
	s.emit(length, document{})
	if d := &s.documents[len(s.documents)-1]; !d.last && bytes.IndexByte(s.rest, '\n') < 0 && isWord(s.rest) {
		d.err = errCutOff
	}
}

func isWord(text []byte) bool {
	return !bytes.ContainsFunc(text, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') })
}

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " \t")) }

// log takes one container's log out of a cluster-info dump, and keeps its end.
func (s *splitter) log() {
	header := s.peek()
	s.skipLine()
	match := logHeader.FindSubmatch(header)
	if match == nil {
		return
	}
	footer := bytes.Replace(header, []byte("START"), []byte("END"), 1)
	body, _, _ := bytes.Cut(s.rest, footer)
	s.take(len(body) + len(footer))
	if bytes.HasPrefix(body, []byte("Request log error: ")) || bytes.HasPrefix(body, []byte("Create log request error: ")) {
		return
	}
	s.logs[snapshot.LogQuery{Container: string(match[1]), Namespace: string(match[2]), Pod: string(match[3])}] = lastLines(body)
}

func lastLines(body []byte) []string {
	var lines []string
	for body = bytes.TrimRight(body, "\n"); len(body) > 0 && len(lines) < logLines; {
		start := bytes.LastIndexByte(body, '\n')
		lines = append([]string{string(body[start+1:])}, lines...)
		body = body[:max(start, 0)]
	}
	return lines
}
