package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

const (
	// dealTrials is how many matches a deal must stay even over.
	dealTrials = 90
	// dealSlack is the most that one side may lead by at any point of those, in matches.
	dealSlack = 12
)

// FairDeal returns two teams for [duel.Masks] that share no mask, and depend only on seed.
// It deals again until warriors come out even with them, which takes some milliseconds.
func FairDeal(seed uint64) [2]roster.Team {
	rng := rand.New(rand.NewPCG(seed, dealTrials))
	for {
		if teams := roster.DealTeams(rng); staysEven(teams, rng) {
			return teams
		}
	}
}

// staysEven tries every pair of the warriors' habits in turn.
func staysEven(teams [2]roster.Team, rng *rand.Rand) bool {
	opening, err := duel.Start(roster.UsualPowers(duel.Masks).Setup(duel.Masks.Rules(), teams))
	if err != nil {
		panic(err) // the roster's own teams are legal
	}
	habits := Warrior.profile().habits
	var wins [2]int
	for trial := range dealTrials {
		pair := [2]Habit{habits[trial%len(habits)], habits[trial/len(habits)%len(habits)]}
		wins[playWarriors(opening, pair, rng)]++
		if max(wins[duel.Team1]-wins[duel.Team2], wins[duel.Team2]-wins[duel.Team1]) > dealSlack {
			return false
		}
	}
	return true
}

// playWarriors returns who wins a match between two warriors. It is far quicker than two Leaders, which need events.
func playWarriors(m duel.Match, habits [2]Habit, rng *rand.Rand) duel.Side {
	var past history
	for m.Next().Phase != duel.Over {
		side := m.Next().Side
		order := warriorOrder(&m, habits[side].orderOrShuffle(&m, &past, rng))
		past.last[side] = fighters(&m, order.Fighters()) // a warrior's habits look only at its own side
		advance(&m, order)
	}
	winner, _ := m.Winner()
	return winner
}
