package dump

import (
	"bytes"
	"errors"
	"regexp"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

var (
	byteOrderMark = []byte("\uFEFF")
	colourCode    = regexp.MustCompile("\x1b\\[[0-9;?]*[A-Za-z]")
	// brokenIndent matches the spaces that copying from a web page leaves: in the indentation, and after a key.
	brokenIndent = regexp.MustCompile("(?m)^[ \u00a0-]*(?:[\\w./-]+:\u00a0|\u00a0[ \u00a0]*)")
)

// toText undoes what shells, editors and pasting do to a file.
func toText(data []byte) ([]byte, error) {
	if isArchive(data) {
		return nil, errors.New("this is an archive; unpack it, and name the directory")
	}
	if e := encodingOf(data); e != nil {
		var err error
		if data, err = e.NewDecoder().Bytes(data); err != nil {
			return nil, err
		}
	}
	// Files that were joined have a mark in the middle too.
	data = replace(data, string(byteOrderMark), "")
	data = replace(replace(replace(data, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n")
	data = bytes.TrimRight(data, "\x00\x1a")
	if bytes.IndexByte(data, 0x1b) >= 0 {
		data = colourCode.ReplaceAll(data, nil)
	}
	if bytes.Contains(data, []byte("\u00a0")) {
		data = brokenIndent.ReplaceAllFunc(data, func(indent []byte) []byte { return replace(indent, "\u00a0", " ") })
	}
	return data, nil
}

func isArchive(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || len(data) > 262 && string(data[257:262]) == "ustar" && data[99] == 0
}

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe, 0, 0}), bytes.HasPrefix(data, []byte{0, 0, 0xfe, 0xff}):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 3 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case len(data) > 3 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return nil
	case bytes.Contains(data, []byte(logStart)):
		// Stray bytes in a pod's log say nothing about the rest of a dump.
		return unicode.UTF8
	default:
		return charmap.Windows1252
	}
}

// replace copies data only if it has to, since data may be large.
func replace(data []byte, old, with string) []byte {
	if !bytes.Contains(data, []byte(old)) {
		return data
	}
	return bytes.ReplaceAll(data, []byte(old), []byte(with))
}
