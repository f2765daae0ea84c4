package main

import (
	"slices"

	"tournament-duel/duel"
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

// equilibrium solves a zero-sum game in which the rows want a high payoff, and
// returns whole percentages. It uses fictitious play, which needs no floating
// point and so gives the same answer on every machine.
func equilibrium(payoffs [][]int) (rows, columns []int) {
	const turnsPerPercent = 2000
	rows, columns = make([]int, len(payoffs)), make([]int, len(payoffs[0]))
	rowTotals, columnTotals := slices.Clone(rows), slices.Clone(columns)
	for range 100 * turnsPerPercent {
		row := slices.Index(rowTotals, slices.Max(rowTotals))
		rows[row]++
		for column, payoff := range payoffs[row] {
			columnTotals[column] += payoff
		}
		column := slices.Index(columnTotals, slices.Min(columnTotals))
		columns[column]++
		for row := range payoffs {
			rowTotals[row] += payoffs[row][column]
		}
	}
	for _, turns := range [][]int{rows, columns} {
		for i := range turns {
			turns[i] = (turns[i] + turnsPerPercent/2) / turnsPerPercent
		}
	}
	return rows, columns
}
