package roster

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// A Team is four fighters with names. The zero Team is one not built yet.
type Team [duel.TeamSize]Recruit

// Enlist gives four builds names that the rival's fighters do not have.
func Enlist(builds duel.Team, rival Team, rng *rand.Rand) Team {
	names := slices.DeleteFunc(Deal(rng, len(Names())), rival.Has)
	var team Team
	for slot, stats := range builds {
		team[slot] = Recruit{names[slot], stats}
	}
	return team
}

// Built reports whether the team has fighters.
func (t Team) Built() bool { return t != Team{} }

// Has reports whether one of the team's fighters has the name.
func (t Team) Has(name Name) bool {
	return slices.ContainsFunc(t[:], func(r Recruit) bool { return r.Name == name })
}

// Stats returns the team as the rules see it, without its names.
func (t Team) Stats() duel.Team {
	var stats duel.Team
	for slot, recruit := range t {
		stats[slot] = recruit.Stats
	}
	return stats
}

// Validate returns an error unless the team may start a match.
func (t Team) Validate() error { return Check(t[:]) }

// Check returns an error unless each recruit has a legal build, and a name of its own.
func Check(recruits []Recruit) error {
	for i, recruit := range recruits {
		if !slices.Contains(Names(), recruit.Name) {
			return fmt.Errorf("no fighter is called %.20q", recruit.Name)
		}
		if slices.ContainsFunc(recruits[:i], func(r Recruit) bool { return r.Name == recruit.Name }) {
			return fmt.Errorf("two fighters are called %s", recruit.Name)
		}
		if err := recruit.Validate(); err != nil {
			return fmt.Errorf("%s: %w", recruit.Name, err)
		}
	}
	return nil
}
