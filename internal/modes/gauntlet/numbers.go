package gauntlet

import "tournament-duel/duel"

// The numbers to tune, with those in the tables of totems, bands and bosses.
// docs/measurements.md has the figures that they must keep.
const (
	easierPrize = 6
	harderPrize = 9
	bossPrize   = 9

	levelHP            = 3
	firstTrainingPrice = 3
	// raisePercent is how often a market offers to raise a member, if any can be.
	raisePercent = 50

	// tierHPPercent is added to the rivals' HP for each tier after the first.
	tierHPPercent = 15

	easierPoints = 100
	harderPoints = 150
	bossPoints   = 300
	// tierPercent is added to a fight's points for each tier after the first.
	tierPercent = 25
)

func recruitPrice(level int) int { return 2 + 2*level }

// A strength is how the band of one fight, or the followers of its boss, are made.
type strength struct {
	// fighters counts those of a band.
	fighters int
	levels   [duel.TeamSize]int
	// hpPercent and attack change each fighter from the usual one of its level.
	hpPercent, attack int
}

// strengthAt returns the strength for a fight, counting from 0.
func strengthAt(fight int) strength {
	type levels = [duel.TeamSize]int
	return [Length]strength{
		{fighters: 3, levels: levels{1, 1, 1}, hpPercent: 46, attack: -2},
		{fighters: 3, levels: levels{1, 1, 1}, hpPercent: 90, attack: -1},
		{levels: levels{1, 1}, hpPercent: 100},
		{fighters: 4, levels: levels{2, 1, 1, 1}, hpPercent: 85, attack: 1},
		{fighters: 4, levels: levels{2, 2, 2, 1}, hpPercent: 82, attack: 1},
		{levels: levels{2, 2, 2}, hpPercent: 90, attack: 1},
		{fighters: 4, levels: levels{3, 2, 2, 2}, hpPercent: 84, attack: 2},
		{fighters: 4, levels: levels{3, 3, 3, 2}, hpPercent: 84, attack: 2},
		{levels: levels{3, 3, 3}, hpPercent: 85, attack: 2},
	}[fight]
}

// harder returns the strength of the harder band of the same fight.
func (s strength) harder(stage int) strength {
	s.hpPercent += s.hpPercent * (3 + stage) / 24
	s.attack += 1 + stage
	return s
}
