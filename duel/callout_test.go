package duel

import (
	"fmt"
	"slices"
	"testing"
)

func freshFighters(m *Match) []FighterID {
	return slices.DeleteFunc([]FighterID{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, func(id FighterID) bool { return !m.Fresh(id) })
}

func TestARoundOfCallOuts(t *testing.T) {
	team1 := clones(Stats{200, 20, 5, 5})
	team2 := team1
	team2[0].HP = 1
	m := start(t, arena(50, Tuning{Multiplier: 3, Growth: 2, UpgradePoints: 4}), team1, team2)
	for i, step := range []struct {
		choice Choice
		next   Decision
		fresh  []FighterID
	}{
		{Send(3), Decision{Answering, Team2, 0, 3}, []FighterID{1, 2, 4, 5, 6, 7, 8}},
		{Send(5), Decision{Calling, Team2, 0, 0}, []FighterID{1, 2, 4, 6, 7, 8}},
		{Send(8), Decision{Answering, Team1, 0, 8}, []FighterID{1, 2, 4, 6, 7}},
		{Send(1), Decision{Calling, Team1, 0, 0}, []FighterID{2, 4, 6, 7}},
		{Send(2), Decision{Answering, Team2, 0, 2}, []FighterID{4, 6, 7}},
		{Send(6), Decision{Calling, Team2, 0, 0}, []FighterID{4, 7}},
		{Send(7), Decision{Answering, Team1, 0, 7}, []FighterID{4}},
		// Team 2 opens round 2, and as the caller it buys first.
		{Send(4), Decision{Calling, Team2, 0, 0}, []FighterID{1, 2, 3, 4, 6, 7, 8}},
		{Send(6), Decision{Answering, Team1, 0, 6}, []FighterID{1, 2, 3, 4, 7, 8}},
		{Send(1), Decision{Upgrading, Team2, 6, 1}, []FighterID{2, 3, 4, 7, 8}},
		{Buy(Attack), Decision{Upgrading, Team1, 1, 6}, []FighterID{2, 3, 4, 7, 8}},
		{Decline(), Decision{Calling, Team1, 0, 0}, []FighterID{2, 3, 4, 7, 8}},
	} {
		apply(t, &m, step.choice)
		if m.Next() != step.next || !slices.Equal(freshFighters(&m), step.fresh) {
			t.Fatalf("step %d: next is %+v with %v fresh, want %+v", i, m.Next(), freshFighters(&m), step)
		}
	}
	if got, want := m.Fighter(1).HP, 200-3*(20-5)-(3*(19+4-4)+2); got != want {
		t.Errorf("fighter 1 has %d HP, want %d", got, want)
	}
}

func TestTheRestOfTheLargerSideRests(t *testing.T) {
	m := start(t, arena(0, Tuning{3, 2, 1}), clones(Stats{200, 20, 5, 5}), Team{{HP: 1}, {HP: 1}, {HP: 1}, {HP: 500}})
	apply(t, &m, Send(1), Send(5), Send(6), Send(2), Send(3), Send(7), Send(8), Send(4))
	var got []string
	for _, event := range apply(t, &m, Send(8), Send(3)) {
		got = append(got, fmt.Sprintf("%T", event)[len("duel."):])
		if e, ok := event.(Updated); ok && e.Cause == Rest {
			got[len(got)-1] = fmt.Sprint("rest ", e.Fighter.ID)
		}
	}
	want := []string{
		"RoundBegan", "Called", "DuelBegan", "Summed", "Struck", "Summed", "Struck", "DuelEnded", "Updated", "Updated",
		"RestBegan", "rest 1", "rest 2", "rest 4",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPreviewsGiveEqualSpeedToTheCaller(t *testing.T) {
	team := clones(Stats{200, 20, 5, 5})
	m := start(t, Arena.Rules(), team, team)
	for _, step := range []struct {
		choice Choice
		first  Side
	}{{Send(1), Team1}, {Send(5), Team2}, {Send(6), Team2}, {Send(2), Team1}} {
		apply(t, &m, step.choice)
		if got := m.Preview(4, 8).First; got != step.first {
			t.Errorf("%+v: %v strikes first, want %v", m.Next(), got, step.first)
		}
	}
}

func TestTuningHasNoEffectOnTheClassicRules(t *testing.T) {
	rules := Arena.Rules()
	rules.Set = Advanced
	if blow, points := rules.Blow(9), rules.UpgradePoints(); blow != (Blow{Multiplier: 1}) || points != 1 {
		t.Errorf("blows are %+v, and an upgrade adds %d", blow, points)
	}
}
