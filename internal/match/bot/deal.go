package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

const (
	// dealTrials is how many matches a deal must stay even over.
	dealTrials = 400
	// dealSlack is the most that one side may lead by at any point of those, in matches.
	dealSlack = 24
)

// FairDeal returns two teams for [duel.Masks] that share no mask, and depend only on seed.
// It deals again and again until quick play comes out even, which takes a few milliseconds.
func FairDeal(seed uint64) [2]roster.Team {
	rng := rand.New(rand.NewPCG(seed, dealTrials))
	for {
		if teams := roster.DealTeams(rng); staysEven(teams, rng) {
			return teams
		}
	}
}

func staysEven(teams [2]roster.Team, rng *rand.Rand) bool {
	opening, err := duel.Start(roster.UsualPowers(duel.Masks).Setup(duel.Masks.Rules(), teams))
	if err != nil {
		panic(err) // the roster's own teams are legal
	}
	var wins [2]int
	for range dealTrials {
		m := opening
		for m.Next().Phase != duel.Over {
			advance(&m, quickOrder(&m, rng))
		}
		winner, _ := m.Winner()
		wins[winner]++
		if max(wins[duel.Team1]-wins[duel.Team2], wins[duel.Team2]-wins[duel.Team1]) > dealSlack {
			return false
		}
	}
	return true
}
