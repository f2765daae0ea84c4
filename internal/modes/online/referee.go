package online

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// A Step is where one side stands in the next decision.
type Step int

const (
	// Idle has no part in it.
	Idle Step = iota
	// MustMove owes an open move.
	MustMove
	// MustSeal owes a secret move.
	MustSeal
	// Sealed is bound to its secret move, and waits for the rival to be.
	Sealed
	// MustOpen is bound to its secret move and so is the rival, so its device shows the move as soon as it knows.
	MustOpen
	// Shown has shown its secret move, and waits to see the rival's.
	Shown
)

// Decides reports whether the step needs a person's decision.
func (s Step) Decides() bool { return s == MustMove || s == MustSeal }

// A Ruling is one match of a series, as far as the letters take it.
type Ruling struct {
	Number int
	Record record.Record
	// Here is the side that is led at this table.
	Here  duel.Side
	Steps [2]Step
	// Over is set once there is a Winner, by the rules or because the other side has Resigned.
	Over     bool
	Winner   duel.Side
	Resigned [2]bool
	// Rematch holds the sides that have asked for one.
	Rematch [2]bool
	// Fault is the breach of the rules that has stopped the match, if any.
	Fault *Fault

	// gap is set if one side has answered moves of the other's that this table lacks.
	gap bool
}

// A Fault is a move that cannot be played.
type Fault struct {
	Side duel.Side
	// Cause reads on from the name of the side's leader.
	Cause string
}

// A cursor is the moves that one side has yet to play in a replay.
type cursor struct {
	moves string
	// at is the place of the first in the player's whole list.
	at int
	// last is the player's last page.
	last letter
}

// peek returns the next move, or nothing if the side has made none or has resigned.
func (c *cursor) peek() move {
	if m := firstMove(c.moves); m != resign {
		return m
	}
	return ""
}

func (c *cursor) next() move {
	m := c.peek()
	c.moves = c.moves[len(m):]
	c.at += len(m)
	return m
}

// secretStep returns the side's step in a secret decision, whatever the rival has done.
func (c *cursor) secretStep() Step {
	switch {
	case c.peek() != "":
		return Shown
	case c.last.Sealed.made() && c.last.Sealed.At == c.at:
		return Sealed
	}
	return MustSeal
}

// A referee replays one match from both sides' moves, and checks each against the rules.
type referee struct {
	Ruling
	cursors [2]cursor
	legal   []duel.Choice
}

// run plays until the match ends, a move is missing, or one is at fault.
func (r *referee) run() {
	if r.formTeams() {
		r.fight()
	}
	if r.Over || r.Fault != nil {
		return
	}
	if side, ok := r.resigner(); ok {
		r.Resigned[side] = true
		r.Over = true
		r.Winner = side.Rival()
		r.Steps = [2]Step{}
		r.gap = false
	}
}

// resigner returns the side that has given up. Of two resignations that have crossed, the one made in turn counts.
func (r *referee) resigner() (duel.Side, bool) {
	first := duel.Team1
	if !r.Steps[duel.Team1].Decides() {
		first = duel.Team2
	}
	for _, side := range []duel.Side{first, first.Rival()} {
		if strings.Contains(r.cursors[side].moves, resign) {
			return side, true
		}
	}
	// Only a player who has seen the end asks for a rematch.
	r.gap = r.gap || r.Rematch != [2]bool{}
	return 0, false
}

func (r *referee) blame(side duel.Side, cause string) (ok bool) {
	r.Fault = &Fault{side, cause}
	return false
}

func (r *referee) formTeams() (ok bool) {
	if _, ready := r.Record.Teams(); ready {
		return true
	}
	if r.Record.Drafted() {
		return r.draftTeams()
	}
	return r.buildTeams()
}

func (r *referee) draftTeams() (ok bool) {
	draft, _ := r.Record.Draft() // it has no picks yet
	for side, open := draft.Next(); open; side, open = draft.Next() {
		if !r.hasMove(side) {
			return false
		}
		index := indexOf(r.cursors[side].next())
		if draft.Pick(index) != nil {
			return r.blame(side, "has picked a fighter who is not to be had")
		}
		r.Record.Picks = append(r.Record.Picks, uint8(index))
	}
	return true
}

func (r *referee) buildTeams() (ok bool) {
	if !r.bothShown() {
		return false
	}
	var teams [2]roster.Team
	for side := range duel.Side(2) {
		if teams[side], ok = teamOf(r.cursors[side].next()); !ok {
			return r.blame(side, "has sent a team that cannot be fielded")
		}
	}
	r.Record.Built = teams
	return true
}

func (r *referee) fight() {
	m, err := r.Record.Replay(nil)
	if err != nil {
		r.blame(r.Here.Rival(), "has sent a team that cannot be fielded")
		return
	}
	for m.Next().Phase != duel.Over {
		if !r.playNext(&m) {
			return
		}
	}
	r.Winner, r.Over = m.Winner()
}

// playNext plays one open choice, or both sides' secret orders.
func (r *referee) playNext(m *duel.Match) (ok bool) {
	if !play.OrdersInSecret(m) {
		return r.choose(m)
	}
	if !r.bothShown() {
		return false
	}
	before := r.Record.Choices
	for range duel.Side(2) {
		if !r.choose(m) {
			r.Record.Choices = before
			return false
		}
	}
	return true
}

func (r *referee) choose(m *duel.Match) (ok bool) {
	side := m.Next().Side
	r.legal = m.AppendChoices(r.legal[:0])
	index := 0
	if len(r.legal) > 1 {
		if !r.hasMove(side) {
			return false
		}
		index = indexOf(r.cursors[side].next())
	}
	if index >= len(r.legal) || m.Advance(r.legal[index]) != nil {
		return r.blame(side, fmt.Sprintf("has made a move in round %d that the rules do not allow", m.Round()))
	}
	r.Record.Choices = append(r.Record.Choices, uint8(index))
	return true
}

// hasMove reports whether a side has made its next open move, and otherwise notes that it must.
func (r *referee) hasMove(side duel.Side) bool {
	if r.cursors[side].peek() != "" {
		return true
	}
	r.Steps[side] = MustMove
	r.gap = r.cursors[side.Rival()].peek() != ""
	return false
}

// bothShown reports whether both sides have shown their secret moves, and otherwise notes where each stands.
func (r *referee) bothShown() bool {
	steps := [2]Step{r.cursors[duel.Team1].secretStep(), r.cursors[duel.Team2].secretStep()}
	if steps[r.Here.Rival()] == Shown && !r.keptCommitment() {
		return false
	}
	if steps == [2]Step{Shown, Shown} {
		return true
	}
	r.Steps = steps
	for side := range duel.Side(2) {
		rival := steps[side.Rival()]
		switch {
		case steps[side] == Sealed && rival != MustSeal:
			r.Steps[side] = MustOpen
		case steps[side] == MustSeal && rival == Shown: // nobody shows a move to a rival who is not bound
			r.gap = true
		}
	}
	return false
}

// keptCommitment reports whether the rival's next move is the one that was trusted, if any was.
func (r *referee) keptCommitment() bool {
	rival := &r.cursors[r.Here.Rival()]
	trusted, opened := r.cursors[r.Here].last.Trusted, rival.last.Opened
	switch {
	case !trusted.made() || trusted.At != rival.at:
		return true
	case opened.At > trusted.At: // another device of this player's has seen the proof, and played on
		r.gap = true
		return false
	case opened.At == trusted.At && opened.Hash == trusted.Hash && opened.Move == rival.peek():
		return true
	}
	return r.blame(r.Here.Rival(), "has revealed a move that is not the one they had sealed")
}
