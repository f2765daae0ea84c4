package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
)

// Score returns the points of the fights won so far.
func (r *Run) Score() int {
	score := 0
	for _, fight := range r.Fights {
		score += fight.Points
	}
	return score
}

// Points are for beating the rival. A fight adds one for each percent of its HP that the team has left.
func (v Rival) Points() int {
	switch {
	case v.Boss != "":
		return bossPoints
	case v.Harder:
		return harderPoints
	}
	return easierPoints
}

// Scale returns what some points of the first tier are worth at this one.
func (t Tier) Scale(points int) int { return points * (100 + tierPercent*int(t-FirstTier)) / 100 }

// A Rank says how good a score is for its tier.
type Rank struct {
	// Stars are from 0 to [MaxStars].
	Stars int
	Title string
	// From is the least score that has it.
	From int
}

// MaxStars are those of the highest [Rank].
const MaxStars = 5

// Ranks returns the tier's, lowest first. An ordinary win is about a Chief, and a Legend beats the harder bands well.
func (t Tier) Ranks() [MaxStars + 1]Rank {
	ranks := [...]Rank{
		{0, "Wanderer", 0}, {1, "Scout", 450}, {2, "Warrior", 1000}, {3, "Elder", 1500}, {4, "Chief", 1950}, {5, "Legend", 2350},
	}
	for i := range ranks {
		ranks[i].From = t.Scale(ranks[i].From)
	}
	return ranks
}

// Rank returns that of the run's score.
func (r *Run) Rank() Rank {
	ranks := r.Tier.Ranks()
	reached := filter(ranks[:], func(rank Rank) bool { return rank.From <= r.Score() })
	return reached[len(reached)-1]
}

// A Round is what the team did in one round of a run.
type Round struct {
	// Fight is an index of [Run.Fights], and Number counts that fight's rounds from 1.
	Fight, Number int
	Felled        int
	// Damage is the HP that the rivals lost, and HeaviestBlow includes any overkill.
	Damage, HeaviestBlow int
}

// Rounds returns every round of the fights that have ended. It replays them.
func (r *Run) Rounds() []Round {
	var rounds []Round
	for i, fight := range r.Fights {
		for _, event := range play.Events(fight.Record) {
			if began, ok := event.(duel.RoundBegan); ok {
				rounds = append(rounds, Round{Fight: i, Number: began.Round})
			}
			rounds[len(rounds)-1].add(event)
		}
	}
	return rounds
}

func (round *Round) add(event duel.Event) {
	for _, id := range RivalSide.Fighters() {
		fate := duel.Account{event}.Fate(id)
		round.Damage += max(fate.Loss, 0)
		if fate.Falls {
			round.Felled++
		}
	}
	if blow, ok := event.(duel.Struck); ok && blow.Attacker.ID.Side() == PlayerSide {
		round.HeaviestBlow = max(round.HeaviestBlow, blow.Damage)
	}
}

// BestRound returns the round that did most damage, counting each rival felled as 20 more. It reports false if no fight has ended.
func (r *Run) BestRound() (Round, bool) {
	rounds := r.Rounds()
	if len(rounds) == 0 {
		return Round{}, false
	}
	worth := func(round Round) int { return round.Damage + 20*round.Felled }
	return slices.MaxFunc(rounds, func(a, b Round) int { return worth(a) - worth(b) }), true
}
