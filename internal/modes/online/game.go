package online

import (
	"encoding/binary"
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// A Viewing is what this device alone knows of the current match: how much of it the player has
// watched, and what they have prepared. Nothing in it is sent.
type Viewing struct {
	Match int `json:"match,omitzero"`
	// Shown counts the events that have been shown.
	Shown       int                          `json:"shown,omitzero"`
	EndingShown bool                         `json:"endingShown,omitzero"`
	Plans       [2 * duel.TeamSize]play.Plan `json:"plans,omitzero"`
	Sketch      roster.Team                  `json:"sketch,omitzero"`
	Delegation  play.Delegation              `json:"delegated,omitzero"`
	TipsGiven   int                          `json:"tips,omitzero"`
	// Arranged is an order that has yet to be given, after so many Choices.
	Arranged []duel.FighterID `json:"arranged,omitzero"`
	Choices  int              `json:"choices,omitzero"`
}

func (v *Viewing) validate(terms record.Record) error {
	if v == nil {
		return nil
	}
	if min(v.Match, v.Shown, v.TipsGiven) < 0 {
		return errors.New("its place in the match is garbled")
	}
	return play.Game{Record: terms, Plans: v.Plans, Sketch: v.Sketch}.Validate()
}

// after reports whether the player has watched further than in another viewing. Nil has not begun.
func (v *Viewing) after(other *Viewing) bool {
	switch {
	case v == nil || other == nil:
		return v != nil
	case v.Match != other.Match:
		return v.Match > other.Match
	case v.EndingShown != other.EndingShown:
		return v.EndingShown
	}
	return v.Shown > other.Shown
}

// Remember keeps the viewing of one of the table's games. It ignores any but the current one.
func (t *Table) Remember(game *play.Game) {
	if game.Live.Match != t.Current().Number {
		return
	}
	t.Viewing = &Viewing{
		Match: game.Live.Match, Shown: max(len(play.Events(game.Record))-game.Unseen, 0), EndingShown: game.Finished() && !game.IsOpen(),
		Plans: game.Plans, Sketch: game.Sketch, Delegation: game.Delegation, TipsGiven: game.TipsGiven,
		Arranged: game.Arranged, Choices: len(game.Record.Choices),
	}
}

// Viewed reports whether the current match has been on the screen.
func (t *Table) Viewed() bool { return t.Viewing != nil && t.Viewing.Match == t.Current().Number }

// EndingDue reports whether the current match has a result that the player has yet to see.
func (t *Table) EndingDue() bool { return t.Current().Over && (!t.Viewed() || !t.Viewing.EndingShown) }

// Game returns a match of the series as it stands, with whatever the player has not watched still to be shown.
func (t *Table) Game(number int) play.Game {
	m := t.Match(number)
	game := t.Opening(number)
	game.Record = m.Record.Before(len(m.Record.Choices))
	game.Live.Resigned = m.Resigned
	switch {
	case m.Number == t.Current().Number && t.EndingDue():
		game.Status = play.EndingDue
	case m.Over:
		game.Status = play.Closed
	}
	if v := t.Viewing; v != nil && v.Match == m.Number {
		game.Plans = v.Plans
		game.Sketch = v.Sketch
		game.Delegation = play.Delegation{Picks: slices.Clone(v.Delegation.Picks), Choices: slices.Clone(v.Delegation.Choices)}
		game.TipsGiven = v.TipsGiven
		game.Unseen = max(len(play.Events(game.Record))-v.Shown, 0)
		if v.Choices == len(game.Record.Choices) {
			game.Arranged = v.Arranged
		}
	}
	return game
}

// Opening returns a match of the series before its first decision.
func (t *Table) Opening(number int) play.Game {
	m := t.Match(number)
	game := play.Game{Record: t.Terms, Live: play.Live{Table: t.ID(), Match: m.Number, Names: t.names(m)}}
	game.Record.ID = m.Record.ID
	game.Seed = binary.BigEndian.Uint64(derive(t.Seed, "hints"))
	game.SetSeat(m.Here.Rival(), play.Seat{Occupant: play.Friend})
	return game
}

// LiveState returns what a session of one of the table's games is to follow.
func (t *Table) LiveState(number int) play.LiveState {
	m := t.Match(number)
	return play.LiveState{Record: m.Record, Awaited: m.Steps[m.Here].Decides() && t.Playable(), Resigned: m.Resigned}
}

// Play makes a move of a decision in one of the table's games. It ignores one that
// comes too late, as when the friend has resigned or another device has moved meanwhile.
func (t *Table) Play(d play.Decision) {
	current := play.Game{Record: t.Current().Record}
	if d.After.ID != current.Record.ID || current.Relate(&d.After) != play.Same || !t.Playable() {
		return
	}
	if d.Team.Built() {
		t.give(teamMove(d.Team))
	} else {
		t.give(indexMove(d.Index))
	}
}
