package bot

import (
	"math"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// wearingMasks sets up a match with powers between fighters of one build, who differ only in their masks.
func wearingMasks(set duel.RuleSet, masks ...[]roster.Name) duel.Setup {
	var teams [2]roster.Team
	for side, names := range masks {
		for slot, name := range names {
			teams[side][slot] = roster.Recruit{Name: name, Stats: duel.Stats{HP: 150, Attack: 27, Defense: 4, Speed: 4}}
		}
	}
	return roster.UsualPowers(set.WithPowers()).Setup(set.WithPowers().Rules(), teams)
}

func TestLeadersPutPowersWhereTheyFire(t *testing.T) {
	m := start(t, wearingMasks(duel.Advanced, []roster.Name{"Bear", "Toad", "Boar", "Ram"}, []roster.Name{"Fox", "Crow", "Moth", "Viper"}))
	view := m.View(duel.Team1)
	for _, level := range []Level{Warrior, Elder, Chief} {
		for seed := range uint64(10) {
			if order := New(level, seed).Choose(&view).Fighters(); order[0] != 3 || order[3] != 1 {
				t.Errorf("%v, seed %d: %v does not have Boar first and Bear last", level, seed, order)
			}
		}
	}
}

func TestTheChiefDrawsItsOrderByItsOdds(t *testing.T) {
	const draws = 150
	team := []roster.Name{"Stag", "Lynx", "Owl", "Hare"}
	m := start(t, wearingMasks(duel.Advanced, team, team))
	view := m.View(duel.Team1)
	drawn := map[duel.Choice]int{}
	var mix []Odds
	for seed := range uint64(draws) {
		thought := New(Chief, seed).Think(&view)
		drawn[finish(thought, math.MaxInt)]++
		mix = thought.Odds()
	}
	total := 0
	for _, odds := range mix {
		total += odds.Weight
	}
	for _, odds := range mix {
		if want := draws * odds.Weight / total; max(drawn[odds.Order]-want, want-drawn[odds.Order]) > draws/8 {
			t.Errorf("%v was drawn %d times, want about %d", odds.Order.Fighters(), drawn[odds.Order], want)
		}
		delete(drawn, odds.Order)
	}
	if len(mix) < 2 || len(drawn) > 0 {
		t.Errorf("the mix is %v, and these were drawn from outside it: %v", mix, drawn)
	}
}

func TestTheChiefAnswersAnOrderGivenInTheOpen(t *testing.T) {
	team := []roster.Name{"Stag", "Lynx", "Owl", "Boar"}
	setup := wearingMasks(duel.Advanced, team, team)
	setup.Teams[duel.Team2].Shown = duel.TeamSize
	opening := start(t, setup)
	for _, shown := range opening.AppendChoices(nil) {
		m := opening
		advance(&m, shown)
		view := m.View(duel.Team1)
		after := func(order duel.Choice) int {
			next := m
			advance(&next, order)
			return payoff(evaluate(&next, duel.Team1))
		}
		if got, best := New(Chief, 1).WithEffort(1).Choose(&view), maxBy(m.AppendChoices(nil), after); after(got) != after(best) {
			t.Errorf("against %v it gives %v, but %v is better", shown.Fighters(), got.Fighters(), best.Fighters())
		}
	}
}

func TestEveryPowerCountsInTheEstimate(t *testing.T) {
	for _, name := range roster.Names() {
		setup := wearingMasks(duel.Arena, []roster.Name{name, name}, []roster.Name{name, name})
		setup.Teams[duel.Team1].Fighters[0].Stats.Speed++
		with := start(t, setup)
		setup.Teams[duel.Team1].Fighters[0].Power = duel.Power{}
		without := start(t, setup)
		if evaluate(&with, duel.Team1) <= evaluate(&without, duel.Team1) {
			t.Errorf("%s's power is worth nothing", name)
		}
	}
}

// Two call-outs with one key must go on alike, whatever led to them.
func TestAPositionKeyCoversWhatPowersLeaveBehind(t *testing.T) {
	playOn := func(m duel.Match) (hp []int) {
		for rng := seeded(1); m.Next().Phase != duel.Over; advance(&m, anyChoice(&m, rng)) {
			for id := duel.FighterID(1); id <= 2*duel.TeamSize; id++ {
				hp = append(hp, m.Fighter(id).HP)
			}
		}
		return hp
	}
	const seeds = 12
	repeats := 0
	for seed := range uint64(seeds) {
		names, rng := roster.Deal(seeded(seed), 2*duel.TeamSize), seeded(seed)
		setup := wearingMasks(duel.Arena, names[:duel.TeamSize], names[duel.TeamSize:])
		for kind := duel.Conch + duel.PowerKind(seed); kind.Usual().Validate() == nil; kind += seeds {
			team := &setup.Teams[kind%2]
			team.Powers = append(team.Powers, kind.Usual())
		}
		first := start(t, setup)
		seen := map[uint64]duel.Match{}
		for range 300 {
			for m := first; m.Next().Phase != duel.Over; advance(&m, anyChoice(&m, rng)) {
				if m.Next().Phase != duel.Calling {
					continue
				}
				if other, met := seen[positionKey(&m)]; met && other != m {
					repeats++
					if !slices.Equal(playOn(m), playOn(other)) {
						t.Fatalf("seed %d: these have one key:\n%+v\n%+v", seed, m, other)
					}
				}
				seen[positionKey(&m)] = m
			}
		}
	}
	if repeats == 0 {
		t.Error("no key was reached in two ways")
	}
}

func TestAPositionKeyCoversABoostThatLeftNoOtherTrace(t *testing.T) {
	keyAfter := func(charge int) uint64 {
		setup := wearingMasks(duel.Arena, []roster.Name{"Boar", "Owl"}, []roster.Name{"Bear", "Owl"})
		setup.Teams[duel.Team1].Fighters[0].Power.Amount = charge
		setup.Teams[duel.Team2].Fighters[0].Stats.Defense = 100
		m := start(t, setup)
		advance(&m, duel.Send(1))
		advance(&m, duel.Send(5))
		return positionKey(&m)
	}
	if keyAfter(5) == keyAfter(10) {
		t.Error("the key ignores the boost that a Conch would pass on")
	}
}
