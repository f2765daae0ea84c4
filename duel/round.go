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
	m.blow = m.rules.Blow(m.round)
	m.next = Decision{Phase: Ordering, Side: Team1}
	if m.rules.HasCallOuts() {
		m.orders = [2]lineup{m.standing(Team1), m.standing(Team2)}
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
	for !m.offerUpgrade(turn) {
		m.fight(events)
		m.position++
		if m.position == min(m.orders[Team1].size, m.orders[Team2].size) {
			m.endRound(events)
			return
		}
		if m.rules.HasCallOuts() {
			m.askForCall()
			return
		}
		m.announceDuel(events)
		turn = 0
	}
}

// turnOf returns a side's turn to upgrade: 0 for the caller, and 1 for its rival.
func (m *Match) turnOf(side Side) int { return int(side ^ m.Caller()) }

func (m *Match) duelist(side Side) *Fighter { return m.fighter(m.orders[side].ids[m.position]) }

func (m *Match) duelists() [2]Fighter { return [2]Fighter{*m.duelist(Team1), *m.duelist(Team2)} }

func (m *Match) announceDuel(events *journal) {
	if events != nil {
		events.add(DuelBegan{Number: m.position + 1, Fighters: m.duelists()})
	}
}

// offerUpgrade puts the question to the first duelist, from turn on, who can pay.
func (m *Match) offerUpgrade(turn int) bool {
	for ; turn < 2; turn++ {
		side := m.Caller() ^ Side(turn)
		if f := m.duelist(side); f.Coins >= UpgradeCost {
			m.next = Decision{Phase: Upgrading, Side: side, Fighter: f.ID, Opponent: m.duelist(side.Rival()).ID}
			return true
		}
	}
	return false
}

func (m *Match) buy(stat Stat, events *journal) {
	f := m.fighter(m.next.Fighter)
	f.Coins -= UpgradeCost
	f.raise(stat, m.rules.UpgradePoints())
	if events != nil {
		events.add(Upgraded{Fighter: *f, Stat: stat})
	}
}

func (m *Match) fight(events *journal) {
	outcome := m.resolve(m.duelist(Team1), m.duelist(Team2))
	m.strike(outcome.First, &outcome, events)
	m.strike(outcome.First.Rival(), &outcome, events)
	if events != nil {
		events.add(DuelEnded{Number: m.position + 1, Fighters: m.duelists(), Outcome: outcome})
	}
	if m.rules.HasUpgrades() {
		m.updateDuelist(Team1, &outcome, events)
		m.updateDuelist(Team2, &outcome, events)
	}
}

func (m *Match) strike(side Side, outcome *Outcome, events *journal) {
	damage := outcome.Damage[side]
	if damage == 0 {
		return
	}
	target := m.duelist(side.Rival())
	target.HP = max(target.HP-damage, 0)
	if events != nil {
		events.add(Struck{Attacker: *m.duelist(side), Target: *target, Damage: damage})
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
	if m.rules.HasUpgrades() {
		for _, id := range resting {
			m.update(m.fighter(id), Rest, false, events)
		}
	}

	m.orders, m.position = [2]lineup{}, 0
	if m.standing(Team1).size > 0 && m.standing(Team2).size > 0 {
		m.nextRound()
		return
	}
	m.next = Decision{Phase: Over}
	if events != nil {
		winner, _ := m.Winner()
		events.add(MatchEnded{Winner: winner})
	}
}
