package console

import (
	"fmt"
	"strings"
)

// A question is one answer wanted from input.
type question struct {
	// prompt, which may be empty, is said once. rejection is said after each line that accept refuses.
	prompt, rejection string
	accept            func(words []string) error
	// hint is nil if there is none to give.
	hint func() string
}

// ask reads lines until the question accepts one.
func (g *game) ask(q question) error {
	if q.prompt != "" {
		g.say("%s", q.prompt)
	}
	for {
		if err := g.out.Flush(); err != nil {
			return err
		}
		words, err := g.in.Words()
		if err != nil {
			return err
		}
		if g.adviser != nil && q.hint != nil && wantsHint(words) {
			g.note("Hint: %s", q.hint())
			continue
		}
		if g.wantsToResign(words) {
			return g.resign()
		}
		cause := q.accept(words)
		if cause == nil {
			return nil
		}
		g.note("line %d: %v", g.in.Number(), cause)
		g.say("%s", q.rejection)
	}
}

func wantsHint(words []string) bool {
	return len(words) == 1 && (words[0] == "?" || strings.EqualFold(words[0], "hint"))
}

// say prints one line of the protocol. The writer keeps any error for Flush.
func (g *game) say(format string, args ...any) { _, _ = fmt.Fprintf(g.out, format+"\n", args...) }

// note prints a line for people, after all that has been said. A closed stderr must not end the match.
func (g *game) note(format string, args ...any) {
	_ = g.out.Flush()
	_, _ = fmt.Fprintf(g.notes, format+"\n", args...)
}
