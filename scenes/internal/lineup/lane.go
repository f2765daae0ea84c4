// Package lineup shows a decision on the stage: fighters face to face in
// lanes, with what each duel would do to them. It draws the engine's previews,
// and works out no rules.
package lineup

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/scenes/internal/duelview"
)

// A Lane is one place in the line-up. Its arrays are by side.
type Lane struct {
	// Fighters are those whose place it is, or zero.
	Fighters [2]duel.FighterID
	// Forecast is the duel to show, or nil. One of its fighters may be visiting from another lane.
	Forecast *Forecast
	// Resting is set if whoever is here sits the round out.
	Resting bool
}

// visitor returns the fighter who takes a side's place in the lane for the sake of the forecast, or zero.
func (l *Lane) visitor(side duel.Side) duel.FighterID {
	if l.Forecast == nil || l.Forecast.Fighters[side] == l.Fighters[side] {
		return 0
	}
	return l.Forecast.Fighters[side]
}

// A Forecast is how a duel would go. Its arrays are by side.
type Forecast struct {
	duel.Outcome
	Fighters [2]duel.FighterID
	// Loss is the HP that each would lose.
	Loss [2]int
}

// NewForecast returns the forecast of a duel between two fighters, from its preview.
func NewForecast(view *duel.View, a, b duel.FighterID, outcome duel.Outcome) *Forecast {
	forecast := &Forecast{Outcome: outcome, Fighters: duelview.BySide(a, b)}
	for side, id := range forecast.Fighters {
		forecast.Loss[side] = min(outcome.Damage[id.Side().Rival()], view.Fighter(id).HP)
	}
	return forecast
}

func facing(orders [2][]duel.FighterID) []Lane {
	lanes := make([]Lane, max(len(orders[duel.Team1]), len(orders[duel.Team2])))
	for side, order := range orders {
		for place, id := range order {
			lanes[place].Fighters[side] = id
		}
	}
	return lanes
}

// Round returns the lanes of a round that is fought in the given orders.
func Round(view *duel.View, orders [2][]duel.FighterID) []Lane {
	lanes := facing(orders)
	for i := range lanes {
		lane := &lanes[i]
		one, two := lane.Fighters[duel.Team1], lane.Fighters[duel.Team2]
		lane.Resting = one == 0 || two == 0
		if !lane.Resting {
			lane.Forecast = NewForecast(view, one, two, view.Preview(one, two))
		}
	}
	return lanes
}

// Trials returns the lanes of a round, each with the duel that one fighter would have after a swap into it.
// The rivals who would rest are tried too, by a swap of their own, since their order is only a guess.
func Trials(view *duel.View, orders [2][]duel.FighterID, id duel.FighterID) []Lane {
	lanes := Round(view, orders)
	place := slices.Index(orders[id.Side()], id)
	for i := range lanes {
		mover, shown := id.Side(), i
		if lanes[i].Fighters[id.Side()] == 0 {
			mover, shown = id.Side().Rival(), place
		}
		tried := orders
		tried[mover] = slices.Clone(orders[mover])
		tried[mover][i], tried[mover][place] = tried[mover][place], tried[mover][i]
		lanes[i].Forecast = Round(view, tried)[shown].Forecast
	}
	return lanes
}

// CallOut returns the lanes of a call or an answer. A rival who has stepped up meets each fighter
// who could answer. Otherwise the fighter in mind, if there is one, meets each rival who could.
func CallOut(view *duel.View, inMind duel.FighterID) []Lane {
	lanes := facing([2][]duel.FighterID{view.Standing(duel.Team1), view.Standing(duel.Team2)})
	visitor := inMind
	if next := view.Next(); next.Phase == duel.Answering {
		visitor = next.Opponent
	}
	if visitor == 0 {
		return lanes
	}
	for i := range lanes {
		if host := lanes[i].Fighters[visitor.Side().Rival()]; view.Fresh(host) {
			lanes[i].Forecast = NewForecast(view, visitor, host, view.Preview(visitor, host))
		}
	}
	return lanes
}
