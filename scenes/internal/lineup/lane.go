// Package lineup is the stage of a match: fighters face to face in lanes. The same lanes show what
// an order would do, and then grow one by one as its duels are fought. It shows the engine's
// forecasts and events, and works out no rules.
package lineup

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// Orders are both sides' fighters from the first lane to the last, by side.
type Orders [2][]duel.FighterID

// Swapped returns the orders after a fighter has changed places with the teammate in a lane.
func (o Orders) Swapped(id duel.FighterID, place int) Orders {
	order := slices.Clone(o[id.Side()])
	from := slices.Index(order, id)
	order[from], order[place] = order[place], order[from]
	o[id.Side()] = order
	return o
}

// A Lane is one place in the line-up. Its arrays are by side.
type Lane struct {
	// fighters are those who stand in it, or zero.
	fighters [2]duel.FighterID
	// forecast is the duel to show, or nil. One of its fighters may stand in another lane, and only be tried here.
	forecast *duel.DuelPreview
	// account is all that is foreseen along with the duel, such as the poison that follows a round.
	account duel.Account
	// fates are those of the forecast's fighters, or of one who rests.
	fates [2]duel.Fate
	// words tell a screen reader of the forecast.
	words string

	resting, fought bool
	// guessed is set if the rival only stands in for one that is secret, and marked if that sets it apart from the others.
	guessed, marked bool
	// warning says whose purchase could change who falls, if anyone's could, and warned is the side whose fighter it is about.
	warning string
	warned  duel.Side
}

// tried returns the fighter who has the lane's forecast without standing in it, or zero.
func (l *Lane) tried() duel.FighterID {
	for side, id := range l.fighters {
		if l.forecast != nil && l.forecast.Before[side].ID != id {
			return l.forecast.Before[side].ID
		}
	}
	return 0
}

// foresees reports whether the lane's forecast is about the fighter who stands on a side of it.
func (l *Lane) foresees(side duel.Side) bool {
	return l.forecast != nil && l.forecast.Before[side].ID == l.fighters[side]
}

func facing(orders Orders) []Lane {
	lanes := make([]Lane, max(len(orders[duel.Team1]), len(orders[duel.Team2])))
	for side, order := range orders {
		for place, id := range order {
			lanes[place].fighters[side] = id
		}
	}
	for i := range lanes {
		lanes[i].resting = slices.Contains(lanes[i].fighters[:], 0)
	}
	return lanes
}

// A Forecaster fills lanes with the engine's forecasts of a position.
type Forecaster struct {
	Match *duel.Match
	Board *play.Board
	// Guesses is how many of the rival's last places only stand in for secret ones.
	Guesses int
	// Side is that of the leader who decides.
	Side duel.Side
}

func (fc Forecaster) round(orders Orders) duel.RoundPreview {
	round, err := fc.Match.PreviewRound(orders)
	if err != nil {
		panic(err) // scenes arrange only legal orders
	}
	return round
}

func (fc Forecaster) show(lane *Lane, forecast duel.DuelPreview, account duel.Account) {
	lane.forecast = &forecast
	lane.account = account
	for side, fighter := range forecast.Before {
		lane.fates[side] = account.Fate(fighter.ID)
	}
	lane.words = DuelWords(fc.Board, &forecast, account)
	lane.warning = ""
	for _, side := range []duel.Side{fc.Side, fc.Side.Rival()} { // a threat counts for more than a chance
		buyer, opponent := forecast.Before[side].ID, forecast.Before[side.Rival()].ID
		stat, possible := play.Overturn(fc.Match, buyer, opponent)
		purchase := "upgrades"
		if stat != 0 {
			purchase = duelview.StatName(stat)
		}
		switch {
		case !possible:
		case forecast.Outcome.Fallen == buyer:
			lane.warning = fmt.Sprintf("%v may live by buying %s", fc.Board.Card(buyer).Name, purchase)
			lane.warned = side
		default:
			lane.warning = fmt.Sprintf("%v may fall if %v buys %s", fc.Board.Card(opponent).Name, fc.Board.Card(buyer).Name, purchase)
			lane.warned = side.Rival()
		}
	}
	if lane.warning != "" {
		lane.words += " " + lane.warning + "."
	}
}

