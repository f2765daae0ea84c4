package puzzle

import "time"

// A recipe is what a day of the week asks of its puzzle.
type recipe struct {
	difficulty string
	// fighters is the size of the player's team, and rivals of the other.
	fighters, rivals int
	rounds           int
	// totems is how many the player's team holds.
	totems int
}

func (d Date) recipe() recipe {
	return [...]recipe{
		time.Monday:    {difficulty: "Easy", fighters: 3, rivals: 3, rounds: 1},
		time.Tuesday:   {difficulty: "Easy", fighters: 4, rivals: 4, rounds: 1, totems: 1},
		time.Wednesday: {difficulty: "Medium", fighters: 3, rivals: 3, rounds: 2},
		time.Thursday:  {difficulty: "Medium", fighters: 3, rivals: 4, rounds: 2, totems: 1},
		time.Friday:    {difficulty: "Hard", fighters: 4, rivals: 4, rounds: 2},
		time.Saturday:  {difficulty: "Hard", fighters: 4, rivals: 4, rounds: 2, totems: 2},
		time.Sunday:    {difficulty: "Fiendish", fighters: 4, rivals: 4, rounds: 3},
	}[d.Weekday()]
}

// Difficulty returns the word for how hard the date's puzzle is. That rises from Monday to Sunday.
func (d Date) Difficulty() string { return d.recipe().difficulty }

// Rounds returns how many the date's puzzle allows.
func (d Date) Rounds() int { return d.recipe().rounds }
