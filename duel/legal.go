package duel

// MaxChoices is the most legal choices that a decision can have: the orders of a full team.
const MaxChoices = 24

// AppendChoices appends every legal answer to [Match.Next] to choices, and
// allocates nothing if they fit.
//
// The sequence will never change, so a record may hold a choice as its index:
// orders sorted like words in a dictionary, fresh fighters by number, and
// upgrades as attack, defense, speed and [Decline].
func (m *Match) AppendChoices(choices []Choice) []Choice {
	switch m.next.Phase {
	case Ordering:
		return appendOrders(choices, m.standing[m.next.Side], 0)
	case Upgrading:
		return append(choices, Buy(Attack), Buy(Defense), Buy(Speed), Decline())
	case Calling, Answering:
		for _, id := range m.fresh(m.next.Side) {
			choices = append(choices, Send(id))
		}
	}
	return choices
}

// appendOrders appends every order that begins with the first few fighters of l.
func appendOrders(choices []Choice, l lineup, few int) []Choice {
	if few == l.size {
		return append(choices, Choice{kind: orderChoice, order: l})
	}
	for i := few; i < l.size; i++ {
		// Swaps that are never undone leave the fighters behind the chosen one sorted.
		l.ids[few], l.ids[i] = l.ids[i], l.ids[few]
		choices = appendOrders(choices, l, few+1)
	}
	return choices
}
