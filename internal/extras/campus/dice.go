package campus

// Dice are the game's only source of chance. A *rand.Rand will do.
type Dice interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

func roll(d Dice, least, most int) int { return least + d.IntN(most-least+1) }

func oneIn(d Dice, n int) bool { return d.IntN(n) == 0 }

func pick[T any](d Dice, choices []T) T { return choices[d.IntN(len(choices))] }
