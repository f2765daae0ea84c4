package bot

import (
	"math/rand/v2"

	"tournament-duel/internal/match/roster"
)

// FairDeal returns two teams for [duel.Masks] that share no mask, and depend only on seed.
func FairDeal(seed uint64) [2]roster.Team {
	return roster.DealTeams(rand.New(rand.NewPCG(seed, 0)))
}
