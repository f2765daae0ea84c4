package gauntlet

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// A player is given only what a person sees: a view of a fight, and a run without its seed.
type player interface {
	order(view *duel.View) duel.Choice
	choose(run *gauntlet.Run, options []option) option
}

func newPlayer(name string, rng *rand.Rand) (player, error) {
	switch name {
	case "random":
		return random{rng}, nil
	case "greedy":
		return greedy{random{rng}}, nil
	case "search":
		return search{rng}, nil
	}
	return nil, fmt.Errorf("-player must be random, greedy or search, not %q", name)
}

type random struct{ rng *rand.Rand }

func (p random) order(view *duel.View) duel.Choice { return oneOf(p.rng, view.AppendChoices(nil)) }

// choose gives each reward the same chance, however many ways there are to take it.
func (p random) choose(_ *gauntlet.Run, options []option) option {
	distinct := slices.CompactFunc(slices.Clone(options), func(a, b option) bool { return a.index == b.index })
	index := oneOf(p.rng, distinct).index
	return oneOf(p.rng, slices.DeleteFunc(slices.Clone(options), func(o option) bool { return o.index != index }))
}

// greedy takes the best preview of each round, and is random between fights.
type greedy struct{ random }

func (greedy) order(view *duel.View) duel.Choice { return bestPreview(&view.Match) }

// bestPreview returns the player's order that leaves the best lead, once the rival has given its own.
func bestPreview(m *duel.Match) duel.Choice {
	return best(m.AppendChoices(make([]duel.Choice, 0, duel.MaxChoices)), func(order duel.Choice) int {
		after := *m
		_ = after.Advance(order) // it is legal
		return lead(&after)
	})
}

// standingWorth is the HP that a fighter is worth for still being in the fight.
const standingWorth = 40

// lead returns how far the player is ahead, in HP.
func lead(m *duel.Match) int {
	var worth [2]int
	for side := range duel.Side(2) {
		for _, id := range side.Fighters() {
			if f := m.Fighter(id); !f.Defeated() {
				worth[side] += f.HP + standingWorth
			}
		}
	}
	return worth[gauntlet.PlayerSide] - worth[gauntlet.RivalSide]
}

func oneOf[T any](rng *rand.Rand, all []T) T { return all[rng.IntN(len(all))] }

// best returns the first with the highest value.
func best[T any](all []T, value func(T) int) T {
	chosen, most := all[0], math.MinInt
	if len(all) == 1 {
		return chosen
	}
	for _, one := range all {
		if v := value(one); v > most {
			chosen, most = one, v
		}
	}
	return chosen
}
