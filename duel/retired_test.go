package duel

import "testing"

// sharing gives a team powers, each at the same amount.
func (t TeamSetup) sharing(amount int, kinds ...PowerKind) TeamSetup {
	for _, kind := range kinds {
		t.Powers = append(t.Powers, Power{kind, amount})
	}
	return t
}

func (t TeamSetup) firstAtSpeed(speed int) TeamSetup {
	t.Fighters[0].Stats.Speed = speed
	return t
}

func TestEachTeamPowerDoesWhatItSays(t *testing.T) {
	told := map[PowerKind]bool{}
	for _, tc := range []struct {
		kind         PowerKind
		amount       int
		team1, team2 TeamSetup
		rounds       int
		want         string
	}{
		{Conch, 50, wearing(Charge, 0, 0), wearing(0, 0, 0), 1, "Charge(1>1 10) 5-30 1-20 Conch(2>2 5) 2-20 6-25 Conch(3>3 2) 7-22 3-20"},
		{Conch, 50, wearing(Charge), wearing(0), 2, "Charge(1>1 10) 5-30 1-20 Charge(1>1 10) 1-20 5-30"},
		{Thunder, 50, wearing(Charge, 0), wearing(0, 0), 1, "Charge(1>1 10) 5-30 1-20 Thunder(1>5 15) 5-15 2-20 6-20"},
		{Drum, 3, wearing(0, 0, 0), wearing(0, 0, 0), 1, "5-20 1-20 Drum(2>2 3) 2-20 6-23 Drum(3>3 6) 7-26 3-20"},
		{Gate, 3, wearing(0, 0), wearing(0, 0), 1, "Gate(1>1 3) 5-20 1-17 2-20 6-20"},
		{Scar, 3, wearing(0, 0, 0), wearing(Charge, 0, 0), 1, "Charge(5>5 10) 5-20 1-30 Scar(2>2 3) 2-20 6-23 7-20 3-20"},
		{Laurel, 3, wearing(Charge, 0), wearing(0, 0), 1, "Charge(1>1 10) 5-30 1-20 Laurel(1>1 3) 2-20 6-20"},
		{Spike, 50, wearing(0, Rearguard), wearing(0, 0), 1, "5-20 1-20 Rearguard(2>2 10) Spike(2>2 5) 2-10 6-25"},
		{Moss, 50, wearing(0, Rearguard), wearing(0, 0), 1, "5-20 1-20 Rearguard(2>2 10) 2-10 Moss(2>2 10) 6-20"},
		{Briar, 200, wearing(0, Rearguard), wearing(0, 0), 1, "5-20 1-20 Briar(1>5 10) Rearguard(2>2 10) 2-10 Briar(2>6 30) 6-20"},
		{Fang, 3, wearing(Venom, 0), wearing(0, 0), 1, "5-20 Venom(1>5 10) Fang(1>5 13) 1-20 2-20 6-20 Fang(1>5 13)"},
		{Nightshade, 3, wearing(Venom), wearing(0), 2, "5-20 Venom(1>5 10) 1-20 Venom(1>5 10) Nightshade(1>1 3) 1-17 5-20 Venom(1>5 10)"},
		{Nettle, 3, wearing(0, 0), wearing(0, 0), 1, "5-20 1-20 2-20 Nettle(2>6 3) 6-20 Nettle(2>6 3)"},
		{Wedge, 50, wearing(Sunder, 0), wearing(0, 0), 1, "5-20 Sunder(1>5 10) 1-20 Wedge(1>5 15) 5-15 Sunder(1>5 10) 2-20 6-20"},
		{Whetstone, 3, wearing(0), wearing(0), 2, "5-20 Whetstone(1>1 3) 1-20 1-20 5-23 Whetstone(1>1 3)"},
		{Feather, 3, wearing(0, 0).firstAtSpeed(7), wearing(0, 0), 1, "Feather(1>1 6) 5-26 1-20 2-20 6-20"},
		{Feather, 3, wearing(0).firstAtSpeed(4), wearing(0), 1, "1-20 5-20"},
		{Boulder, 3, wearing(0, 0).firstAtSpeed(4), wearing(0, 0), 1, "Boulder(1>1 3) 1-17 5-20 2-20 6-20"},
		{Hoard, 50, wearing(Pickpocket), wearing(0), 2, "5-20 Pickpocket(1>1 10) 1-20 Hoard(1>1 5) 1-20 5-25 Pickpocket(1>1 10)"},
		{Chalice, 3, wearing(Rally, Charge), wearing(0, 0), 1, "5-20 1-20 Rally(1>2 10) 2-20 6-30 Chalice(1>1 3)"},
		{Spark, 3, wearing(Charge, 0), wearing(0, 0), 1, "Charge(1>1 10) 5-30 1-20 Spark(1>1 3) 2-20 6-20"},
		{Sickle, 3, wearing(0, 0), wearing(0, 0).firstHurt(50), 1, "Sickle(1>1 3) 5-23 1-20 2-20 6-20"},
		{Marrow, 3, wearing(0).firstHurt(50), wearing(0).firstHurt(99), 1, "5-20 Marrow(1>1 3)"},
		{Candle, 3, wearing(0, 0).firstHurt(50), wearing(0, 0), 1, "Candle(1>1 3) 5-23 1-20 2-20 6-20"},
		{Cairn, 20, wearing(0, 0).firstHurt(99), wearing(0, 0), 1, "5-20 1-20 Cairn(2>2 5) 2-20 6-25"},
		{Cairn, 20, wearing(0, 0), wearing(0, 0).firstHurt(99), 1, "5-20 2-20 6-20"},
		{Wasp, 3, wearing(SecondLife).firstHurt(99), wearing(0), 2, "5-20 1-20 Second life(1>1 10) Wasp(1>5 3) 1-20 Wasp(1>5 3)"},
		{Scarab, 3, wearing(0).firstHurt(99), wearing(0), 2, "5-20 1-20 Scarab(1>1 3) 1-20"},
		{Scarab, 3, wearing(0, 0).firstHurt(99), wearing(0, 0), 1, "5-20 1-20 2-20 6-20"},
		{Phoenix, 3, wearing(SecondLife).firstHurt(99), wearing(0), 2, "5-20 1-20 Second life(1>1 10) Phoenix(1>1 3) 1-20"},
		{Campfire, 3, wearing(0, 0), wearing(0, 0), 1, "5-20 1-20 2-20 6-20 Campfire(2>2 3)"},
		{Campfire, 3, TeamSetup{Fighters: append(wearing(0).Fighters, wearing(0).firstHurt(2).Fighters...)}, wearing(0), 1, "5-20 1-20 Campfire(2>2 2)"},
		{Bow, 50, wearing(0, 0), wearing(0, 0), 1, "5-20 1-20 2-20 6-20 Bow(2>6 10) 6-10"},
		{Mire, 50, wearing(0), wearing(0), 1, "5-20 1-20 Mire(1>5 24)"},
		{Avalanche, 50, wearing(0, 0), wearing(0, 0), 1, "5-20 1-20 Avalanche(1>5 10) 5-10 2-20 6-20"},
		{Mimicry, 50, wearing(0), wearing(Charge), 1, "Charge(5>5 10) Mimicry(1>1 5) 5-25 1-30"},
		{Thirst, 3, wearing(Charge, 0), wearing(0, 0), 1, "Charge(1>1 10) 5-30 1-20 Thirst(1>1 3) 2-20 6-20"},
		{Undying, 3, wearing(0, 0).firstHurt(99), wearing(0, 0), 1, "5-20 1-20 Undying(1>1 3) 2-20 6-20"},
		{Cull, 3, wearing(0, 0), wearing(0, 0).firstHurt(1), 1, "Cull(1>1 3) 5-23 1-20 2-20 6-20"},
	} {
		told[tc.kind] = true
		m := begin(t, plainBlows(Advanced), tc.team1.sharing(tc.amount, tc.kind), tc.team2)
		if got := story(t, &m, tc.rounds); got != tc.want {
			t.Errorf("%v:\n got %s\nwant %s", tc.kind, got, tc.want)
		}
	}
	for _, kind := range allKinds()[SecondLife:Cull] {
		if !told[kind] {
			t.Errorf("%v has no row", kind)
		}
	}
}

func TestPowersThatFeedEachOtherStayInRange(t *testing.T) {
	kinds := []PowerKind{Drum}
	for len(kinds) < MaxTeamPowers {
		kinds = append(kinds, Conch, Mimicry, Conch)
	}
	team := wearing(0, 0, 0, 0).sharing(MaxAmount, kinds...)
	m := begin(t, plainBlows(Advanced), team, team)
	round, err := m.PreviewRound([2][]FighterID{m.Standing(Team1), m.Standing(Team2)})
	if err != nil {
		t.Fatal(err)
	}
	for _, d := range round.Duels[1:] {
		if d.Boosts[Team1].Attack <= 0 || d.Outcome.Fallen == 0 {
			t.Errorf("a boost has wrapped around: %+v", d.Boosts)
		}
	}
}
