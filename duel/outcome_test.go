package duel

import "testing"

func TestDuels(t *testing.T) {
	for name, tc := range map[string]struct {
		one, two Stats
		want     Outcome
		winner   string
	}{
		"faster strikes first":      {Stats{50, 20, 5, 1}, Stats{50, 10, 5, 2}, Outcome{Team2, [2]int{15, 5}, 0}, "Team 1"},
		"Team 1 first on a tie":     {Stats{50, 10, 5, 2}, Stats{50, 10, 5, 2}, Outcome{Team1, [2]int{5, 5}, 0}, "tie"},
		"every strike hurts":        {Stats{50, 0, 30, 0}, Stats{50, 9, 30, 0}, Outcome{Team1, [2]int{1, 1}, 0}, "tie"},
		"the fallen do not counter": {Stats{50, 5, 0, 1}, Stats{5, 40, 0, 0}, Outcome{Team1, [2]int{5, 0}, 5}, "Team 1"},
		"overkill counts":           {Stats{2, 10, 0, 1}, Stats{50, 11, 0, 0}, Outcome{Team1, [2]int{10, 11}, 1}, "Team 2"},
		"the fallen can win":        {Stats{2, 30, 0, 1}, Stats{50, 2, 0, 0}, Outcome{Team1, [2]int{30, 2}, 1}, "Team 1"},
	} {
		t.Run(name, func(t *testing.T) {
			m := start(t, Rules{Set: Basic}, clones(tc.one), clones(tc.two))
			got := m.Preview(1, 5)
			if got != tc.want || m.Preview(5, 1) != tc.want {
				t.Errorf("got %+v, want %+v from either side", got, tc.want)
			}
			winner := "tie"
			if side, ok := got.Winner(); ok {
				winner = side.String()
			}
			if winner != tc.winner {
				t.Errorf("winner is %s, want %s", winner, tc.winner)
			}
		})
	}
}

func TestPreviewUpgrade(t *testing.T) {
	team := clones(Stats{100, 20, 10, 10})
	m := start(t, advanced(20), team, team)
	for stat, want := range map[Stat]Outcome{
		Attack:  {Team1, [2]int{10, 11}, 0},
		Defense: {Team1, [2]int{9, 10}, 0},
		Speed:   {Team2, [2]int{10, 10}, 0},
	} {
		if got := m.PreviewUpgrade(5, 1, stat); got != want {
			t.Errorf("%v: got %+v, want %+v", stat, got, want)
		}
	}
}

func TestPreviewOfAnImpossiblePairingIsZero(t *testing.T) {
	team := clones(Stats{100, 20, 10, 10})
	m := start(t, advanced(20), team, team)
	for _, pair := range [][2]FighterID{{1, 2}, {0, 5}, {1, 9}, {-3, 5}} {
		if got := m.Preview(pair[0], pair[1]); got != (Outcome{}) {
			t.Errorf("Preview%v = %+v", pair, got)
		}
	}
}
