package duel

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// The older totems have their rows in retired_test.go.
func TestEachTotemDoesWhatItSays(t *testing.T) {
	told := map[PowerKind]bool{}
	for _, tc := range []struct {
		kind         PowerKind
		team1, team2 TeamSetup
		rounds       int
		want         string
	}{
		{Torch, wearing(0, 0), wearing(0, 0), 1, "Torch(1>1 3) 5-23 1-20 2-20 6-20"},
		{Sting, wearing(0, 0), wearing(0, 0), 1, "5-20 1-20 Sting(2>2 3) 2-20 6-23"},
		{Nest, wearing(0, 0, 0), wearing(0, 0, 0), 1, "5-20 1-20 Nest(2>2 3) 2-17 6-20 7-20 3-20"},
		{Sling, wearing(0, 0).firstHurt(1), wearing(0, 0), 1, "Sling(1>1 3) 5-23 1-20 2-20 6-20"},
		{Shell, wearing(0, 0).firstHurt(1), wearing(0, 0), 1, "5-20 1-20 Shell(2>2 3) 2-17 6-20"},
		{Rooster, wearing(0), wearing(0), 2, "Rooster(1>1 3) 5-23 1-20 1-20 5-20"},
		{Moon, wearing(0), wearing(0), 3, "5-20 1-20 1-20 5-20 Moon(1>1 3) 5-23 1-20"},
		{Leech, wearing(0), wearing(0), 2, "5-20 1-20 1-20 5-20 Leech(1>1 3)"},
		{Anvil, wearing(0), wearing(0), 2, "5-20 1-20 Anvil(1>1 3) 1-20 Anvil(1>1 3) 5-26"},
		{Dart, wearing(0, 0), wearing(0, 0), 1, "5-20 Dart(1>5 3) 1-20 2-20 6-20 Dart(1>5 3)"},
		{Trophy, wearing(0, 0), wearing(0, 0).firstHurt(99), 1, "5-20 Trophy(1>1 3) 2-20 6-20"},
		{Quill, wearing(0, 0).firstAtSpeed(6), wearing(0, 0), 1, "Quill(1>1 3) 5-23 1-20 2-20 6-20"},
		{Hourglass, wearing(0, 0).firstAtSpeed(1), wearing(0, 0), 1, "Hourglass(1>1 1) 5-20 1-20 2-20 6-20"},
		{Hourglass, wearing(0).firstAtSpeed(9), wearing(0), 1, "Hourglass(1>5 1) 1-20 5-20"},
		{Lance, wearing(0, 0), wearing(0, 0).firstHurt(95), 1, "5-20 Lance(1>6 15) 2-20 6-20"},
		{Echo, wearing(Rally, Rally, 0), wearing(0, 0, 0), 1, "Echo(1>1 1) 5-20 1-20 Rally(1>2 20) 2-20 6-40 Echo(3>3 1) Rally(2>3 10) 7-30 3-20"},
		{Chain, wearing(Warts, 0, 0), wearing(0, 0, 0), 1, "5-20 1-20 Warts(1>5 10) Chain(2>2 1) 2-20 Warts(2>6 10) 6-20 7-20 3-20"},
		{Lantern, wearing(Charge, 0).firstHurt(99), wearing(0), 2, "Charge(1>1 10) 5-30 1-20 Lantern(2>2 1) Charge(2>2 10) 2-20 5-30"},
		{Mirror, wearing(0, 0), wearing(Charge, Gore), 1, "Mirror(1>1 1) Charge(1>1 10) Charge(5>5 10) 5-30 1-30 2-20 6-20"},
		{Muzzle, wearing(0, 0, 0), wearing(Charge, Warts, 0), 1, "Muzzle(1>5 1) 5-20 1-20 2-20 6-20 Warts(6>2 10) 7-20 3-20"},
		{Needle, wearing(0), wearing(Rearguard), 1, "Rearguard(5>5 10) Needle(1>1 15) 5-25 1-20"},
		{Snare, wearing(0, 0, 0).firstAtSpeed(1), wearing(0, 0, 0), 1, "Snare(1>1 1) 5-20 1-20 2-20 6-20 Snare(3>3 1) 7-20 3-20"},
		{Buckler, wearing(Rearguard), wearing(0), 1, "Rearguard(1>1 10) Buckler(1>1 15) 5-35 1-10"},
	} {
		told[tc.kind] = true
		m := begin(t, Masks.Rules(), tc.team1.sharing(3, tc.kind), tc.team2)
		if got := story(t, &m, tc.rounds); got != tc.want {
			t.Errorf("%v:\n got %s\nwant %s", tc.kind, got, tc.want)
		}
	}
	for kind := Torch; kind <= Buckler; kind++ {
		if !told[kind] {
			t.Errorf("%v has no row", kind)
		}
	}
}

