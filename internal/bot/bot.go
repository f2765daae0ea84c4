// Package bot holds the computer leaders.
package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// A Leader builds a team and answers one side's decisions.
type Leader struct {
	rng *rand.Rand
}

// New returns a leader whose play depends only on rng and on what it is shown.
func New(rng *rand.Rand) *Leader { return &Leader{rng: rng} }

// Team builds four fighters that use the whole budget, mostly on attack and HP.
func (l *Leader) Team() duel.Team {
	var team duel.Team
	for i := range team {
		s := duel.Stats{Attack: 23 + l.rng.IntN(8), Defense: 2 + l.rng.IntN(7), Speed: l.rng.IntN(6)}
		s.HP = duel.Budget - s.Cost()
		team[i] = s
	}
	return team
}

// Choose answers the view's next decision.
func (l *Leader) Choose(view *duel.View) duel.Choice {
	if view.Next().Phase == duel.Upgrading {
		return Upgrade(view)
	}
	// A uniform shuffle makes every pairing equally likely, whatever the rival does.
	order := view.Standing(view.Side)
	l.rng.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return duel.Order(order...)
}

// Upgrade returns the purchase that does most for the coming duel, with attack
// preferred among equals. It must be called in the upgrading phase.
func Upgrade(view *duel.View) duel.Choice {
	next := view.Next()
	worth := func(stat duel.Stat) int {
		return judge(view.PreviewUpgrade(next.Fighter, next.Opponent, stat), next.Side)
	}
	best := duel.Attack
	for _, stat := range []duel.Stat{duel.Defense, duel.Speed} {
		if worth(stat) > worth(best) {
			best = stat
		}
	}
	return duel.Buy(best)
}

// judge scores a duel for one side: a defeat outweighs any damage.
func judge(o duel.Outcome, side duel.Side) int {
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
