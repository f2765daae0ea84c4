package duel

import "slices"

// play is the one flow that every rule set follows. A nil journal records nothing.
func (m *Match) play(c *Choice, events *journal) error {
	if err := m.check(c); err != nil {
		return err
	}
	side := m.next.Side
	switch c.kind {
	case orderChoice:
		m.orders[side] = c.order
		if side == Team1 {
			m.next.Side = Team2
			return nil
		}
		m.beginRound(events)
		m.playDuels(0, events)
	case sendChoice:
		m.send(c.order.ids[0], events)
	case buyChoice:
		m.buy(c.stat, events)
		m.playDuels(m.turnOf(side), events)
	case declineChoice:
		m.playDuels(m.turnOf(side)+1, events)
	}
	return nil
}

// nextRound asks for the first decision of a new round.
func (m *Match) nextRound() {
	m.round++
	m.next = Decision{Phase: Ordering, Side: Team1}
	if m.traits.callOuts {
		m.blow = m.rules.Blow(m.round)
		m.orders = m.standing
		m.askForCall()
	}
}

func (m *Match) beginRound(events *journal) {
	if events != nil {
		events.add(RoundBegan{Round: m.round, Orders: [2][]FighterID{
			slices.Clone(m.orders[Team1].fighters()),
			slices.Clone(m.orders[Team2].fighters()),
		}})
	}
	m.announceDuel(events)
}

// playDuels fights on until a leader must decide or the round ends. The turns
// to upgrade for the current duel are over up to, but not including, turn.
func (m *Match) playDuels(turn int, events *journal) {
	for {
		duelists := pair{m.duelist(Team1), m.duelist(Team2)}
		if m.offerUpgrade(&duelists, turn) {
			return
		}
		m.fight(&duelists, events)
		m.position++
		if m.position == min(m.orders[Team1].size, m.orders[Team2].size) {
			m.endRound(events)
			return
		}
		if m.traits.callOuts {
			m.askForCall()
			return
		}
		m.announceDuel(events)
		turn = 0
	}
}

// turnOf returns a side's turn to upgrade: 0 for the caller, and 1 for its rival.
func (m *Match) turnOf(side Side) int { return int(side ^ m.caller) }

// A pair is the two fighters of the current duel, by side.
type pair [2]*Fighter

func (m *Match) duelist(side Side) *Fighter { return m.fighter(m.orders[side].ids[m.position]) }

func (m *Match) duelists() [2]Fighter { return [2]Fighter{*m.duelist(Team1), *m.duelist(Team2)} }

func (m *Match) announceDuel(events *journal) {
	if events != nil {
		events.add(DuelBegan{Number: m.position + 1, Fighters: m.duelists()})
	}
}

// offerUpgrade puts the question to the first duelist, from turn on, who can pay.
func (m *Match) offerUpgrade(duelists *pair, turn int) bool {
	for ; turn < 2; turn++ {
		side := m.caller ^ Side(turn)
		if f := duelists[side]; f.Coins >= UpgradeCost {
			m.next = Decision{Phase: Upgrading, Side: side, Fighter: f.ID, Opponent: duelists[side.Rival()].ID}
			return true
		}
	}
	return false
}

func (m *Match) buy(stat Stat, events *journal) {
	f := m.fighter(m.next.Fighter)
	f.Coins -= UpgradeCost
	f.raise(stat, m.traits.upgradePoints)
	if events != nil {
		events.add(Upgraded{Fighter: *f, Stat: stat})
	}
}

func (m *Match) fight(duelists *pair, events *journal) {
	var outcome Outcome
	m.resolve(duelists[Team1], duelists[Team2], &outcome)
	first, second := outcome.First, outcome.First.Rival()
	duelists[first].strike(duelists[second], outcome.Damage[first], events)
	if duelists[second].HP > 0 {
		duelists[second].strike(duelists[first], outcome.Damage[second], events)
	}
	if outcome.Fallen != 0 {
		m.standing[outcome.Fallen.Side()].remove(outcome.Fallen)
	}
	if events != nil {
		events.add(DuelEnded{Number: m.position + 1, Fighters: m.duelists(), Outcome: outcome})
	}
	if m.traits.upgrades {
		one, two := duelists[Team1], duelists[Team2]
		lead := outcome.lead()
		m.update(one, one.extendStreak(lead), two.HP == 0, events)
		m.update(two, two.extendStreak(-lead), one.HP == 0, events)
	}
}

func (f *Fighter) strike(target *Fighter, damage int, events *journal) {
	target.HP = max(target.HP-damage, 0)
	if events != nil {
		events.add(Struck{Attacker: *f, Target: *target, Damage: damage})
	}
}

func (m *Match) endRound(events *journal) {
	longer := Team1
	if m.orders[Team2].size > m.position {
		longer = Team2
	}
	resting := m.orders[longer].fighters()[m.position:]
	if events != nil {
		rest := RestBegan{}
		for _, id := range resting {
			rest.Fighters = append(rest.Fighters, *m.fighter(id))
		}
		events.add(rest)
	}
	if m.traits.upgrades {
		for _, id := range resting {
			m.update(m.fighter(id), Rest, false, events)
		}
	}

	m.orders, m.position = [2]lineup{}, 0
	if m.standing[Team1].size > 0 && m.standing[Team2].size > 0 {
		m.nextRound()
		return
	}
	m.next = Decision{Phase: Over}
	if events != nil {
		winner, _ := m.Winner()
		events.add(MatchEnded{Winner: winner})
	}
}
