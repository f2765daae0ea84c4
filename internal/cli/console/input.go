package console

import (
	"bytes"
	"errors"
	"io"
	"strings"

	"tournament-duel/internal/cli/lines"
)

// An input sorts what is typed in a match with a friend. Links, and the word that asks for one, are
// dealt with whenever the console waits. All else is read as answers, at the prompts.
type input struct {
	source io.Reader
	// Both are closed at the end of the source, and err is then why.
	answers, commands chan string
	err               error
	unread            bytes.Buffer
	started           bool
}

func newInput(source io.Reader) *input {
	const typedAhead = 4096
	return &input{source: source, answers: make(chan string, typedAhead), commands: make(chan string, typedAhead)}
}

func isLinkCommand(line string) bool { return strings.EqualFold(line, "link") }

// start begins to read the source. A console whose side the computer leads leaves it alone until it needs a link.
func (in *input) start() {
	if in.started {
		return
	}
	in.started = true
	go func(commands chan<- string) {
		defer close(in.answers)
		defer close(commands)
		for reader := lines.NewReader(in.source); ; {
			line, err := reader.Line()
			if err != nil {
				in.err = err
				return
			}
			if strings.Contains(line, "#") || isLinkCommand(line) {
				commands <- line
				line = "" // which keeps the numbers of the lines
			}
			in.answers <- line
		}
	}(in.commands)
}

// Read returns the answers.
func (in *input) Read(p []byte) (int, error) {
	in.start()
	if in.unread.Len() == 0 {
		line, open := <-in.answers
		switch {
		case !open && errors.Is(in.err, lines.ErrEnded):
			return 0, io.EOF
		case !open:
			return 0, in.err
		}
		in.unread.WriteString(line + "\n")
	}
	return in.unread.Read(p)
}
