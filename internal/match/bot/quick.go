package bot

import (
	"math"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// Quick answers the view's next decision at once, as a player would who reads
// the previews and looks no further. It shuffles secret orders with rng, and
// with powers it keeps whichever of a few shuffles turns on most.
func Quick(view *duel.View, rng *rand.Rand) duel.Choice {
	switch view.Next().Phase {
	case duel.Ordering:
		return quickOrder(&view.Match, rng)
	case duel.Upgrading:
		return Upgrade(view)
	default:
		return duel.Send(safestSend(&view.Match))
	}
}

// Upgrade returns the purchase that does most for the coming duel, with attack
// preferred among equals. It must be called in the upgrading phase.
func Upgrade(view *duel.View) duel.Choice { return bestBuy(&view.Match) }

func bestBuy(m *duel.Match) duel.Choice {
	stats := []duel.Stat{duel.Attack, duel.Defense, duel.Speed}
	return duel.Buy(maxBy(stats, func(stat duel.Stat) int { return buyWorth(m, stat) }))
}

// buyWorth scores the coming duel with one more upgrade.
func buyWorth(m *duel.Match, stat duel.Stat) int {
	next := m.Next()
	return Judge(m.PreviewUpgrade(next.Fighter, next.Opponent, stat), next.Side)
}

func safestSend(m *duel.Match) duel.FighterID {
	return maxBy(fresh(m, m.Next().Side), func(id duel.FighterID) int { return sendWorth(m, id) })
}

// sendWorth scores a fresh fighter's duel with its toughest opponent.
func sendWorth(m *duel.Match, id duel.FighterID) int {
	judge := func(rival duel.FighterID) int { return Judge(m.Preview(id, rival), id.Side()) }
	return judge(toughest(m, id, judge))
}

// toughest returns the opponent, of those that a fighter could meet if it were sent now, whose duel is worth least to it.
func toughest(m *duel.Match, id duel.FighterID, worth func(rival duel.FighterID) int) duel.FighterID {
	if called := m.Next().Opponent; called != 0 {
		return called
	}
	return maxBy(fresh(m, id.Side().Rival()), func(answer duel.FighterID) int { return -worth(answer) })
}

// Judge scores a duel for one side: a defeat outweighs any damage.
func Judge(o duel.Outcome, side duel.Side) int {
	score := o.Damage[side] - o.Damage[side.Rival()]
	switch {
	case o.Fallen == 0:
		return score
	case o.Fallen.Side() == side:
		return score - duel.Budget
	default:
		return score + duel.Budget
	}
}

func fresh(m *duel.Match, side duel.Side) []duel.FighterID {
	return slices.DeleteFunc(m.Standing(side), func(id duel.FighterID) bool { return !m.Fresh(id) })
}

// shuffle returns a uniformly random order, which makes every pairing equally
// likely whatever the rival does.
func shuffle(m *duel.Match, rng *rand.Rand) duel.Choice {
	order := m.Standing(m.Next().Side)
	rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return duel.Order(order...)
}

// anyChoice returns one of the legal choices, each as likely as the others.
func anyChoice(m *duel.Match, rng *rand.Rand) duel.Choice {
	if m.Next().Phase == duel.Ordering {
		return shuffle(m, rng)
	}
	choices := m.AppendChoices(make([]duel.Choice, 0, maxOpenChoices))
	return choices[rng.IntN(len(choices))]
}

// maxBy returns the first of the options with the highest score.
func maxBy[T any](options []T, score func(T) int) (best T) {
	highest := math.MinInt
	for _, option := range options {
		if s := score(option); s > highest {
			best, highest = option, s
		}
	}
	return best
}
