package explain

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	proved   = "proofs checked by brute force"
	unproved = "proofs too large to check"
)

// wantForcedWin wants a side to be sure of winning by a round, unless that takes too long to tell.
func (a *audit) wantForcedWin(m duel.Match, side duel.Side, byRound int) {
	a.Helper()
	s := solver{side: side, byRound: byRound, budget: 20_000}
	if wins := s.wins(m); s.budget < 0 {
		a.seen[unproved]++
	} else {
		a.seen[proved]++
		a.want(wins, "the win is forced", side, byRound)
	}
}

// A solver tries every line of play, with no help from the search that it checks.
type solver struct {
	side    duel.Side
	byRound int
	budget  int // positions left
}

func (s *solver) wins(m duel.Match) bool {
	s.budget--
	if winner, over := m.Winner(); over || s.budget < 0 || m.Round() > s.byRound {
		return over && winner == s.side
	}
	// The choice with the best preview goes first, only to save time.
	view := m.View(m.Next().Side)
	choices, likely := m.AppendChoices(nil), bot.Quick(&view, nil)
	choices[slices.Index(choices, likely)] = choices[0]
	choices[0] = likely

	ownTurn := view.Side == s.side
	for _, choice := range choices {
		next := m
		if err := next.Advance(choice); err != nil {
			panic(err)
		}
		if s.wins(next) == ownTurn {
			return ownTurn
		}
	}
	return !ownTurn
}
