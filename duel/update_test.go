package duel

import "testing"

func TestChanges(t *testing.T) {
	for _, tc := range []struct {
		coins int
		cause Cause
		kill  bool
		want  Change
	}{
		{20, Fatigue, false, Change{-1, -1, -1, 20}},
		{20, Fatigue, true, Change{0, -1, -1, 40}},
		{20, WinStreak, true, Change{+2, -2, +1, 44}},
		{20, LossStreak, false, Change{-2, +2, +2, 22}},
		{15, Rest, false, Change{+1, +1, +1, 7}},
		{15, WinStreak, true, Change{+2, -2, +1, 32}}, // 16.5 drops to 16 before it doubles
	} {
		if got := advanced(tc.coins).Change(tc.cause, tc.kill); got != tc.want {
			t.Errorf("%+v: got %+v", tc, got)
		}
	}
}

func TestThirdWinWithAKillThenAnUpgrade(t *testing.T) {
	team2 := clones(Stats{400, 0, 0, 0})
	team2[0].HP = 50
	m := start(t, advanced(20), clones(Stats{50, 20, 20, 5}), team2)
	for range 3 {
		playRound(t, &m)
	}
	if got, want := m.Fighter(1), (Fighter{ID: 1, Stats: Stats{48, 20, 16, 4}, Coins: 84}); got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	apply(t, &m, Order(1, 2, 3, 4), Order(6, 7, 8))
	events := apply(t, &m, Buy(Defense))
	want := Upgraded{Fighter{ID: 1, Stats: Stats{48, 20, 17, 4}, Coins: 34}, Defense}
	if events[0] != want {
		t.Errorf("got %+v, want %+v", events[0], want)
	}
}

func TestATieBreaksAStreak(t *testing.T) {
	// Fighter 1 deals 3, 2 and then 1, against 1 each time.
	m := start(t, advanced(0), clones(Stats{100, 4, 20, 0}), clones(Stats{100, 0, 1, 0}))
	for round, want := range []int{1, 2, 0} {
		playRound(t, &m)
		if one, five := m.Fighter(1).Streak, m.Fighter(5).Streak; one != want || five != -want {
			t.Fatalf("round %d: streaks are %d and %d, want ±%d", round+1, one, five, want)
		}
	}
	if got := m.Fighter(1).Attack; got != 1 {
		t.Errorf("attack is %d, want 1 after three ordinary duels", got)
	}
}

func TestARestKeepsAStreak(t *testing.T) {
	team2 := clones(Stats{400, 0, 0, 0})
	team2[0].HP = 1
	m := start(t, advanced(20), clones(Stats{100, 20, 10, 10}), team2)
	playRound(t, &m)
	playRound(t, &m)
	if got, want := m.Fighter(4), (Fighter{ID: 4, Stats: Stats{99, 20, 10, 10}, Coins: 30, Streak: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
