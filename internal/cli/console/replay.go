package console

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/cli/lines"
	"tournament-duel/internal/match/record"
)

// Replay prints the protocol of a record, as if two people had typed its
// answers. If the match is unfinished it says so on notes.
func Replay(r *record.Record, out, notes io.Writer) error {
	var answers strings.Builder
	answer := func(words ...any) { fmt.Fprintln(&answers, words...) }
	for _, pick := range r.Picks {
		answer(pick + 1)
	}
	blank := r.Terms()
	if r.Scenario != nil || r.Dealt() { // its teams cannot be typed
		blank.Built = r.Built
	} else {
		for _, f := range slices.Concat(r.Built[duel.Team1].Recruits(), r.Built[duel.Team2].Recruits()) {
			if r.Rules.HasPowers() {
				answers.WriteString(string(f.Name) + " ")
			}
			answer(f.HP, f.Attack, f.Defense, f.Speed)
		}
	}
	_, err := r.Replay(func(step *record.Step) { answer(spell(step.Choice)) })
	if err != nil {
		return err
	}
	err = run(Setup{Rules: r.Rules}, blank, strings.NewReader(answers.String()), out, io.Discard)
	if errors.Is(err, lines.ErrEnded) {
		_, err = fmt.Fprintln(notes, "The record is sound, and ends before the match does.")
	}
	return err
}
