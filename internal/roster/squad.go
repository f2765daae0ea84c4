package roster

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
)

// A Squad is a team whose fighters have names. The zero Squad is one not built yet.
type Squad [duel.TeamSize]Recruit

// Enlist gives a team's fighters names that the rival's do not have.
func Enlist(team duel.Team, rival Squad, rng *rand.Rand) Squad {
	names := slices.DeleteFunc(Deal(rng, len(Names())), rival.Has)
	var squad Squad
	for slot, stats := range team {
		squad[slot] = Recruit{names[slot], stats}
	}
	return squad
}

// Built reports whether the squad has fighters.
func (s Squad) Built() bool { return s != Squad{} }

// Has reports whether one of the squad's fighters has the name.
func (s Squad) Has(name Name) bool {
	return slices.ContainsFunc(s[:], func(r Recruit) bool { return r.Name == name })
}

// Team returns the squad as the rules see it.
func (s Squad) Team() duel.Team {
	var team duel.Team
	for slot, recruit := range s {
		team[slot] = recruit.Stats
	}
	return team
}

// Validate returns an error unless the squad may start a match.
func (s Squad) Validate() error { return Check(s[:]) }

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
