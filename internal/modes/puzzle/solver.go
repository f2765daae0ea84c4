package puzzle

import (
	"slices"

	"tournament-duel/duel"
)

// A solver tries the player's orders in matches where the rivals have shown theirs.
type solver struct {
	// played counts the rounds that it has tried.
	played int
}

// after returns the match once the player's order has been played, and the rivals have shown their next.
func (s *solver) after(m duel.Match, order duel.Choice) duel.Match {
	s.played++
	err := m.Advance(order)
	if err == nil && m.Next().Phase == duel.Ordering {
		err = m.Advance(RivalOrder(&m))
	}
	if err != nil { // the match itself offered both
		panic(err)
	}
	return m
}

// win returns orders that win by the last round, or nil if there are none.
func (s *solver) win(m *duel.Match, lastRound int) []duel.Choice {
	roundsLeft := lastRound - m.Round() + 1
	if len(m.Standing(Rivals)) > roundsLeft*len(m.Standing(Player)) { // a duel fells one at most
		return nil
	}
	var orders [duel.MaxChoices]duel.Choice
	for _, order := range m.AppendChoices(orders[:0]) {
		if line := s.winWith(m, order, lastRound); line != nil {
			return line
		}
	}
	return nil
}

// winWith is win for a given first order.
func (s *solver) winWith(m *duel.Match, order duel.Choice, lastRound int) []duel.Choice {
	next := s.after(*m, order)
	if winner, over := next.Winner(); over && winner == Player {
		return []duel.Choice{order}
	}
	if rest := s.win(&next, lastRound); rest != nil {
		return slices.Insert(rest, 0, order)
	}
	return nil
}

// winners returns the first orders that win by the last round, but no more than two.
func (s *solver) winners(m *duel.Match, lastRound int) []duel.Choice {
	var found []duel.Choice
	for _, order := range m.AppendChoices(nil) {
		if len(found) < 2 && s.winWith(m, order, lastRound) != nil {
			found = append(found, order)
		}
	}
	return found
}
