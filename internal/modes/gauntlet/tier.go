package gauntlet

import "fmt"

// A Tier is how hard a run is. Each after the first adds one hardship to those before it.
type Tier int

// The tiers, by their hardships.
const (
	FirstTier Tier = iota + 1
	hardierRivals
	deeperWounds
	slyerRivals
	fiercerBosses

	LastTier = fiercerBosses
)

// Hardship returns one sentence on what the tier adds.
func (t Tier) Hardship() string {
	switch t {
	case hardierRivals:
		return fmt.Sprintf("Rivals have %d%% more HP.", hardierPercent)
	case deeperWounds:
		return fmt.Sprintf("Only %d%% of each wound mends between fights.", deepMendPercent)
	case slyerRivals:
		return "Rivals show only the first place of their orders."
	case fiercerBosses:
		return fmt.Sprintf("The bosses' teams have +%d, +%d and +%d attack.", fiercerAttack, 2*fiercerAttack, 3*fiercerAttack)
	}
	return "No hardship."
}

// MendPercent returns how much of each wound mends after an ordinary fight. After a boss all of it does.
func (t Tier) MendPercent() int {
	if t >= deeperWounds {
		return deepMendPercent
	}
	return mendPercent
}
