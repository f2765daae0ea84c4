package main

import (
	"slices"
	"testing"

	"tournament-duel/duel"
)

func TestEquilibriumOfALopsidedGame(t *testing.T) {
	// Rock, paper and scissors, where rock's win counts double, and a fourth row that always loses.
	rows, columns := equilibrium([][]int{{0, -1, 2}, {1, 0, -1}, {-2, 1, 0}, {-3, -3, -3}})
	if !slices.Equal(rows, []int{25, 50, 25, 0}) || !slices.Equal(columns, []int{25, 50, 25}) {
		t.Errorf("rows %v, columns %v", rows, columns)
	}
}

func TestAMixIsSpreadByWeight(t *testing.T) {
	m := newMix([]duel.Team{{{HP: 1}}, {{HP: 2}}, {{HP: 3}}}, []int{25, 0, 75})
	var got []int
	for i := range 4 {
		got = append(got, m.at(i, 4)[0].HP)
	}
	if want := []int{1, 3, 3, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
