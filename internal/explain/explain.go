// Package explain puts into words the facts that computer leaders and reviews
// return. It decides nothing about a match.
//
// Each sentence is written out whole. Its gaps take names, numbers, and the
// clauses that tell of a duel, a habit or a move in the chances.
package explain

import (
	"fmt"

	"tournament-duel/duel"
)

// Names gives what to call each fighter.
type Names func(duel.FighterID) string

// fate tells what a side's fighter does in a duel, as in "deals 12 and takes 9".
func fate(o duel.Outcome, side duel.Side) string {
	dealt, taken := o.Damage[side], o.Damage[side.Rival()]
	switch {
	case o.Fallen == 0:
		return fmt.Sprintf("deals %d and takes %d", dealt, taken)
	case dealt == 0:
		return "falls before it can strike"
	case o.Fallen.Side() == side:
		return fmt.Sprintf("deals %d and falls", dealt)
	case taken == 0:
		return "lands the last blow unhurt"
	default:
		return fmt.Sprintf("takes %d and lands the last blow", taken)
	}
}
