package chiefteams

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/sim"
)

const (
	iterations     = 60
	gamesPerPayoff = 200
	// ordinaryWeight is how much ordinary teams count, where the challenger counts 100.
	ordinaryWeight = 34

	// A response is the best of some fresh teams, improved by trying small changes.
	freshTeams    = 100
	changes       = 120
	gamesPerTrial = 100
)

// An oracle searches the teams of one rule set.
type oracle struct {
	rules duel.Rules
	rng   *rand.Rand
}

// solve is double-oracle search. It solves the game between the teams found
// so far, gives each side its best response to the other's mix, and repeats.
//
// Where blows do not grow the chief keeps to brisk builds. It faces a challenger
// free to build anything, and in a quarter of its matches an ordinary team: a
// mix that only guards against the worst loses to those.
func (o oracle) solve() mix {
	allowed := briskBuild
	if o.rules.Set == duel.Arena {
		allowed = anyBuild
	}
	chiefs, challengers := []duel.Team{o.freshTeam(allowed)}, []duel.Team{o.freshTeam(anyBuild)}
	ordinary := o.ordinaryTeams()
	var payoffs [][]int
	var againstOrdinary []int
	for iteration := 0; ; iteration++ {
		payoffs = append(payoffs, nil)
		againstOrdinary = append(againstOrdinary, o.wins(chiefs[iteration], ordinary, gamesPerPayoff, o.rng.Uint64()))
		for i, chief := range chiefs {
			for _, challenger := range challengers[len(payoffs[i]):] {
				wins := o.wins(chief, mix{{1, challenger}}, gamesPerPayoff, o.rng.Uint64())
				payoffs[i] = append(payoffs[i], 100*wins+ordinaryWeight*againstOrdinary[i])
			}
		}
		rows, columns := equilibrium(payoffs)
		if iteration == iterations {
			return newMix(chiefs, rows)
		}
		chief := o.respond(append(newMix(challengers, columns), ordinary...), allowed)
		challenger := o.respond(newMix(chiefs, rows), anyBuild)
		chiefs, challengers = append(chiefs, chief), append(challengers, challenger)
	}
}

// ordinaryTeams returns teams such as the elder builds.
func (o oracle) ordinaryTeams() mix {
	const weight = 2
	teams := make(mix, ordinaryWeight/weight)
	for i := range teams {
		teams[i] = weightedTeam{weight, bot.New(bot.Elder, o.rng.Uint64()).Team(o.rules)}
	}
	return teams
}

// respond climbs to a team of allowed builds that does well against a mix.
func (o oracle) respond(rivals mix, allowed func(duel.Stats) bool) duel.Team {
	seed := o.rng.Uint64() // shared, so that luck does not separate the candidates
	var best duel.Team
	most := -1
	try := func(team duel.Team) {
		if wins := o.wins(team, rivals, gamesPerTrial, seed); wins >= most {
			best, most = team, wins
		}
	}
	for range freshTeams {
		try(o.freshTeam(allowed))
	}
	for range changes {
		try(o.change(best, allowed))
	}
	return best
}

// wins counts a team's wins against a mix, with seats alternating and quick play on both sides.
func (o oracle) wins(team duel.Team, rivals mix, games int, seed uint64) int {
	wins := 0
	for game := range games {
		seat := duel.Side(game % 2)
		var teams [2]duel.Team
		teams[seat], teams[seat.Rival()] = team, rivals.at(game/2, games/2)
		match, err := duel.New(o.rules, teams[duel.Team1], teams[duel.Team2])
		if err != nil {
			panic(err) // every build is legal by construction
		}
		if sim.PlayOut(match, rand.New(rand.NewPCG(seed, uint64(game)))) == seat {
			wins++
		}
	}
	return wins
}
