package console

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/record"
)

// Replay prints the protocol of a record, as if two people had typed its
// answers. If the match is unfinished it says so on notes.
func Replay(r *record.Record, out, notes io.Writer) error {
	var answers strings.Builder
	answer := func(words ...any) { fmt.Fprintln(&answers, words...) }
	for _, pick := range r.Picks {
		answer(pick + 1)
	}
	for _, team := range r.Built {
		for slot := 0; team.Built() && slot < len(team); slot++ {
			answer(team[slot].HP, team[slot].Attack, team[slot].Defense, team[slot].Speed)
		}
	}
	_, err := r.Replay(func(step *record.Step) { answer(spell(step.Choice)) })
	if err != nil {
		return err
	}
	err = run(Setup{Rules: r.Rules}, record.Record{Rules: r.Rules, Pool: r.Pool}, strings.NewReader(answers.String()), out, io.Discard)
	if errors.Is(err, lines.ErrEnded) {
		_, err = fmt.Fprintln(notes, "The record is sound, and ends before the match does.")
	}
	return err
}
