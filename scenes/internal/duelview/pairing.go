package duelview

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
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

// Duel returns the preview of a pairing. Powers depend on the place, so in an order it is fought in the own fighter's.
func (p *Previews) Duel(own, rival duel.FighterID) *duel.DuelPreview {
	pair := [2]duel.FighterID{own, rival}
	if p.pairings == nil {
		p.pairings = map[[2]duel.FighterID]*duel.DuelPreview{}
	}
	if p.pairings[pair] == nil {
		p.pairings[pair] = new(p.previewDuel(own, rival))
	}
	return p.pairings[pair]
}

func (p *Previews) previewDuel(own, rival duel.FighterID) duel.DuelPreview {
	if p.View.Next().Phase != duel.Ordering {
		return p.View.PreviewDuel(own, rival)
	}
	orders, place := p.orders.Meeting(rival, own)
	return p.Round(orders).Duels[place]
}

// Pairing returns the control by which a screen reader gets one square of the table.
func (p *Previews) Pairing(box geom.Rect, own, rival duel.FighterID) ui.Control {
	words := DuelWords(p.Board, p.Duel(own, rival))
	if p.View.CanBuy(rival) {
		words += " " + FighterName(p.Board, rival) + " can afford an upgrade first."
	}
	return ui.Control{ID: fmt.Sprintf("duel-%d-%d", own, rival), Look: ui.Bare, Box: box, Name: words}
}

// DuelWords says how a duel would go, and then what powers would do in it, for a screen reader or a hint.
func DuelWords(board *play.Board, preview *duel.DuelPreview) string {
	opening := preview.Blows[0]
	second := FighterName(board, opening.Target.ID)
	words := fmt.Sprintf("%s would strike first for %d, and %s ", FighterName(board, opening.Attacker.ID), opening.Damage, second)
	if len(preview.Blows) == 1 {
		words += "would fall."
	} else {
		words += fmt.Sprintf("back for %d.", preview.Blows[1].Damage)
		if fallen := preview.Outcome.Fallen; fallen != 0 {
			words += " " + FighterName(board, fallen) + " would fall."
		}
	}
	for _, trigger := range preview.Triggers {
		words += " " + triggerWords(board, trigger)
	}
	return words
}
