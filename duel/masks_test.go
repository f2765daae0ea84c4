package duel

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestThePowersOfMasksDoWhatTheySay(t *testing.T) {
	for _, tc := range []struct {
		name         string
		team1, team2 TeamSetup
		rounds       int
		want         string
	}{
		{"Filch, down to no attack", wearing(Filch).firstAtSpeed(9), wearing(0), 3,
			"5-20 Filch(1>5 10) 1-10 5-30 Filch(1>5 10) 1-1 5-40 Filch(1>5 5) 1-1"},
		{"Filch, from the fallen too", wearing(Filch), wearing(0, 0).firstHurt(99), 2, "5-20 Filch(1>5 10) 1-20 6-30 Filch(1>6 10)"},
		{"Kick, only for the first", wearing(Kick), wearing(Kick), 1, "5-20 1-20 Kick(1>5 30) 5-30"},
		{"Kick, not from the fallen", wearing(Kick).firstHurt(99), wearing(0), 1, "5-20 1-20"},
		{"Kick, pricked for each blow", wearing(Kick), wearing(Warts), 1, "5-20 Warts(5>1 10) 1-20 Kick(1>5 30) 5-30 Warts(5>1 10)"},
		{"Stalk, with more HP", wearing(Stalk), wearing(Stalk).firstHurt(1), 1, "Stalk(1>1 10) 5-30 1-20"},
		{"Stalk, not with as much", wearing(Stalk), wearing(0), 1, "5-20 1-20"},
		{"Rebirth, once and no fall", wearing(Carrion), wearing(Rebirth).firstHurt(99), 2, "5-20 Rebirth(5>5 10) 1-20 1-20 5-20"},
		{"Rebirth, and then the poison", wearing(Venom), wearing(Rebirth).firstHurt(99), 1, "5-20 Rebirth(5>5 10) Venom(1>5 10) 1-20 Venom(1>5 9)"},
	} {
		m := begin(t, Masks.Rules(), tc.team1, tc.team2)
		if got := story(t, &m, tc.rounds); got != tc.want {
			t.Errorf("%s:\n got %s\nwant %s", tc.name, got, tc.want)
		}
	}
}

func TestNightFallsInRoundSix(t *testing.T) {
	wall := TeamSetup{Fighters: []FighterSetup{{Stats: Stats{HP: 20, Attack: 1, Defense: 3}}}}
	m := begin(t, Masks.Rules(), wall, wall)
	const want = "5-1 1-1 1-1 5-1 5-1 1-1 1-1 5-1 5-1 1-1 1-2 5-2 5-3 1-3"
	if got := story(t, &m, 7); got != want || m.Fighter(1) != (Fighter{ID: 1, Stats: Stats{HP: 10, Attack: 1, Defense: 3}}) {
		t.Errorf("got %s, which leaves %+v", got, m.Fighter(1))
	}
}

func TestABlowComesWithItsTerms(t *testing.T) {
	m := begin(t, Masks.Rules(), wearing(Rally, 0), wearing(Counsel, Rearguard).sharing(20, Rearguard))
	round, err := m.PreviewRound([2][]FighterID{{1, 2}, {5, 6}})
	if err != nil {
		t.Fatal(err)
	}
	var got Sum
	for _, event := range round.Duels[1].Account {
		if blow, ok := event.(Summed); ok && blow.Attacker.ID == 2 {
			got = blow.Terms
		}
	}
	want := Sum{
		{Kind: AttackTerm, Amount: 25, Total: 25},
		{Kind: PowerTerm, Amount: 10, Total: 35, Power: Power{Rally, 10}, Owner: 1},
		{Kind: DefenseTerm, Amount: -5, Total: 30},
		{Kind: PowerTerm, Amount: -10, Total: 20, Power: Power{Counsel, 10}, Owner: 5},
		{Kind: PowerTerm, Amount: -10, Total: 10, Power: Power{Rearguard, 10}, Owner: 6},
		{Kind: PowerTerm, Amount: -20, Total: -10, Power: Power{Rearguard, 20}, Owner: 6},
		{Kind: MinimumTerm, Amount: 11, Total: 1},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAFateCountsEveryCauseAndNoOverkill(t *testing.T) {
	m := begin(t, Masks.Rules(), wearing(0).firstHurt(95), wearing(Warts).firstHurt(99))
	account := m.PreviewDuel(1, 5).Account
	want := [2]Fate{{Loss: 4, Hurt: true, Strikes: true}, {Loss: 1, Hurt: true, Falls: true}}
	if got := [2]Fate{account.Fate(1), account.Fate(5)}; got != want {
		t.Errorf("got %+v", got)
	}
}
