package masks

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// openings prints how far a team's best opening depends on its rival, whose order is shown.
func (s *survey) openings() {
	const teams = 40
	rivals := max(s.games/10, 1)
	rng := rand.New(rand.NewPCG(s.seed, 0))
	var shares []float64 // for each team, the percentage of rivals against whom its commonest best opening is best
	total := 0.0
	for range teams {
		team := roster.DealTeams(rng)[duel.Team1]
		best := map[duel.Choice]int{}
		for range rivals {
			best[bestOpening(team, rng)]++
		}
		share := 100 * float64(slices.Max(slices.Collect(maps.Values(best)))) / float64(rivals)
		shares = append(shares, share)
		total += share
	}
	slices.Sort(shares)
	fmt.Printf("A team's commonest best opening is the best against %.1f%% of %d rivals (mean of %d teams; median %.1f%%, most %.1f%%)\n",
		total/teams, rivals, teams, shares[teams/2], shares[teams-1])
}

// bestOpening deals a team a rival, who shows a shuffled order, and returns the best reply by the leaders' estimate.
func bestOpening(team roster.Team, rng *rand.Rand) duel.Choice {
	var rival roster.Team
	for slot, name := range roster.DealBesides(team, rng)[:duel.TeamSize] {
		rival[slot] = roster.Masked(name)
	}
	m, err := duel.Start(roster.UsualPowers(duel.Masks).Setup(duel.Masks.Rules(), [2]roster.Team{team, rival}))
	check(err)
	view := m.View(duel.Team1)
	return bot.Counter(&view, duel.Order(m.Standing(duel.Team2)...))
}
