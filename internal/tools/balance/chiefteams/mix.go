package chiefteams

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/zerosum"
)

// A mix is teams to be fielded in proportion to their weights.
type mix []weightedTeam

type weightedTeam struct {
	weight int
	team   duel.Team
}

// newMix keeps the teams that have any weight.
func newMix(teams []duel.Team, weights []int) mix {
	var m mix
	for i, weight := range weights {
		if weight > 0 {
			m = append(m, weightedTeam{weight, teams[i]})
		}
	}
	return m
}

// at returns the ith of n teams that are spread evenly over the mix.
func (m mix) at(i, n int) duel.Team {
	total := 0
	for _, entry := range m {
		total += entry.weight
	}
	point := i * total / n
	for point >= m[0].weight {
		point, m = point-m[0].weight, m[1:]
	}
	return m[0].team
}

// equilibrium solves a game in which the rows want a high payoff, and returns whole percentages.
func equilibrium(payoffs [][]int) (rows, columns []int) {
	const turns = 200_000
	solver := zerosum.New(payoffs)
	for range turns {
		solver.Turn()
	}
	return solver.Percentages()
}