func TestEachBossRuleDoesWhatItSays(t *testing.T) {
	told := map[PowerKind]bool{}
	for _, tc := range []struct {
		team1, team2 TeamSetup
		rounds       int
		want         string
	}{
		{wearing(Rally, Warts), wearing(0, Mud), 1, "Mud(6>1 1) 5-20 1-20 2-20 Warts(2>6 10) 6-20"},
		{wearing(0, 0), wearing(Gore), 1, "5-20 1-20 Gore(5>2 10)"},
		{wearing(0), wearing(Ebb), 2, "5-20 1-20 Ebb(5>1 10) 1-20 5-20"},
		{wearing(Warts, Charge, Warts), wearing(Muddle, 0, 0), 1,
			"Muddle(5>1 1) Charge(1>1 10) 5-30 1-20 Muddle(5>2 1) 2-20 Warts(2>6 10) 6-20 7-20 3-20 Warts(3>7 10)"},
		{wearing(0, 0), wearing(Tithe, 0), 1, "5-20 1-20 Tithe(5>2 10) 2-20 6-10"},
		{wearing(0, 0), wearing(Tithe, 0).firstHurt(99), 1, "5-20 2-20 6-20"},
		{wearing(0, 0), wearing(Brand, 0), 2, "Brand(5>1 10) 5-20 1-20 2-20 6-20 1-20 5-20 Brand(5>2 10) 6-20 2-20"},
		{wearing(0, 0, 0), wearing(0, Shroud, 0), 1, "Shroud(6>5 10) 5-10 1-20 2-20 6-20 Shroud(6>7 10) 7-10 3-20"},
		{wearing(0, 0), wearing(Pecking, 0), 1, "5-20 1-20 Pecking(5>2 10) 2-20 6-20"},
		{wearing(0, 0, 0).firstAtSpeed(1), wearing(Storm, 0, 0), 1, "1-20 5-20 Storm(5>2 10) 2-20 6-20 7-20 3-20"},
	} {
		i := slices.IndexFunc(tc.team2.Fighters, func(f FighterSetup) bool { return f.Power.Kind.IsBossRule() })
		kind := tc.team2.Fighters[i].Power.Kind
		told[kind] = true
		m := begin(t, Masks.Rules(), tc.team1, tc.team2)
		if got := story(t, &m, tc.rounds); got != tc.want {
			t.Errorf("%v:\n got %s\nwant %s", kind, got, tc.want)
		}
	}
	for _, kind := range allKinds() {
		if kind.IsBossRule() != told[kind] {
			t.Errorf("%v has no row", kind)
		}
	}
}

func TestALoanEndsWithTheRound(t *testing.T) {
	m := begin(t, Masks.Rules(), wearing(Warts, 0).sharing(1, Chain), wearing(0, 0))
	story(t, &m, 1)
	if round, err := m.PreviewRound([2][]FighterID{{2, 1}, {5, 6}}); err != nil || len(round.Duels[0].Triggers) != 0 {
		t.Errorf("the new first fighter still has a power: %v", err)
	}
}

func TestRoundsWithEveryPowerKeepTheRulesAndAreForeseenExactly(t *testing.T) {
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 3))
		setup := randomSetup(rng, Masks, allKinds())
		setup.SaveCoins = true
		m, err := Start(setup)
		if err == nil {
			err = playRandomMatch(rng, m)
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for m.Next().Phase != Over {
			before := m
			var orders [2][]FighterID
			var fought Account
			for range orders {
				choice := randomChoice(rng, &m)
				orders[m.Next().Side] = choice.Fighters()
				fought = apply(t, &m, choice)
			}
			if preview, err := before.PreviewRound(orders); err != nil || !reflect.DeepEqual(preview.Account, fought) {
				t.Fatalf("seed %d: round %d is not as foreseen: %v", seed, before.Round(), err)
			}
		}
	}
}
