package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
)

// noviceChoice makes a beginner's mistakes. It looks at the damage that it deals
// and not at what comes back, buys only attack, and now and then does not look.
func noviceChoice(view *duel.View, rng *rand.Rand) duel.Choice {
	const lapseOneIn = 4
	next := view.Next()
	switch {
	case rng.IntN(lapseOneIn) == 0:
		return anyChoice(&view.Match, rng)
	case next.Phase == duel.Upgrading:
		return duel.Buy(duel.Attack)
	}
	return duel.Send(maxBy(fresh(&view.Match, next.Side), func(id duel.FighterID) int {
		if next.Phase == duel.Calling {
			return view.Fighter(id).Attack
		}
		return view.Preview(id, next.Opponent).Damage[next.Side]
	}))
}
