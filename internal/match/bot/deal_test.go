package bot

import (
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// The matches here are between whole leaders, and so do not rely on the dealer's quick copy of them.
func TestDealtTeamsShareNoMaskAndAreFair(t *testing.T) {
	const deals, games, mostWins = 20, 100, 65
	unfair := 0
	for seed := range uint64(deals) {
		teams := FairDeal(seed)
		if err := roster.Check(slices.Concat(teams[0][:], teams[1][:])); err != nil || teams != FairDeal(seed) {
			t.Fatalf("seed %d deals %v, which must be legal and always the same: %v", seed, teams, err)
		}
		var wins [2]int
		for game := range uint64(games) {
			m := start(t, roster.UsualPowers(duel.Masks).Setup(duel.Masks.Rules(), teams))
			play(t, &m, [2]*Leader{New(Warrior, 2*game), New(Warrior, 2*game+1)}, func(*Thought) {})
			winner, _ := m.Winner()
			wins[winner]++
		}
		if max(wins[0], wins[1]) > mostWins {
			unfair++
		}
	}
	if unfair > deals/10 {
		t.Errorf("%d of %d deals are unfair", unfair, deals)
	}
}
