package duel

import "slices"

// Caller returns the side that calls, or has called, the current duel. It
// upgrades first, and strikes first on equal speed. The sides take turns to
// call, and to open a round. They do so with powers too, even under secret
// orders. Otherwise, without call-outs, it is always [Team1].
func (m *Match) Caller() Side { return m.caller }

// Fresh reports whether a fighter can still be sent out this round. Without
// call-outs nobody can.
func (m *Match) Fresh(id FighterID) bool {
	return m.traits.callOuts && id.exists() && slices.Contains(m.fresh(id.Side()), id)
}

// fresh returns the part of the side's order that call-outs have yet to settle.
func (m *Match) fresh(side Side) []FighterID {
	sent := m.position
	if m.next.Phase == Upgrading || m.next.Phase == Answering && side != m.next.Side {
		sent++
	}
	return m.orders[side].fighters()[sent:]
}

// passCall settles the caller of the coming duel. Powers need that as call-outs
// do, since their matches are so short that always striking first would decide many.
func (m *Match) passCall() {
	if m.traits.callOuts || m.traits.powers {
		m.caller = Side(m.round-1+m.position) % 2
	}
}

func (m *Match) askForCall() { m.next = Decision{Phase: Calling, Side: m.caller} }

// send moves a fresh fighter up to the current position of its side's order.
// From there on, a duel goes as it does after secret orders.
func (m *Match) send(id FighterID, events *journal) {
	fresh := m.fresh(m.next.Side)
	for i := slices.Index(fresh, id); i > 0; i-- {
		fresh[i] = fresh[i-1]
	}
	fresh[0] = id

	if m.next.Phase == Answering {
		m.announceDuel(events)
		m.playDuels(0, events)
		return
	}
	m.next = Decision{Phase: Answering, Side: m.next.Side.Rival(), Opponent: id}
	if events != nil {
		if m.position == 0 {
			events.add(RoundBegan{Round: m.round})
		}
		events.add(Called{Fighter: *m.fighter(id)})
	}
}
