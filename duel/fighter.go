package duel

import "fmt"

// TeamSize is the number of fighters that each leader fields.
const TeamSize = 4

// A Team is the starting stats of one leader's fighters.
type Team [TeamSize]Stats

// A Side is one of the two teams. It indexes every two-element array in this package.
type Side int

// The sides.
const (
	Team1 Side = iota
	Team2
)

// Rival returns the other side.
func (s Side) Rival() Side { return 1 - s }

// Fighters returns the numbers of all the side's fighters, defeated or not.
func (s Side) Fighters() [TeamSize]FighterID {
	first := FighterID(s)*TeamSize + 1
	return [TeamSize]FighterID{first, first + 1, first + 2, first + 3}
}

// String returns "Team 1" or "Team 2".
func (s Side) String() string { return fmt.Sprintf("Team %d", int(s)+1) }

func (s Side) has(id FighterID) bool {
	return id > FighterID(s)*TeamSize && id <= FighterID(s+1)*TeamSize
}

// A FighterID is a fighter's number: 1 to 4 in [Team1], 5 to 8 in [Team2].
// Zero stands for nobody.
type FighterID int

// Side returns the side that the fighter belongs to.
func (id FighterID) Side() Side { return Side((id - 1) / TeamSize) }

// Slot returns the fighter's index in its [Team].
func (id FighterID) Slot() int { return int(id-1) % TeamSize }

func (id FighterID) exists() bool { return id >= 1 && id <= 2*TeamSize }

// A Fighter is one fighter at one moment of a match.
type Fighter struct {
	ID FighterID
	Stats
	Coins int
	// Streak counts wins in a row or, below zero, losses in a row. It
	// returns to zero on a tie and on reaching [StreakLength].
	Streak int
}

// Defeated reports whether the fighter is out of the match.
func (f Fighter) Defeated() bool { return f.HP == 0 }
