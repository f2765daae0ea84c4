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
		if !m.locked(side.Rival()) {
			m.next.Side = side.Rival()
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
	m.next = Decision{Phase: Ordering, Side: m.firstToOrder()}
	m.blow = m.rules.Blow(m.round)
	m.passCall()
	if m.traits.callOuts {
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
		b := bout{fighters: pair{m.duelist(Team1), m.duelist(Team2)}, events: events}
		if m.offerUpgrade(&b.fighters, turn) {
			return
		}
		m.fight(&b)
		m.position++
		if m.position == m.duels() {
			m.endRound(events)
			return
		}
		m.passCall()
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

// duels returns how many the round has.
func (m *Match) duels() int {
	if m.orders[Team1].size == 0 || m.orders[Team2].size == 0 {
		return min(m.standing[Team1].size, m.standing[Team2].size)
	}
	return min(m.orders[Team1].size, m.orders[Team2].size)
}

func (m *Match) duelist(side Side) *Fighter { return m.fighter(m.orders[side].ids[m.position]) }

func (m *Match) announceDuel(events *journal) {
	if events != nil {
		events.add(DuelBegan{Number: m.position + 1, Fighters: [2]Fighter{*m.duelist(Team1), *m.duelist(Team2)}})
	}
}

// offerUpgrade puts the question to the first duelist, from turn on, who can pay.
func (m *Match) offerUpgrade(duelists *pair, turn int) bool {
	for ; turn < 2; turn++ {
		side := m.caller ^ Side(turn)
		if f := duelists[side]; m.canPay(f) {
			m.next = Decision{Phase: Upgrading, Side: side, Fighter: f.ID, Opponent: duelists[side.Rival()].ID}
			return true
		}
	}
	return false
}

// CanBuy reports whether a fighter would be offered an upgrade if its duel began now.
func (m *Match) CanBuy(id FighterID) bool { return id.exists() && m.canPay(m.fighter(id)) }

func (m *Match) canPay(f *Fighter) bool { return f.Coins >= UpgradeCost && !m.traits.saveCoins }

func (m *Match) buy(stat Stat, events *journal) {
	f := m.fighter(m.next.Fighter)
	m.upgrade(f, stat)
	if events != nil {
		events.add(Upgraded{Fighter: *f, Stat: stat})
	}
}

// upgrade takes what a fighter has if it cannot pay, as it may not in a preview.
func (m *Match) upgrade(f *Fighter, stat Stat) {
	f.Coins = max(f.Coins-UpgradeCost, 0)
	f.raise(stat, m.traits.upgradePoints)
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
	if m.traits.updates {
		for _, id := range resting {
			m.update(m.fighter(id), Rest, false, events)
		}
	}
	if m.traits.powers && !m.decided() {
		m.leaveRound(events)
	}

	m.orders, m.position = [2]lineup{}, 0
	if !m.decided() {
		m.nextRound()
		return
	}
	m.next = Decision{Phase: Over}
	if events != nil {
		winner, _ := m.Winner()
		events.add(MatchEnded{Winner: winner})
	}
}

// decided reports whether a side has nobody left.
func (m *Match) decided() bool { return m.standing[Team1].size == 0 || m.standing[Team2].size == 0 }
