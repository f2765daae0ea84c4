package bot

import (
	"fmt"

	"tournament-duel/duel"
)

// A Level is a way of playing.
type Level int

// The levels that a player can choose, weakest first, and then the baselines
// that they are measured against.
const (
	Novice Level = iota + 1
	Warrior
	Elder
	Chief

	Random
	Fixed
	Flat
	Shuffle
)

// Levels returns the levels that a player can choose, weakest first.
func Levels() []Level { return []Level{Novice, Warrior, Elder, Chief} }

// Baselines returns the levels that exist only to measure the others.
func Baselines() []Level { return []Level{Random, Fixed, Flat, Shuffle} }

// String returns the level's name, such as "Warrior".
func (l Level) String() string { return l.profile().name }

// Description returns one short sentence on how the level plays.
func (l Level) Description() string { return l.profile().description }

// weighsFighters reports whether the level forms its team by the estimate that a search uses.
func (l Level) weighsFighters() bool { return l.profile().effort > 0 }

// buildsAsChief reports whether the level fields the chief's teams.
func (l Level) buildsAsChief() bool { return l == Chief || l == Shuffle }

// buysByPreview reports whether the level upgrades for the coming duel alone. Under
// Advanced with powers, an elder who looked further would be the chief's equal.
func (l Level) buysByPreview(rules duel.Rules) bool {
	if rules.Set == duel.Advanced.WithPowers() && (l == Warrior || l == Elder) {
		return true
	}
	return l == Fixed
}

type profile struct {
	name, description string
	// effort is the positions searched for a choice. It is zero for a level that does not search.
	effort int
	// habits are those that a leader of the level may have.
	habits []Habit
}

func (l Level) profile() profile {
	switch l {
	case Novice:
		return profile{"Novice", "Hits hard and forgets to guard.", 0, []Habit{Steady, HardestFirst}}
	case Warrior:
		return profile{"Warrior", "Sound, but set in its ways.", 100, []Habit{HealthiestFirst, FirstToBack, Reversing}}
	case Elder:
		return profile{"Elder", "Plans ahead and is hard to read.", 3_000, []Habit{Copying, LeastHurtFirst, LastToFront}}
	case Chief:
		return profile{"Chief", "Sees far, and learns your habits.", 200_000, nil}
	case Random:
		return profile{"Random", "Makes any legal choice.", 0, nil}
	case Fixed:
		return profile{"Fixed", "Never changes its order.", 0, []Habit{Steady}}
	case Flat:
		return profile{"Flat", "Tries each choice in random playouts.", 0, nil}
	case Shuffle:
		return profile{"Shuffle", "The chief, with random orders.", Chief.profile().effort, nil}
	}
	return profile{name: fmt.Sprintf("Level(%d)", int(l))}
}
