package chiefteams

import (
	"slices"
	"testing"

	"tournament-duel/duel"
)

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
