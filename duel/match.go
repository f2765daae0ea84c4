package duel

import (
	"fmt"
	"slices"
)

// A Match is the whole state of a match. It holds no pointers, so assigning it
// makes an independent copy and == compares positions. Make one with [New] or [Start].
type Match struct {
	rules    Rules
	traits   traits
	fighters [2 * TeamSize]Fighter
	standing [2]lineup // the undefeated, by number
	orders   [2]lineup // with call-outs, those sent so far and then the fresh by number
	round    int
	blow     Blow // the round's
	position int  // of the current duel in the orders
	caller   Side
	next     Decision
	powers   powerState
}

// traits are the rules' answers to what every duel asks, kept at hand for search.
type traits struct {
	updates, saveCoins, callOuts, powers bool
	shown                                [2]uint8 // the places of each side's order that its rival sees
	upgradePoints                        int
}

// New starts a match. The error wraps [ErrRules] or [ErrBuild].
func New(rules Rules, team1, team2 Team) (Match, error) {
	if err := rules.Validate(); err != nil {
		return Match{}, err
	}
	setup := Setup{Rules: rules}
	var fighters [2][TeamSize]FighterSetup
	for side, team := range [2]Team{team1, team2} {
		for slot, id := range Side(side).Fighters() {
			if err := team[slot].Validate(); err != nil {
				return Match{}, fmt.Errorf("fighter %d: %w", id, err)
			}
			fighters[side][slot].Stats = team[slot]
		}
		setup.Teams[side].Fighters = fighters[side][:]
	}
	return Start(setup)
}

// Rules returns the settings that the match is played under.
func (m *Match) Rules() Rules { return m.rules }

// Round returns the number of the round being ordered or fought, counting
// from 1. Once the match is over it returns the last round's.
func (m *Match) Round() int { return m.round }

// Next returns the decision that the match is waiting for.
func (m *Match) Next() Decision { return m.next }

// Fighter returns a fighter as it is now, or the zero Fighter if there is no such fighter.
func (m *Match) Fighter(id FighterID) Fighter {
	if !id.exists() {
		return Fighter{}
	}
	return *m.fighter(id)
}

// Standing returns the side's undefeated fighters by number. Any permutation
// of them is a legal [Order].
func (m *Match) Standing(side Side) []FighterID {
	standing := m.standing[side]
	return standing.fighters()
}

// Winner returns the winning side, and false while the match goes on.
func (m *Match) Winner() (Side, bool) {
	for side := range Side(2) {
		if m.next.Phase == Over && m.standing[side].size > 0 {
			return side, true
		}
	}
	return 0, false
}

// Apply plays c as the answer to [Match.Next] and returns what happened, in
// order, up to the following decision. If c is illegal the match is unchanged,
// and the error wraps [ErrOrder] or [ErrChoice].
func (m *Match) Apply(c Choice) ([]Event, error) {
	var events journal
	err := m.play(&c, &events)
	return events, err
}

// Advance is [Match.Apply] without the events. A legal choice allocates
// nothing, which suits search.
func (m *Match) Advance(c Choice) error { return m.play(&c, nil) }

// AskFirst has side give its secret order before its rival does, where
// [Match.Next] would ask Team 1 first. The round is the same in either sequence.
// It reports false, and changes nothing, unless both orders are secret and yet to be given.
func (m *Match) AskFirst(side Side) bool {
	bothOwed := m.next.Phase == Ordering && m.orders == [2]lineup{}
	if !bothOwed || m.traits.shown != [2]uint8{} || side != Team1 && side != Team2 {
		return false
	}
	m.next.Side = side
	return true
}

// A View is a copy of a match that holds only what one side may know.
type View struct {
	Match
	Side Side
}

// View returns the match as side sees it. While the rival's order is locked,
// the view has the fighters in its secret places in order of number.
func (m *Match) View(side Side) View {
	v := View{Match: *m, Side: side}
	if rival := side.Rival(); m.locked(rival) {
		secret := v.orders[rival].fighters()[m.shownPlaces(rival):]
		slices.Sort(secret)
	}
	return v
}

// ShownOrder returns as much of the rival's locked order as was given in the
// open, from its first place. See [TeamSetup]. It includes a last place that is all that is left.
func (v *View) ShownOrder() []FighterID {
	rival := v.Side.Rival()
	if !v.locked(rival) || v.traits.shown[rival] == 0 {
		return nil
	}
	order := v.orders[rival]
	if shown := v.shownPlaces(rival); shown < order.size-1 {
		return order.fighters()[:shown]
	}
	return order.fighters()
}

// BeforeOrders returns the match as it was before either order was locked, so
// that a side can try out guesses at its rival's. It undoes [Match.AskFirst] too.
// Outside the [Ordering] phase it returns the match as it is.
func (v *View) BeforeOrders() Match { return v.beforeOrders() }

func (m *Match) beforeOrders() Match {
	before := *m
	if m.next.Phase == Ordering {
		before.orders = [2]lineup{}
		before.next.Side = m.firstToOrder()
	}
	return before
}

// firstToOrder returns Team 1, unless Team 2 gives its order in the open.
func (m *Match) firstToOrder() Side {
	if m.traits.shown[Team2] > 0 {
		return Team2
	}
	return Team1
}

// locked reports whether a side has given its order, and waits for its rival's.
func (m *Match) locked(side Side) bool { return m.next.Phase == Ordering && m.orders[side].size > 0 }

func (m *Match) shownPlaces(side Side) int {
	return min(int(m.traits.shown[side]), m.orders[side].size)
}

func (m *Match) fighter(id FighterID) *Fighter { return &m.fighters[id-1] }
