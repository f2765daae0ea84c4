package bot

import "tournament-duel/duel"

// A transpositionTable remembers what a search found at each call-out. The same duels in
// another sequence lead to the same position, so most are met many times.
type transpositionTable []entry

// An entry is what is known of one position, for the side to choose.
type entry struct {
	key uint64
	// A search of depth decisions put the score from least to most.
	least, most int32
	depth       int8
	best        uint8 // index of the choice to try first
}

// newTranspositionTable makes room for the call-outs among so many positions.
func newTranspositionTable(effort int) transpositionTable {
	return make(transpositionTable, min(effort/4+1, 1<<16))
}

// slot returns where a position's entry belongs. It may hold another's.
func (t transpositionTable) slot(key uint64) *entry { return &t[key%uint64(len(t))] }

// settles returns a score that makes searching the position again needless,
// given that only scores between floor and ceiling matter.
func (e *entry) settles(depth, floor, ceiling int) (score int, ok bool) {
	switch least, most := int(e.least), int(e.most); {
	case int(e.depth) < depth:
		return 0, false
	case least >= ceiling, least == most:
		return least, true
	default:
		return most, most <= floor
	}
}

// positionKey returns a hash of all that matters at a call-out.
func positionKey(m *duel.Match) uint64 {
	key := decisionKey(m)
	for side := range duel.Side(2) {
		for _, id := range m.Standing(side) {
			f := m.Fighter(id)
			marks := int(id)<<4 | (f.Streak+duel.StreakLength)<<1
			if m.Fresh(id) {
				marks |= 1
			}
			key = mix(key, uint64(f.HP)<<48|uint64(f.Attack)<<32|uint64(uint16(f.Defense))<<16|uint64(f.Speed))
			key = mix(key, uint64(f.Coins)<<8|uint64(marks))
		}
	}
	if m.Rules().HasPowers() {
		return mix(key, powersKey(m))
	}
	return key
}

// powersKey returns a hash of what powers have left behind that the fighters' stats do not show.
func powersKey(m *duel.Match) uint64 {
	var key uint64
	for side := range duel.Side(2) {
		lead := m.Lead(side)
		key = mix(key, uint64(lead.Boost)<<16|uint64(lead.Duels)<<8|uint64(lead.Fighter)<<1|bit(lead.Won))
		for _, id := range m.Standing(side) {
			status := m.Status(id)
			key = mix(key, uint64(status.Sundered)<<16|uint64(status.Poison)<<1|bit(status.Risen))
		}
	}
	return key
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
