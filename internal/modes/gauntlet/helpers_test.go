package gauntlet

import (
	"math/rand/v2"
	"testing"

	"tournament-duel/duel"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func begin(tb testing.TB, terms Terms) *Run {
	tb.Helper()
	r, err := New(terms)
	must(tb, err)
	return r
}

// someTerms cover every tier and every step of the unlocks.
func someTerms(seed int) Terms {
	return Terms{Seed: uint32(seed), Tier: FirstTier + Tier(seed)%LastTier, Unlocks: Unlocks(seed) % (AllUnlocks + 1)}
}

// step makes one decision: the order that does best in the view, and anything else at random.
func step(r *Run, rng *rand.Rand) error {
	switch r.Phase {
	case Starting:
		first := rng.IntN(starterCount)
		return r.Start(first, (first+1)%starterCount)
	case Scouting:
		if slot := rng.IntN(len(r.Team)); r.Team[slot].Price() <= r.Coins {
			return r.Buy(slot, duel.Attack+duel.Stat(rng.IntN(3)))
		}
		return r.Challenge(rng.IntN(len(r.Rivals)))
	case Rewarding:
		return r.Take(rng.IntN(len(r.Rewards)), rng.IntN(len(r.Team)))
	}
	view, err := r.View()
	if err != nil {
		return err
	}
	return r.Order(bestOrder(view.Match))
}

func bestOrder(m duel.Match) duel.Choice {
	var best duel.Choice
	most := -duel.TeamSize * duel.MaxStat
	for _, order := range m.AppendChoices(nil) {
		after := m
		_ = after.Advance(order) // it is legal
		lead := 0
		for slot, id := range PlayerSide.Fighters() {
			lead += after.Fighter(id).HP - after.Fighter(RivalSide.Fighters()[slot]).HP
		}
		if lead > most {
			best, most = order, lead
		}
	}
	return best
}

// playUntil plays on until the run is over, or the visit of a state returns true.
func playUntil(tb testing.TB, r *Run, stop func(*Run) bool) *Run {
	tb.Helper()
	rng := rand.New(rand.NewPCG(uint64(r.Seed), 0))
	for !stop(r) && !r.Over() {
		must(tb, step(r, rng))
	}
	return r
}

func never(*Run) bool { return false }

// reach returns the first run that comes to a state.
func reach(tb testing.TB, tier Tier, wanted func(*Run) bool) *Run {
	tb.Helper()
	for seed := range uint32(500) {
		if r := playUntil(tb, begin(tb, Terms{Seed: seed, Tier: tier, Unlocks: AllUnlocks}), wanted); wanted(r) {
			return r
		}
	}
	tb.Fatal("no run comes to that")
	return nil
}

func at(phase Phase, cleared int) func(*Run) bool {
	return func(r *Run) bool { return r.Phase == phase && r.Cleared() == cleared }
}