// Round returns the lanes of a round in some orders. If a fighter is held, each has the duel that it would fight there.
func (fc Forecaster) Round(orders Orders, held duel.FighterID) []Lane {
	lanes := facing(orders)
	round := fc.round(orders)
	for place := range lanes {
		lane := &lanes[place]
		lane.guessed = place >= len(orders[fc.Side.Rival()])-fc.Guesses && lane.fighters[fc.Side.Rival()] != 0
		lane.marked = lane.guessed && fc.Guesses < len(orders[fc.Side.Rival()])
		switch {
		case lane.resting:
			id := max(lane.fighters[duel.Team1], lane.fighters[duel.Team2])
			lane.account = round.Account
			lane.fates[id.Side()] = round.Account.Fate(id)
		case held != 0:
			trial := fc.round(orders.Swapped(held, place))
			fc.show(lane, trial.Duels[place], trial.Account)
		default:
			fc.show(lane, round.Duels[place], round.Account)
		}
	}
	return lanes
}

// CallOut returns the lanes of a call or an answer, whose duel is to be fought in a given place.
// The caller is tried against each rival who has yet to fight.
func (fc Forecaster) CallOut(orders Orders, place int, caller duel.FighterID) []Lane {
	lanes := facing(orders)
	for i := range lanes {
		lane := &lanes[i]
		lane.resting = false
		lane.fought = i < place
		if opponent := lane.fighters[caller.Side().Rival()]; opponent != 0 && !lane.fought {
			forecast := fc.Match.PreviewDuel(caller, opponent)
			fc.show(lane, forecast, forecast.Account)
		}
	}
	return lanes
}

// Duel returns the lanes of a round under way, with the forecast of the duel that is about to be fought.
func (fc Forecaster) Duel(orders Orders, a, b duel.FighterID) []Lane {
	lanes := facing(orders)
	forecast := fc.Match.PreviewDuel(a, b)
	lane := &lanes[slices.Index(orders[a.Side()], a)]
	fc.show(lane, forecast, forecast.Account)
	lane.warning = "" // the question on the screen is that very purchase
	return lanes
}

// Total sums a round up in a line.
func (fc Forecaster) Total(orders Orders) string {
	account := fc.round(orders).Account
	var falls [2]int
	for side, order := range orders {
		for _, id := range order {
			if account.Fate(id).Falls {
				falls[side]++
			}
		}
	}
	own, rival := fc.Side, fc.Side.Rival()
	switch {
	case falls[own] == len(orders[own]):
		return ui.Counted(falls[own], "You would lose 1 fighter, and with it the match.", "You would lose %d fighters, and the match.")
	case falls[rival] == len(orders[rival]) && falls[own] == 0:
		return ui.Counted(falls[rival], "1 rival would fall, and you would win.", "%d rivals would fall, and you would win.")
	case falls[own]+falls[rival] > 0:
		return fallWords(falls[rival], falls[own])
	}
	return "Nobody would fall."
}

func fallWords(rivals, own int) string {
	theirs := ui.Counted(rivals, "1 rival would fall.", "%d rivals would fall.")
	yours := ui.Counted(own, "You would lose 1 fighter.", "You would lose %d fighters.")
	switch {
	case rivals == 0:
		return yours
	case own == 0:
		return theirs + " None of yours would."
	}
	return theirs + " " + ui.Counted(own, "So would 1 of yours.", "So would %d of yours.")
}

// DuelWords says who would strike first, what would become of each fighter, and what powers would do to them.
func DuelWords(board *play.Board, forecast *duel.DuelPreview, account duel.Account) string {
	first, second := forecast.Before[forecast.Outcome.First].ID, forecast.Before[forecast.Outcome.First.Rival()].ID
	words := duelview.FighterName(board, first) + " would strike first."
	for _, id := range []duel.FighterID{second, first} {
		words += " " + explain.Prospect(duelview.FighterName(board, id), account.Fate(id))
	}
	for _, event := range account {
		if e, ok := event.(duel.Triggered); ok && (e.Target.ID == first || e.Target.ID == second) {
			words += " " + duelview.TriggerWords(board, e)
		}
	}
	return words
}
