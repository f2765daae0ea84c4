package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// Unlocks counts the goals that a player has met. Each adds a totem or two to the market, and a run can meet only one.
type Unlocks int

// AllUnlocks leaves nothing locked.
const AllUnlocks Unlocks = 10

// A Goal is what a run must do to unlock some totems.
type Goal struct {
	// Deed is a sentence that says what to do.
	Deed   string
	Totems []Totem
	// MetBy reports whether a run has done it.
	MetBy func(*Run) bool
}

// Next returns the goal for the next unlock, and false if none is left.
func (u Unlocks) Next() (Goal, bool) {
	if u < 0 || u >= AllUnlocks {
		return Goal{}, false
	}
	goal := [AllUnlocks]Goal{
		{Deed: "Beat the first boss.", MetBy: func(r *Run) bool { return r.Cleared() >= StageLength }},
		{Deed: "Win a fight while holding two rare totems.", MetBy: wonWithTwoRareTotems},
		{Deed: "Beat a boss without losing a fighter.", MetBy: beatBossUnbroken},
		{Deed: "Train one fighter three times.", MetBy: trainedThrice},
		{Deed: "Fell four rivals in one round.", MetBy: hadRound(func(round Round) bool { return round.Felled >= 4 })},
		{Deed: "Beat five of the harder bands in one run.", MetBy: beatFiveHarderBands},
		{Deed: "Strike a blow of 35 or more.", MetBy: hadRound(func(round Round) bool { return round.HeaviestBlow >= 35 })},
		{Deed: "Beat a boss with none of your first three fighters.", MetBy: beatBossWithNewcomers},
		{Deed: "Win a run at tier 2 or higher.", MetBy: func(r *Run) bool { return r.Phase == Won && r.Tier >= 2 }},
		{Deed: "Win a run at tier 3 or higher.", MetBy: func(r *Run) bool { return r.Phase == Won && r.Tier >= 3 }},
	}[u]
	goal.Totems = filter(Totems(), func(t Totem) bool { return t.Needs == u+1 })
	return goal, true
}

func wonWithTwoRareTotems(r *Run) bool {
	rare := func(p duel.Power) bool {
		totem, _ := TotemOf(p.Kind)
		return totem.Rare
	}
	return slices.ContainsFunc(r.Fights, func(f Fight) bool {
		return f.Won() && len(filter(f.Record.Scenario.Sides[PlayerSide].Powers, rare)) >= 2
	})
}

func trainedThrice(r *Run) bool {
	return slices.ContainsFunc(r.Team, func(m Member) bool { return len(m.Training) >= 3 })
}

func beatBossWithNewcomers(r *Run) bool {
	starter := func(fighter roster.Recruit) bool {
		return slices.ContainsFunc(r.Fights[0].Record.Built[PlayerSide].Recruits(), func(first roster.Recruit) bool { return first.Name == fighter.Name })
	}
	return slices.ContainsFunc(r.Fights, func(f Fight) bool {
		return f.Won() && f.Rival.Boss != "" && !slices.ContainsFunc(f.Record.Built[PlayerSide].Recruits(), starter)
	})
}

func hadRound(match func(Round) bool) func(*Run) bool {
	return func(r *Run) bool { return slices.ContainsFunc(r.Rounds(), match) }
}

func beatBossUnbroken(r *Run) bool {
	return slices.ContainsFunc(r.Fights, func(f Fight) bool {
		return f.Won() && f.Rival.Boss != "" && f.Standing == len(f.Record.Built[PlayerSide].Recruits())
	})
}

func beatFiveHarderBands(r *Run) bool {
	return len(filter(r.Fights, func(f Fight) bool { return f.Won() && f.Rival.Harder })) >= 5
}
