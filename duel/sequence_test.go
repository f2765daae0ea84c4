package duel

import (
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestSecretOrdersGiveTheSameRoundInEitherSequence(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		usual := start(t, advanced(20), randomTeam(rng), randomTeam(rng))
		for usual.Next().Phase != Over {
			if usual.Next().Phase != Ordering {
				apply(t, &usual, randomChoice(rng, &usual))
				continue
			}
			swapped := usual
			if !swapped.AskFirst(Team2) {
				t.Fatal("Team 2 may not order first")
			}
			first, second := randomChoice(rng, &usual), randomChoice(rng, &swapped)
			want, got := apply(t, &usual, first, second), apply(t, &swapped, second, first)
			if swapped != usual || !reflect.DeepEqual(got, want) {
				t.Fatalf("the sequence changed round %d", usual.Round())
			}
		}
	}
}

func TestAViewHidesTheOrderOfTeam2WhenThatComesFirst(t *testing.T) {
	team := clones(Stats{100, 20, 10, 10})
	opening := start(t, advanced(20), team, team)
	a := opening
	a.AskFirst(Team2)
	b := a
	apply(t, &a, Order(8, 7, 6, 5))
	apply(t, &b, Order(6, 5, 8, 7))
	if view := a.View(Team1); view != b.View(Team1) || view.BeforeOrders() != opening {
		t.Error("Team 1 can tell Team 2's orders apart")
	}
}

func TestOnlyTwoSecretOrdersChangeSequence(t *testing.T) {
	team := clones(Stats{100, 20, 10, 10})
	opening := start(t, advanced(50), team, team)
	locked := opening
	apply(t, &locked, Order(1, 2, 3, 4))
	upgrading := opening
	playRound(t, &upgrading)
	apply(t, &upgrading, Order(1, 2, 3, 4), Order(5, 6, 7, 8))
	fighters := []FighterSetup{{Stats: team[0]}, {Stats: team[1]}}
	shown, err := Start(Setup{Rules: Basic.Rules(), Teams: [2]TeamSetup{{Fighters: fighters, Shown: 1}, {Fighters: fighters}}})
	if err != nil {
		t.Fatal(err)
	}
	for name, before := range map[string]Match{
		"one order is locked": locked, "an upgrade is offered": upgrading, "an order is shown": shown,
		"fighters are called out": start(t, Arena.Rules(), team, team), "there is no match": {},
	} {
		for side := range Side(2) {
			if m := before; m.AskFirst(side) || m != before {
				t.Errorf("%v is asked first though %s", side, name)
			}
		}
	}
	if m := opening; m.AskFirst(2) || m != opening {
		t.Error("a third side is asked first")
	}
}
