package duel

import (
	"errors"
	"strings"
	"testing"
)

func TestIllegalChoicesNameTheCauseAndChangeNothing(t *testing.T) {
	team1 := clones(Stats{100, 20, 10, 10})
	team1[3].HP = 1
	ordering := start(t, advanced(50), team1, clones(Stats{100, 20, 10, 10}))
	playRound(t, &ordering)
	upgrading := ordering
	apply(t, &upgrading, Order(1, 2, 3), Order(5, 6, 7, 8))
	over := ordering
	for over.Next().Phase != Over {
		playRound(t, &over)
	}
	calling := start(t, Arena.Rules(), team1, team1)
	apply(t, &calling, Send(1), Send(5))

	for _, tc := range []struct {
		match  Match
		choice Choice
		kind   error
		cause  string
	}{
		{ordering, Order(), ErrOrder, "3 standing, but the order names 0"},
		{ordering, Order(1, 2), ErrOrder, "3 standing, but the order names 2"},
		{ordering, Order(1, 2, 2), ErrOrder, "fighter 2 is named twice"},
		{ordering, Order(1, 2, 3, 1, 2, 3), ErrOrder, "fighter 1 is named twice"},
		{ordering, Order(1, 2, 4), ErrOrder, "fighter 4 is defeated"},
		{ordering, Order(1, 2, 5), ErrOrder, "fighter 5 is not in Team 1"},
		{ordering, Order(0, 2, 3), ErrOrder, "fighter 0 is not in Team 1"},
		{ordering, Order(257, 2, 3), ErrOrder, "fighter 257 is not in Team 1"},
		{ordering, Buy(Attack), ErrChoice, "must order"},
		{ordering, Choice{}, ErrChoice, "must order"},
		{upgrading, Order(1, 2, 3), ErrChoice, "buy or decline"},
		{upgrading, Buy(0), ErrChoice, "only attack, defense and speed"},
		{ordering, Send(1), ErrChoice, "must order"},
		{calling, Order(6), ErrChoice, "Team 2 must send a fighter"},
		{calling, Send(2), ErrChoice, "fighter 2 is not in Team 2"},
		{calling, Send(9), ErrChoice, "fighter 9 is not in Team 2"},
		{calling, Send(5), ErrChoice, "fighter 5 has already fought"},
		{over, Decline(), ErrChoice, "over"},
		{Match{}, Decline(), ErrChoice, "over"},
	} {
		m := tc.match
		events, err := m.Apply(tc.choice)
		if !errors.Is(err, tc.kind) || !strings.Contains(err.Error(), tc.cause) {
			t.Errorf("%+v: got %v, want %v naming %q", tc.choice, err, tc.kind, tc.cause)
		}
		if m != tc.match || events != nil {
			t.Errorf("%+v changed the match or gave events", tc.choice)
		}
	}
}

func TestAViewHidesTheLockedOrder(t *testing.T) {
	team := clones(Stats{100, 20, 10, 10})
	a := start(t, advanced(20), team, team)
	b := a
	apply(t, &a, Order(4, 3, 2, 1))
	apply(t, &b, Order(2, 1, 4, 3))
	if a.View(Team2) != b.View(Team2) {
		t.Error("Team 2 can tell Team 1's orders apart")
	}
	if a.View(Team1).Match != a {
		t.Error("Team 1 cannot see its own order")
	}
	if view := a.View(Team2); view.BeforeOrders() != start(t, advanced(20), team, team) {
		t.Error("BeforeOrders does not take the order back")
	}
}
