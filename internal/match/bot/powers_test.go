package bot

import (
	"math"
	"slices"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// wearingMasks sets up a match of Masks.
func wearingMasks(masks ...[]roster.Name) duel.Setup {
	var teams [2]roster.Team
	for side, names := range masks {
		for slot, name := range names {
			teams[side][slot] = roster.Masked(name)
		}
	}
	return roster.UsualPowers(duel.Masks).Setup(duel.Masks.Rules(), teams)
}

// retiredArena sets up a match of Arena with powers, between fighters who differ only in those.
func retiredArena(kinds ...[]duel.PowerKind) duel.Setup {
	setup := duel.Setup{Rules: duel.Arena.WithPowers().Rules()}
	for side, team := range kinds {
		for _, kind := range team {
			fighter := duel.FighterSetup{Stats: duel.Stats{HP: 150, Attack: 27, Defense: 4, Speed: 4}, Power: duel.Power{Kind: kind, Amount: 20}}
			setup.Teams[side].Fighters = append(setup.Teams[side].Fighters, fighter)
		}
	}
	return setup
}

func TestTheWarriorPutsPowersWhereTheyFireAndTheNoviceDoesNot(t *testing.T) {
	m := start(t, wearingMasks([]roster.Name{"Bear", "Toad", "Boar", "Ram"}, []roster.Name{"Fox", "Crow", "Moth", "Viper"}))
	view := m.View(duel.Team1)
	const bear, boar = 1, 3
	for seed := range uint64(10) {
		if order := New(Warrior, seed).Choose(&view).Fighters(); order[0] != boar || order[3] != bear {
			t.Errorf("seed %d: the warrior orders %v", seed, order)
		}
		if order := New(Novice, seed).Choose(&view).Fighters(); order[0] == boar || order[3] == bear {
			t.Errorf("seed %d: the novice orders %v", seed, order)
		}
	}
}

func TestTheChiefDrawsItsOrderByItsOdds(t *testing.T) {
	const draws = 150
	team := []roster.Name{"Stag", "Lynx", "Owl", "Hare"}
	m := start(t, wearingMasks(team, team))
	view := m.View(duel.Team1)
	drawn := map[duel.Choice]int{}
	var mix []Odds
	for seed := range uint64(draws) {
		thought := New(Chief, seed).WithEffort(1).Think(&view)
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
	setup := wearingMasks(team, team)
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
	for i, name := range roster.Names() {
		retired := []duel.PowerKind{duel.Charge + duel.PowerKind(i), duel.Charge}
		for _, setup := range []duel.Setup{
			wearingMasks([]roster.Name{name, "Owl"}, []roster.Name{"Boar", "Ram"}), retiredArena(retired, retired),
		} {
			first := &setup.Teams[duel.Team1].Fighters[0]
			first.Stats.Speed++
			power, with := first.Power, start(t, setup)
			first.Power = duel.Power{}
			without := start(t, setup)
			if evaluate(&with, duel.Team1) <= evaluate(&without, duel.Team1) {
				t.Errorf("under %v, %v is worth nothing", setup.Rules.Set, power.Kind)
			}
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
		rng := seeded(seed)
		var kinds []duel.PowerKind
		for _, i := range rng.Perm(int(duel.SecondLife)) {
			kinds = append(kinds, duel.Charge+duel.PowerKind(i))
		}
		setup := retiredArena(kinds[:duel.TeamSize], kinds[duel.TeamSize:2*duel.TeamSize])
		for kind := duel.Conch + duel.PowerKind(seed); kind <= duel.Cull; kind += seeds {
			team := &setup.Teams[kind%2]
			team.Powers = append(team.Powers, kind.Usual())
		}
		first := start(t, setup)
		seen := map[uint64]duel.Match{}
		for range 100 {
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
		setup := retiredArena([]duel.PowerKind{duel.Charge, duel.Counsel}, []duel.PowerKind{duel.Rearguard, duel.Counsel})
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
