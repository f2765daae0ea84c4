package explain

import (
	"fmt"
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/review"
)

// A Review words the report of a match that has begun.
type Review struct {
	review.Report
	Fighter Names
	Team    func(duel.Side) string
	// ForPlayer is whether the reader sat on the report's side. Only then, and
	// only if no computer leader had that side, is it called "you".
	ForPlayer bool
}

// A party is a side as a sentence names it. The forms with a capital begin one.
type party struct{ Subject, object, Possessive, possessive string }

func (r *Review) party(side duel.Side) party {
	if r.isReader(side) {
		return party{"You", "you", "Your", "your"}
	}
	name := r.Team(side)
	return party{name, name, name + "'s", name + "'s"}
}

func (r *Review) isReader(side duel.Side) bool {
	return side == r.Side && r.ForPlayer && !r.ComputerLed
}

// GraphTitle says whose chances the report holds.
func (r *Review) GraphTitle() string { return r.party(r.Side).Possessive + " chance of winning" }

// Chance words a chance, as in "about 40%". Only a certainty is 0% or 100%.
func Chance(c review.Chance) string {
	percent := math.Round(100 * c.Value)
	if c.Exact && math.Abs(100*c.Value-percent) < 1e-9 {
		return fmt.Sprintf("exactly %.0f%%", percent)
	}
	return fmt.Sprintf("about %.0f%%", min(max(percent, 1), 99))
}
