package bot

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

//go:generate go run ../../tools/balance chiefteams chiefteams.go

// A weightedTeam is one team of a mix, fielded in proportion to its weight.
type weightedTeam struct {
	weight int
	team   duel.Team
}

// Enlist builds a team whose masks the rival's fighters do not wear. It deals the masks with rng.
func (l *Leader) Enlist(rules duel.Rules, rival roster.Team, rng *rand.Rand) roster.Team {
	return roster.Enlist(l.Team(rules), rival, rng)
}

// Team builds four fighters that use the whole budget, whatever their masks.
func (l *Leader) Team(rules duel.Rules) duel.Team {
	rng := l.random(teamStream)
	if l.level.buildsAsChief() {
		mix := chiefTeams(rules.Set.WithoutPowers())
		return drawByWeight(mix, func(t weightedTeam) int { return t.weight }, rng).team
	}
	var team duel.Team
	for i := range team {
		team[i] = l.build(rng)
		team[i].HP = duel.Budget - team[i].Cost()
	}
	return team
}

// build returns a fighter's attack, defense and speed. The higher the level,
// the less it spends on what seldom pays.
func (l *Leader) build(rng *rand.Rand) duel.Stats {
	between := func(least, most int) int { return least + rng.IntN(most-least+1) }
	switch l.level {
	case Novice:
		return duel.Stats{Attack: between(22, 28), Defense: between(2, 6), Speed: between(5, 10)}
	case Warrior:
		return duel.Stats{Attack: between(23, 30), Defense: between(2, 8), Speed: between(0, 5)}
	case Elder:
		return duel.Stats{Attack: between(25, 30), Defense: between(0, 5), Speed: between(0, 2)}
	}
	for { // a baseline takes any legal build, each as likely as the others
		const most = duel.Budget / duel.StatCost
		s := duel.Stats{Attack: between(0, most), Defense: between(0, most), Speed: between(0, most)}
		if s.Cost() < duel.Budget {
			return s
		}
	}
}

// drawByWeight returns one of the options, each in proportion to its weight, which must be above zero.
func drawByWeight[T any](options []T, weight func(T) int, rng *rand.Rand) (drawn T) {
	total := 0
	for _, option := range options {
		total += weight(option)
		if rng.IntN(total) < weight(option) {
			drawn = option
		}
	}
	return drawn
}
