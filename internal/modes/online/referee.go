package online

import (
	"errors"
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// A Match is one match of a series, as far as the letters take it.
type Match struct {
	Number int
	Record record.Record
	// Here is the side that is led at this table.
	Here duel.Side
	// Awaited holds the sides that owe a move. While Secret is set, both may.
	Awaited [2]bool
	Secret  bool
	// RivalSealed is set if the rival is bound to a secret move that has yet to be opened.
	RivalSealed bool
	// Over is set once there is a Winner, by the rules or because the other side has Resigned.
	Over     bool
	Winner   duel.Side
	Resigned [2]bool
	// Again holds the sides that want a rematch.
	Again [2]bool
	// Fault is the breach of the rules that has stopped the match, if any.
	Fault *Fault

	// behind is set if the rival has answered moves that this table lacks.
	behind bool
	// rivalShown is set if the rival's secret move is already open.
	rivalShown bool
}

// A Fault is a move that cannot be played.
type Fault struct {
	Side duel.Side
	// Cause reads on from the name of the side's leader.
	Cause error
}

var errBrokenPledge = errors.New("has revealed a move that is not the one they had sealed")

// A hand is the moves that one side has yet to play in a replay.
type hand struct {
	moves string
	// at is the place of the first in the player's whole list.
	at int
	// last is the player's last page.
	last letter
}

func (h *hand) next() move {
	if m := firstMove(h.moves); m != resign {
		return m
	}
	return ""
}

func (h *hand) play() move {
	m := h.next()
	h.moves = h.moves[len(m):]
	h.at += len(m)
	return m
}

func (h *hand) sealed() bool { return h.last.Sealed.made() && h.last.Sealed.At == h.at }

// A referee replays one match from both sides' moves, and checks each against the rules.
type referee struct {
	Match
	hands [2]hand
	legal []duel.Choice
}

// run plays until the match ends, a move is lacking, or one is at fault.
func (r *referee) run() {
	if r.formTeams() {
		r.fight()
	}
	if r.Over || r.Fault != nil {
		return
	}
	// A resignation counts in its turn, unless the other side has no move to make before it.
	for _, inTurn := range []bool{true, false} {
		for side := range duel.Side(2) {
			left := inTurn && r.Again[side] || strings.Contains(r.hands[side].moves, resign)
			if left && r.Awaited[side] == inTurn {
				r.concede(side)
				return
			}
		}
	}
}

func (r *referee) concede(side duel.Side) {
	r.Resigned[side] = true
	r.Over = true
	r.Winner = side.Rival()
	r.Awaited = [2]bool{}
	r.Secret = false
	r.behind = false
}

func (r *referee) blame(side duel.Side, cause error) (ok bool) {
	r.Fault = &Fault{side, cause}
	return false
}

func (r *referee) formTeams() (ok bool) {
	if !r.Record.Drafted() {
		return r.buildTeams()
	}
	draft, _ := r.Record.Draft() // it has no picks yet
	for side, open := draft.Next(); open; side, open = draft.Next() {
		if !r.hasMove(side) {
			return false
		}
		index := indexOf(r.hands[side].play())
		if err := draft.Pick(index); err != nil {
			return r.blame(side, fmt.Errorf("has made an %w", err))
		}
		r.Record.Picks = append(r.Record.Picks, uint8(index))
	}
	return true
}

func (r *referee) buildTeams() (ok bool) {
	if !r.haveSecrets([2]bool{true, true}) {
		return false
	}
	var teams [2]roster.Team
	for side := range duel.Side(2) {
		team, err := teamOf(r.hands[side].play())
		if err != nil {
			return r.blame(side, fmt.Errorf("has sent a team that cannot be fielded: %w", err))
		}
		teams[side] = team
	}
	r.Record.Built = teams
	return true
}

func (r *referee) fight() {
	m, err := r.Record.Replay(nil)
	if err != nil {
		r.blame(r.Here.Rival(), fmt.Errorf("has a team that cannot be fielded: %w", err))
		return
	}
	for m.Next().Phase != duel.Over {
		if !r.playNext(&m) {
			return
		}
	}
	r.Winner, r.Over = m.Winner()
}

// playNext plays one open choice, or both sides' orders.
func (r *referee) playNext(m *duel.Match) (ok bool) {
	if m.Next().Phase != duel.Ordering {
		return r.choose(m)
	}
	if !r.haveSecrets([2]bool{len(m.Standing(duel.Team1)) > 1, len(m.Standing(duel.Team2)) > 1}) {
		return false
	}
	choices := len(r.Record.Choices)
	for range duel.Side(2) {
		if !r.choose(m) {
			r.Record.Choices = r.Record.Choices[:choices]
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
		index = indexOf(r.hands[side].play())
	}
	if index >= len(r.legal) || m.Advance(r.legal[index]) != nil {
		return r.blame(side, fmt.Errorf("has made a move in round %d that the rules do not allow", m.Round()))
	}
	r.Record.Choices = append(r.Record.Choices, uint8(index))
	return true
}

// hasMove reports whether a side has made its next open move, and otherwise notes that it is awaited.
func (r *referee) hasMove(side duel.Side) bool {
	if r.hands[side].next() != "" {
		return true
	}
	r.Awaited[side] = true
	r.behind = side == r.Here && r.hands[side.Rival()].next() != ""
	return false
}

// haveSecrets reports whether the sides that have a choice have both shown their secret moves.
func (r *referee) haveSecrets(hasChoice [2]bool) bool {
	own, rival := &r.hands[r.Here], &r.hands[r.Here.Rival()]
	if hasChoice[r.Here.Rival()] && rival.next() != "" && !r.keptPledge() {
		return false
	}
	var lacking [2]bool
	for side, h := range r.hands {
		lacking[side] = hasChoice[side] && h.next() == ""
	}
	if lacking == [2]bool{} {
		return true
	}
	r.Secret = hasChoice == [2]bool{true, true}
	r.RivalSealed = rival.sealed()
	r.rivalShown = rival.next() != ""
	r.Awaited[r.Here] = lacking[r.Here] && !own.sealed()
	r.Awaited[r.Here.Rival()] = lacking[r.Here.Rival()] && (!r.RivalSealed || !lacking[r.Here])
	r.behind = r.Awaited[r.Here] && r.rivalShown
	return false
}

// keptPledge reports whether the rival's next move is the one that was trusted, if any was.
func (r *referee) keptPledge() bool {
	rival := &r.hands[r.Here.Rival()]
	trusted, opened := r.hands[r.Here].last.Trusted, rival.last.Opened
	switch {
	case !trusted.made() || trusted.At != rival.at:
		return true
	case opened.At > trusted.At: // another device of this player's has seen the proof, and played on
		r.behind = true
		return false
	case opened.At == trusted.At && opened.Hash == trusted.Hash && opened.Move == rival.next():
		return true
	}
	return r.blame(r.Here.Rival(), errBrokenPledge)
}
