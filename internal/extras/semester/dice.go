package semester

import "math/rand/v2"

// Chances in percent. The Taminator's is rolled only if The Pavol does not come.
const (
	PavolChance     = 10
	TaminatorChance = 25
)

// Luck is what chance brings to a turn: at most one of its fields is set.
type Luck struct {
	Pavol bool `json:"pavol,omitzero"`
	// Taminator is the cell that it appears on.
	Taminator *Cell `json:"taminator,omitzero"`
}

// Dice decide a turn's luck, given where the student stands.
type Dice func(student Cell) Luck

// NoEvents are the dice with which nothing happens.
func NoEvents(Cell) Luck { return Luck{} }

// FairDice returns the dice of the rules.
func FairDice(random *rand.Rand) Dice {
	return func(student Cell) Luck {
		switch {
		case random.IntN(100) < PavolChance:
			return Luck{Pavol: true}
		case random.IntN(100) < TaminatorChance:
			const cells = Size * Size
			return Luck{Taminator: new(cellAt((student.index() + 1 + random.IntN(cells-1)) % cells))}
		}
		return Luck{}
	}
}
