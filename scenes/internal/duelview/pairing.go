package duelview

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// Orders are both sides' orders for a round, by side.
type Orders [2][]duel.FighterID

// Meeting returns the orders after one fighter has swapped into the place that faces a rival, and that place.
// A rival who would rest comes to the fighter instead.
func (o Orders) Meeting(mover, rival duel.FighterID) (Orders, int) {
	side := mover.Side()
	from, to := slices.Index(o[side], mover), slices.Index(o[side.Rival()], rival)
	if to >= len(o[side]) {
		return o.Meeting(rival, mover)
	}
	order := slices.Clone(o[side])
	order[from], order[to] = order[to], order[from]
	o[side] = order
	return o, to
}

// Arrange sets the orders in which the round is previewed.
func (p *Previews) Arrange(orders Orders) {
	if !slices.EqualFunc(orders[:], p.orders[:], slices.Equal) {
		p.orders = orders
		p.pairings = nil
	}
}

// Orders returns those that were last arranged.
func (p *Previews) Orders() Orders { return p.orders }

// Round returns the preview of the round in some orders, which must be legal.
func (p *Previews) Round(orders Orders) duel.RoundPreview {
	round, err := p.View.PreviewRound(orders)
	if err != nil {
		panic(err)
	}
	return round
}

// A Forecast is a duel, with the account of all that is foreseen along with it. While orders
// are being given that is the whole round, and so includes the poison that follows the duels.
type Forecast struct {
	duel.DuelPreview
	Whole duel.Account
}

// InRound returns the forecast of the duel in one place of a round.
func InRound(round duel.RoundPreview, place int) *Forecast {
	return &Forecast{round.Duels[place], round.Account}
}

// Alone returns the forecast of a duel when nothing beyond it is known.
func Alone(preview duel.DuelPreview) *Forecast { return &Forecast{preview, preview.Account} }

// Fates returns what would become of the two fighters, by side.
func (f *Forecast) Fates() [2]duel.Fate { return fatesOf(f.Before, f.Whole) }

func fatesOf(fighters [2]duel.Fighter, account duel.Account) [2]duel.Fate {
	return [2]duel.Fate{account.Fate(fighters[duel.Team1].ID), account.Fate(fighters[duel.Team2].ID)}
}

// Duel returns the forecast of a pairing. Powers depend on the place, so in an order it is fought in the own fighter's.
func (p *Previews) Duel(own, rival duel.FighterID) *Forecast {
	pair := [2]duel.FighterID{own, rival}
	if p.pairings == nil {
		p.pairings = map[[2]duel.FighterID]*Forecast{}
	}
	if p.pairings[pair] == nil {
		p.pairings[pair] = p.forecast(own, rival)
	}
	return p.pairings[pair]
}

func (p *Previews) forecast(own, rival duel.FighterID) *Forecast {
	if p.View.Next().Phase != duel.Ordering {
		return Alone(p.View.PreviewDuel(own, rival))
	}
	orders, place := p.orders.Meeting(rival, own)
	return InRound(p.Round(orders), place)
}

// Pairing returns the control by which a screen reader gets one square of the table.
func (p *Previews) Pairing(box geom.Rect, own, rival duel.FighterID) ui.Control {
	words := DuelWords(p.Board, p.Duel(own, rival))
	if p.View.CanBuy(rival) {
		words += " " + FighterName(p.Board, rival) + " can afford an upgrade first."
	}
	return ui.Control{ID: fmt.Sprintf("duel-%d-%d", own, rival), Look: ui.Bare, Box: box, Name: words}
}

// DuelWords says who would strike first, what would become of each fighter, and what powers would do to them.
func DuelWords(board *play.Board, forecast *Forecast) string {
	first := forecast.Outcome.First
	words := FighterName(board, forecast.Before[first].ID) + " would strike first. " + FateWords(board, forecast, first.Rival())
	for _, event := range forecast.Whole {
		if e, ok := event.(duel.Triggered); ok && e.Target.ID == forecast.Before[e.Target.ID.Side()].ID {
			words += " " + triggerWords(board, e)
		}
	}
	return words
}

// FateWords says what would become of each fighter, beginning with one side's.
func FateWords(board *play.Board, forecast *Forecast, side duel.Side) string {
	fates := forecast.Fates()
	tell := func(of duel.Side) string {
		return explain.Prospect(FighterName(board, forecast.Before[of].ID), fates[of])
	}
	return tell(side) + " " + tell(side.Rival())
}
