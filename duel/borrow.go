package duel

import "slices"

// A lender says whose own powers an effect that lends or swaps gives to its target.
type lender uint8

const (
	// theLeader is the teammate one place before the target.
	theLeader lender = iota + 1
	// thePartner is the teammate in the other place of its pair: first with second, third with fourth.
	thePartner
	// theFallen are its defeated teammates.
	theFallen
	theOpponent
)

// A loan is how a fighter's powers differ from its own until the round ends.
type loan struct {
	// lenders has a bit for each fighter whose own power it has as well.
	lenders  uint8
	lacksOwn bool
	doubled  bool
}

func (l loan) from(id FighterID) bool { return l.lenders&(1<<(id-1)) != 0 }

// inPlace returns a side's fighter in a place of this round's order, or nil if there is none.
func (m *Match) inPlace(side Side, place int) *Fighter {
	if place < 0 || place >= m.orders[side].size {
		return nil
	}
	return m.fighter(m.orders[side].ids[place])
}

// lend gives a fighter the own power of each lender, and reports whether there was any.
func (m *Match) lend(d *definition, p Power, owner, target *Fighter, b *bout) bool {
	lent := false
	for i := range m.fighters {
		from, power := &m.fighters[i], m.powers.own[i]
		k := m.marksOf(target.ID)
		if power.kind == 0 || power.kind.IsBossRule() || k.loan.from(from.ID) || !m.lends(d.lender, from, target, b) {
			continue
		}
		k.loan.lenders |= 1 << i
		k.loan.lacksOwn = k.loan.lacksOwn || d.effect == SwapsPower
		k.borrowedHooks |= power.hook
		lent = true
		if b.events != nil {
			b.events.add(Triggered{
				Power: p, Effect: d.effect, Amount: 1, Owner: *owner, Target: *target, Status: m.Status(target.ID), Lent: power.power(),
			})
		}
	}
	return lent
}

// lends reports whether one fighter is a lender to another, who is in the duel.
func (m *Match) lends(l lender, from, to *Fighter, b *bout) bool {
	side := to.ID.Side()
	switch l {
	case theLeader:
		return from == m.inPlace(side, m.position-1)
	case thePartner:
		return from == m.inPlace(side, m.position^1) && from.ID != to.ID
	case theFallen:
		return from.ID.Side() == side && from.Defeated()
	default:
		return from.ID == b.fighters[side.Rival()].ID
	}
}

// endLoans gives each fighter its own power back, and notes the place that it had.
func (m *Match) endLoans() {
	for side := range m.orders {
		for place, id := range m.orders[side].fighters() {
			k := m.marksOf(id)
			k.loan, k.borrowedHooks = loan{}, 0
			k.lastPlace = uint8(place + 1)
		}
	}
}

// LastOrder returns a side's standing fighters in the order that they had in the last round of a match with powers.
func (m *Match) LastOrder(side Side) []FighterID {
	order := m.Standing(side)
	slices.SortStableFunc(order, func(a, b FighterID) int { return int(m.marksOf(a).lastPlace) - int(m.marksOf(b).lastPlace) })
	return order
}
