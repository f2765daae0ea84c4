package gauntlet

import (
	"fmt"

	"tournament-duel/internal/modes/puzzle"
)

// Terms are all that a run starts from. The same terms and choices make the same run on any platform.
type Terms struct {
	Seed    uint32  `json:"seed"`
	Tier    Tier    `json:"tier"`
	Unlocks Unlocks `json:"unlocks"`
	// Day is set only for a daily run.
	Day puzzle.Date `json:"day,omitzero"`
}

// Daily returns the terms of a day's run, which are the same for everyone.
func Daily(day puzzle.Date) Terms {
	seed := newDice(uint32(day), forDay, 0).Uint64()
	return Terms{Seed: uint32(seed), Tier: FirstTier, Unlocks: AllUnlocks, Day: day}
}

// Validate returns an error unless a run can start from the terms.
func (t Terms) Validate() error {
	switch {
	case t.Tier < FirstTier || t.Tier > LastTier:
		return fmt.Errorf("the tier must be from %d to %d, not %d", FirstTier, LastTier, t.Tier)
	case t.Unlocks < 0 || t.Unlocks > AllUnlocks:
		return fmt.Errorf("the unlocks must be from 0 to %d, not %d", AllUnlocks, t.Unlocks)
	case t.Day != 0 && t != Daily(t.Day):
		return fmt.Errorf("it is not the daily run of %v", t.Day)
	}
	return nil
}
