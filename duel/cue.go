package duel

import "slices"

// A Cue is a power that an order turns on as a duel begins, through a fighter's
// place or its neighbour. Later versions may add fields.
type Cue struct {
	Power Power
	// Owner has the power, and Fighter is the one in whose duel it fires.
	Owner, Fighter FighterID
	// NeedsWin is whether it fires only if the side wins the duel before. Otherwise it is certain.
	NeedsWin bool
}

// Cues returns what one side's order for the round turns on, whatever the
// rival's order is, first duel first. It returns none unless the order is legal
// and orders are being given. It takes no account of powers that take, lend or double others.
func (m *Match) Cues(order []FighterID) []Cue { return m.AppendCues(nil, order) }

// AppendCues appends [Match.Cues] to cues. It allocates only if they have no room.
func (m *Match) AppendCues(cues []Cue, order []FighterID) []Cue {
	if m.next.Phase != Ordering || !m.namesAllStanding(order) {
		return cues
	}
	trial := *m
	for place, id := range order[:trial.duels()] {
		trial.position = place
		if place > 0 {
			cues = trial.appendHookCues(cues, teammateFollows, order[place-1], id)
		}
		cues = trial.appendHookCues(cues, entersDuel, id, id)
	}
	return cues
}

// namesAllStanding reports whether an order has each of one side's undefeated fighters, once.
func (m *Match) namesAllStanding(order []FighterID) bool {
	if len(order) == 0 || !order[0].exists() {
		return false
	}
	standing := m.standing[order[0].Side()].fighters()
	missing := func(id FighterID) bool { return !slices.Contains(order, id) }
	return len(order) == len(standing) && !slices.ContainsFunc(standing, missing)
}

// appendHookCues tries the owner's powers both after a lost duel and after a won one, and so changes the match.
func (m *Match) appendHookCues(cues []Cue, h hook, owner, fighter FighterID) []Cue {
	if m.powers.hooks[owner-1]&h == 0 {
		return cues
	}
	holdsAfter := func(won bool, c condition) bool {
		m.powers.wonLast[owner.Side()] = won && m.position > 0
		return m.holds(c, m.fighter(owner), m.fighter(fighter))
	}
	for _, p := range m.powers.appendPowers(make([]held, 0, 1+MaxTeamPowers), owner) {
		if d := p.kind.define(); d.hook == h && p.kind.Placed() && holdsAfter(true, d.when) {
			cues = append(cues, Cue{Power: p.power(), Owner: owner, Fighter: fighter, NeedsWin: !holdsAfter(false, d.when)})
		}
	}
	return cues
}
