package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"
)

// span is a flag for a length of time, which cannot be negative.
type span time.Duration

func (s *span) duration() time.Duration { return time.Duration(*s) }
func (s *span) String() string          { return s.duration().String() }
func (*span) Type() string              { return "duration" }

func (s *span) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("give a length of time with its unit, such as 90s or 5m")
	}
	*s = span(d)
	return nil
}

// format is the -o flag.
type format string

const (
	asText format = "text"
	asJSON format = "json"
)

func (f *format) String() string { return string(*f) }
func (*format) Type() string     { return "format" }

func (f *format) Set(text string) error {
	if *f = format(text); *f != asText && *f != asJSON {
		return errors.New("use text or json")
	}
	return nil
}

func (f *format) addFlag(cmd *cobra.Command) {
	*f = asText
	cmd.Flags().VarP(f, "output", "o", "text or json")
	// Registering fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc("output", cobra.FixedCompletions([]string{string(asText), string(asJSON)}, cobra.ShellCompDirectiveNoFileComp))
}
