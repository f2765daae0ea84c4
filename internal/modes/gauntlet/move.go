package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
)

// A Move is one decision of the player. Make one with [Buy], [SellMember], [SellTotem], [Train], [Reroll] or [Challenge].
type Move struct {
	kind          moveKind
	index, detail int
}

// A moveKind is part of every link, so its number must never change.
type moveKind byte

const (
	buyMove moveKind = iota
	sellMemberMove
	sellTotemMove
	trainMove
	rerollMove
	challengeMove
	// An orderMove is noted for each of the player's orders, as a fight's result is given.
	orderMove
	abandonMove
)

// Buy buys an offer. If [Run.NeedsRoom] for it, the member or the totem in a slot is sold first. Otherwise the slot is ignored.
func Buy(offer, slot int) Move { return Move{buyMove, offer, slot} }

// SellMember sells a member, unless it is the last.
func SellMember(slot int) Move { return Move{kind: sellMemberMove, detail: slot} }

// SellTotem sells one of the team's totems.
func SellTotem(slot int) Move { return Move{kind: sellTotemMove, detail: slot} }

// Train buys a member some of a stat.
func Train(slot int, stat duel.Stat) Move { return Move{trainMove, slot, int(stat)} }

// Reroll replaces all the offers.
func Reroll() Move { return Move{kind: rerollMove} }

// Challenge begins the fight with one of [Run.Rivals].
func Challenge(rival int) Move { return Move{kind: challengeMove, index: rival} }

// Abandon ends the run, even during a fight. It keeps its score.
func (r *Run) Abandon() { _ = r.Play(Move{kind: abandonMove}) } // which is refused only if the run is over

// Play makes a move. The error wraps [ErrMove].
func (r *Run) Play(m Move) error {
	if m.kind == buyMove && has(r.Offers, m.index) && !r.NeedsRoom(r.Offers[m.index]) {
		m.detail = 0
	}
	if !r.Allows(m) {
		return fmt.Errorf("%w: %+v while %s", ErrMove, m, r.Phase)
	}
	r.note(m)
	r.Coins -= r.Cost(m)
	switch m.kind {
	case buyMove:
		r.buy(m.index, m.detail)
	case sellMemberMove:
		r.sellMember(m.detail)
	case sellTotemMove:
		r.Totems = slices.Delete(r.Totems, m.detail, m.detail+1)
	case trainMove:
		r.Team[m.index] = r.Team[m.index].Trained(duel.Stat(m.detail))
	case rerollMove:
		r.Rerolls++
		r.stock()
	case challengeMove:
		r.Phase = Fighting
		r.Rivals = []Rival{r.Rivals[m.index]}
		r.Offers, r.Rerolls = nil, 0
	default:
		r.end(Abandoned)
	}
	return nil
}

// Allows reports whether a move is on offer, and the team can pay for it.
func (r *Run) Allows(m Move) bool { return r.offers(m) && r.Cost(m) <= r.Coins }

func (r *Run) offers(m Move) bool {
	switch {
	case m.kind == abandonMove:
		return !r.Over()
	case r.Phase != Shopping:
		return false
	case m.kind == buyMove:
		return has(r.Offers, m.index) && r.canTake(r.Offers[m.index], m.detail)
	case m.kind == challengeMove:
		return has(r.Rivals, m.index) && (!r.Hiring() || len(r.Team) == StartingTeam)
	case m.kind == sellMemberMove:
		return has(r.Team, m.detail) && (len(r.Team) > 1 || r.Hiring())
	case r.Hiring():
		return false
	case m.kind == sellTotemMove:
		return has(r.Totems, m.detail)
	case m.kind == trainMove:
		return has(r.Team, m.index) && m.detail >= int(duel.Attack) && m.detail <= int(duel.Speed)
	}
	return m.kind == rerollMove
}

// Cost returns the coins that a move on offer takes. It is below zero for a sale.
func (r *Run) Cost(m Move) int {
	if r.Hiring() { // the starting team is free
		return 0
	}
	switch m.kind {
	case buyMove:
		offer := r.Offers[m.index]
		switch {
		case !r.NeedsRoom(offer):
			return offer.Price
		case offer.IsTotem():
			return offer.Price + r.Cost(SellTotem(m.detail))
		}
		return offer.Price + r.Cost(SellMember(m.detail))
	case sellMemberMove:
		return -r.Team[m.detail].SalePrice()
	case sellTotemMove:
		totem, _ := TotemOf(r.Totems[m.detail].Kind)
		return -totem.Price / 2
	case trainMove:
		return r.Team[m.index].TrainingPrice()
	case rerollMove:
		return 1 + r.Rerolls
	}
	return 0
}

func (r *Run) end(phase Phase) {
	r.Phase = phase
	r.Offers, r.Rivals, r.Rerolls = nil, nil, 0
}

// As a byte, a move has its kind in three bits. The other five hold index + detail*indexes.
const (
	kindShift = 5
	indexes   = 5
)

func (r *Run) note(m Move) {
	r.Moves = append(r.Moves, byte(m.kind)<<kindShift|byte(m.index+m.detail*indexes))
}

func decodeMove(noted byte) Move {
	numbers := int(noted) % (1 << kindShift)
	return Move{moveKind(noted >> kindShift), numbers % indexes, numbers / indexes}
}
