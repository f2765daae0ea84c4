package roster

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// A Team is four fighters with names. A short one leaves its last places zero, and the zero Team is one not built yet.
type Team [duel.TeamSize]Recruit

// Enlist gives four builds names that the rival's fighters do not have.
func Enlist(builds duel.Team, rival Team, rng *rand.Rand) Team {
	names := DealBesides(rival, rng)
	var team Team
	for slot, stats := range builds {
		team[slot] = Recruit{names[slot], stats}
	}
	return team
}

// Built reports whether the team has fighters.
func (t Team) Built() bool { return t != Team{} }

// Recruits returns the team's fighters, without the empty places of a short team.
func (t Team) Recruits() []Recruit {
	if size := slices.Index(t[:], Recruit{}); size >= 0 {
		return t[:size]
	}
	return t[:]
}

// Has reports whether one of the team's fighters has the name.
func (t Team) Has(name Name) bool {
	return slices.ContainsFunc(t[:], func(r Recruit) bool { return r.Name == name })
}

// Validate returns an error unless the team may start an ordinary match.
func (t Team) Validate() error { return Check(t[:]) }

// Check returns an error unless each recruit has a legal build, and a name of its own.
func Check(recruits []Recruit) error {
	if err := CheckNames(recruits); err != nil {
		return err
	}
	for _, recruit := range recruits {
		if recruit.Name.IsGiant() {
			return fmt.Errorf("%s fights only in the Gauntlet", recruit.Name)
		}
		if err := recruit.Validate(); err != nil {
			return fmt.Errorf("%s: %w", recruit.Name, err)
		}
	}
	return nil
}

// CheckNames returns an error unless each recruit has a name of its own.
func CheckNames(recruits []Recruit) error {
	for i, recruit := range recruits {
		if !slices.Contains(Names(), recruit.Name) && !recruit.Name.IsGiant() {
			return fmt.Errorf("no fighter is called %.20q", recruit.Name)
		}
		if slices.ContainsFunc(recruits[:i], func(r Recruit) bool { return r.Name == recruit.Name }) {
			return fmt.Errorf("two fighters are called %s", recruit.Name)
		}
	}
	return nil
}
