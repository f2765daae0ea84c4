package gauntlet

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
)

// A player is given only what a person sees: a view of a fight, and a run without its seed.
type player interface {
	order(view *duel.View) duel.Choice
	shop(run *gauntlet.Run) gauntlet.Move
}

func newPlayer(name string, rng *rand.Rand) (player, error) {
	switch name {
	case "random":
		return random{rng}, nil
	case "greedy":
		return greedy{random{rng}}, nil
	case "habit":
		return &habit{search: search{rng}}, nil
	case "search":
		return search{rng}, nil
	}
	return nil, fmt.Errorf("--player must be random, greedy, habit or search, not %q", name)
}

type random struct{ rng *rand.Rand }

func (p random) order(view *duel.View) duel.Choice { return oneOf(p.rng, view.AppendChoices(nil)) }

// shop buys at random whatever there is room for, then trains at random, and then picks any rival. It never sells or rerolls.
func (p random) shop(run *gauntlet.Run) gauntlet.Move {
	var purchases []gauntlet.Move
	for i, offer := range run.Offers {
		if !run.NeedsRoom(offer) {
			purchases = append(purchases, gauntlet.Buy(i, 0))
		}
	}
	for _, moves := range [][]gauntlet.Move{purchases, trainings(run)} {
		if allowed := slices.DeleteFunc(moves, func(m gauntlet.Move) bool { return !run.Allows(m) }); len(allowed) > 0 {
			return oneOf(p.rng, allowed)
		}
	}
	return gauntlet.Challenge(p.rng.IntN(len(run.Rivals)))
}

func trainings(run *gauntlet.Run) []gauntlet.Move {
	var moves []gauntlet.Move
	for slot := range run.Team {
		for stat := duel.Attack; stat <= duel.Speed; stat++ {
			moves = append(moves, gauntlet.Train(slot, stat))
		}
	}
	return moves
}

// greedy takes the best forecast of each round, and shops at random.
type greedy struct{ random }

func (greedy) order(view *duel.View) duel.Choice {
	return best(view.AppendChoices(nil), func(order duel.Choice) float64 { return forecast(&view.Match, order) })
}

// habit shops as search does. Whenever its masks have changed it searches for one order, and keeps that until they change again.
type habit struct {
	search
	masks []roster.Name
	kept  []duel.FighterID
}

func (p *habit) shop(run *gauntlet.Run) gauntlet.Move {
	var masks []roster.Name
	for _, member := range run.Team {
		masks = append(masks, member.Name)
	}
	if !slices.Equal(masks, p.masks) {
		p.masks, p.kept = masks, nil
	}
	return p.search.shop(run)
}

func (p *habit) order(view *duel.View) duel.Choice {
	if p.kept == nil {
		p.kept = p.search.order(view).Fighters()
	}
	return duel.Order(slices.DeleteFunc(slices.Clone(p.kept), func(id duel.FighterID) bool { return view.Fighter(id).Defeated() })...)
}

// forecast returns the lead that an order would leave, once the rival has given its own.
func forecast(m *duel.Match, order duel.Choice) float64 {
	after := *m
	_ = after.Advance(order) // it is legal
	return lead(&after)
}

// lead returns how far the player is ahead, in HP. A fighter who stands is worth its attack as well, and a little more.
func lead(m *duel.Match) float64 {
	const standingWorth = 3
	var worth [2]int
	for id := duel.FighterID(1); id <= 2*duel.TeamSize; id++ {
		if f := m.Fighter(id); !f.Defeated() {
			worth[id.Side()] += f.HP + f.Attack + standingWorth
		}
	}
	return float64(worth[gauntlet.PlayerSide] - worth[gauntlet.RivalSide])
}

func oneOf[T any](rng *rand.Rand, all []T) T { return all[rng.IntN(len(all))] }

// best returns the first with the highest value.
func best[T any](all []T, value func(T) float64) T {
	chosen, most := all[0], math.Inf(-1)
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
