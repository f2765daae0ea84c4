package lesson

import (
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// A try is one order of a drill, played out.
type try struct {
	order []roster.Name
	duel.RoundPreview
}

// tries plays every order that a player can give. The first is the one in which the team stands.
func tries(t *testing.T, d drill) []try {
	t.Helper()
	r := d.game().Record.Before(0)
	m, err := r.Replay(nil)
	if err != nil {
		t.Fatal(err)
	}
	var all []try
	for _, order := range bot.Orders(&m, duel.Team1) {
		played := try{}
		if played.RoundPreview, err = m.PreviewRound([2][]duel.FighterID{order.Fighters(), d.rivalOrder(&m).Fighters()}); err != nil {
			t.Fatal(err)
		}
		for _, id := range order.Fighters() {
			played.order = append(played.order, d.own[id.Slot()].name)
		}
		all = append(all, played)
	}
	return all
}

func (y try) won() bool { return len(y.After.Standing(duel.Team2)) == 0 }

func (y try) fells(rival duel.FighterID) bool { return y.Account.Fate(rival).Falls }

func TestEveryClaimHoldsForEveryOrder(t *testing.T) {
	const firstRival, secondRival = 5, 6
	// Each drill has the places that its tip asks for, and what else it says that an order could make false.
	claims := []struct {
		tip   []roster.Name
		holds func(y try) bool
	}{
		{[]roster.Name{"Moth"}, func(y try) bool { return y.fells(firstRival) == (y.order[0] == "Moth") }},
		{[]roster.Name{"Hare"}, func(y try) bool {
			struckFirst := y.Duels[0].Outcome.First == duel.Team1
			return struckFirst == (y.order[0] == "Hare") && y.Duels[1].Outcome.First == duel.Team1 && struckFirst == (len(y.After.Standing(duel.Team1)) == 2)
		}},
		{[]roster.Name{"Boar"}, func(y try) bool {
			return y.fells(firstRival) == (y.order[0] == "Boar" && y.Duels[0].Boosts[duel.Team1].Attack > 0)
		}},
		{[]roster.Name{"Stag", "Moth"}, func(y try) bool {
			return y.fells(secondRival) == (y.order[1] == "Moth" && y.Duels[1].Boosts[duel.Team1].Attack > 0)
		}},
		{[]roster.Name{"Hare", "Moth"}, func(y try) bool {
			return y.Duels[0].Before[duel.Team2].ID == secondRival && y.Duels[0].Boosts[duel.Team2].Attack > 0
		}},
	}
	for i, d := range drills() {
		all := tries(t, d)
		if all[0].won() {
			t.Errorf("%s is won as it stands", d.title)
		}
		for _, y := range all {
			if followsTip := slices.Equal(y.order[:len(claims[i].tip)], claims[i].tip); y.won() != followsTip || !claims[i].holds(y) {
				t.Errorf("%s: with %v, winning is %v and the claim %v", d.title, y.order, y.won(), claims[i].holds(y))
			}
		}
	}
}
