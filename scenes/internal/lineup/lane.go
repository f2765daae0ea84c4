// Package lineup shows a decision on the stage: fighters face to face in
// lanes, with what each duel would do to them. It draws the engine's previews,
// and works out no rules.
package lineup

import (
	"tournament-duel/duel"
	"tournament-duel/scenes/internal/duelview"
)

// A Lane is one place in the line-up. Its arrays are by side.
type Lane struct {
	// fighters are those whose place it is, or zero.
	fighters [2]duel.FighterID
	// preview is the duel to show, or nil. One of its fighters may be visiting from another lane.
	preview *duelview.Forecast
	// fates are those of the fighters who are shown: a visitor's, if there is one.
	fates [2]Fate
	// resting is set if whoever is here sits the round out.
	resting bool
}

// visitor returns the fighter who takes a side's place in the lane for the sake of the preview, or zero.
func (l *Lane) visitor(side duel.Side) duel.FighterID {
	if l.preview == nil || l.preview.Before[side].ID == l.fighters[side] {
		return 0
	}
	return l.preview.Before[side].ID
}

func (l *Lane) showDuel(view *duel.View, forecast *duelview.Forecast) {
	l.preview = forecast
	for side := range duel.Side(2) {
		l.fates[side] = DuelFate(view, forecast, side)
	}
}

func facing(orders duelview.Orders) []Lane {
	lanes := make([]Lane, max(len(orders[duel.Team1]), len(orders[duel.Team2])))
	for side, order := range orders {
		for place, id := range order {
			lanes[place].fighters[side] = id
		}
	}
	return lanes
}

// Round returns the lanes of the round as it is arranged.
func Round(p *duelview.Previews) []Lane {
	lanes := facing(p.Orders())
	round := p.Round(p.Orders())
	for place := range round.Duels {
		lanes[place].showDuel(&p.View, duelview.InRound(round, place))
	}
	for i, id := range round.Resting {
		lane := &lanes[len(round.Duels)+i]
		lane.resting = true
		fate := fateOf(&p.View, id, round.Account)
		fate.Bite.shown = fate.Bite.Loss != 0
		lane.fates[id.Side()] = fate
	}
	return lanes
}

// Trials returns the lanes of the round, each with the duel that one fighter would have after a swap into it.
// The rivals who would rest are tried too, since their order is only a guess.
func Trials(p *duelview.Previews, id duel.FighterID) []Lane {
	lanes := Round(p)
	for i, rival := range p.Orders()[id.Side().Rival()] {
		orders, place := p.Orders().Meeting(id, rival)
		lanes[i].showDuel(&p.View, duelview.InRound(p.Round(orders), place))
	}
	return lanes
}

// CallOut returns the lanes of a call or an answer. A rival who has stepped up meets each fighter
// who could answer. Otherwise the fighter in mind, if there is one, meets each rival who could.
func CallOut(p *duelview.Previews, inMind duel.FighterID) []Lane {
	view := &p.View
	lanes := facing(duelview.Orders{view.Standing(duel.Team1), view.Standing(duel.Team2)})
	lightPossible(p, lanes)
	visitor := inMind
	if next := view.Next(); next.Phase == duel.Answering {
		visitor = next.Opponent
	}
	if visitor == 0 {
		return lanes
	}
	for i := range lanes {
		lane := &lanes[i]
		if host := lane.fighters[visitor.Side().Rival()]; view.Fresh(host) {
			lane.showDuel(view, p.Duel(visitor, host))
		}
	}
	return lanes
}

// lightPossible lights each power that would fire in some duel that the next call-out can bring.
func lightPossible(p *duelview.Previews, lanes []Lane) {
	view := &p.View
	var possible duel.Account
	for _, own := range view.Standing(view.Side) {
		for _, rival := range view.Standing(view.Side.Rival()) {
			if p.Possible(own, rival) {
				possible = append(possible, p.Duel(own, rival).Account...)
			}
		}
	}
	for i, lane := range lanes {
		for side, id := range lane.fighters {
			lanes[i].fates[side].Lit = fateOf(view, id, possible).Lit
		}
	}
}
