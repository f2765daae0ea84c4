package bot

import "tournament-duel/duel"

// lineups are both sides' orders for a round, with the fighters as they began it.
type lineups [2][]duel.Fighter

// history is as much of the past as any habit needs.
type history struct {
	last, beforeLast lineups
}

// memory is what a leader has made of the events so far. It follows both
// sides, because a leader learns which is its own only when asked to choose.
type memory struct {
	history
	current  lineups
	evidence [2]patternEvidence
}

func (m *memory) observe(event duel.Event) {
	switch e := event.(type) {
	case duel.DuelBegan:
		m.note(e.Fighters[:])
	case duel.RestBegan:
		m.note(e.Fighters)
		for side, order := range m.current {
			m.evidence[side].learn(order, &m.history)
		}
		m.beforeLast, m.last, m.current = m.last, m.current, lineups{}
	}
}

func (m *memory) note(fighters []duel.Fighter) {
	for _, f := range fighters {
		m.current[f.ID.Side()] = append(m.current[f.ID.Side()], f)
	}
}
