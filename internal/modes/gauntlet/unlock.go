package gauntlet

import (
	"slices"

	"tournament-duel/duel"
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
		{Deed: "Win a fight while holding four totems.", MetBy: wonHolding(4, func(Totem) bool { return true })},
		{Deed: "Beat the second boss.", MetBy: func(r *Run) bool { return r.Cleared() >= 2*StageLength }},
		{Deed: "Fell three rivals in one round.", MetBy: hadRound(func(round Round) bool { return round.Felled >= 3 })},
		{Deed: "Beat a boss without losing a fighter.", MetBy: beatBossUnbroken},
		{Deed: "Strike a blow of 25 or more.", MetBy: hadRound(func(round Round) bool { return round.HeaviestBlow >= 25 })},
		{Deed: "Beat four of the harder bands in one run.", MetBy: beatFourHarderBands},
		{Deed: "Win a run.", MetBy: func(r *Run) bool { return r.Phase == Won }},
		{Deed: "Win a fight while holding three rare totems.", MetBy: wonHolding(3, func(t Totem) bool { return t.Rare })},
		{Deed: "Win a run at tier 2 or higher.", MetBy: func(r *Run) bool { return r.Phase == Won && r.Tier > FirstTier }},
	}[u]
	goal.Totems = filter(Totems(), func(t Totem) bool { return t.Needs == u+1 })
	return goal, true
}

func wonHolding(count int, counts func(Totem) bool) func(*Run) bool {
	counted := func(p duel.Power) bool {
		totem, ok := TotemOf(p.Kind)
		return ok && counts(totem)
	}
	return func(r *Run) bool {
		return slices.ContainsFunc(r.Fights, func(f Fight) bool {
			return f.Won() && len(filter(f.Record.Scenario.Sides[PlayerSide].Powers, counted)) >= count
		})
	}
}

func hadRound(match func(Round) bool) func(*Run) bool {
	return func(r *Run) bool { return slices.ContainsFunc(r.Rounds(), match) }
}

func beatBossUnbroken(r *Run) bool {
	return slices.ContainsFunc(r.Fights, func(f Fight) bool {
		return f.Won() && f.Rival.Boss != "" && f.Standing == len(f.Record.Built[PlayerSide].Recruits())
	})
}

func beatFourHarderBands(r *Run) bool {
	return len(filter(r.Fights, func(f Fight) bool { return f.Won() && f.Rival.Harder })) >= 4
}
