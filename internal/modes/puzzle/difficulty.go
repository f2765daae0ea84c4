package puzzle

// A Difficulty is a kind of puzzle.
type Difficulty int

// The difficulties, easiest first.
const (
	Easy Difficulty = iota
	Medium
	Hard
	Fiendish
)

// Difficulties returns every difficulty, easiest first.
func Difficulties() []Difficulty { return []Difficulty{Easy, Medium, Hard, Fiendish} }

// Key returns what control IDs know the difficulty by, whatever word is shown for it.
func (d Difficulty) Key() string { return d.recipe().key }

// String returns the difficulty's word, such as "Hard".
func (d Difficulty) String() string { return d.recipe().word }

// A recipe is what a difficulty asks of a position.
type recipe struct {
	key, word string
	rounds    int
	// earliest is the first round worth trying. Before it, fighters are too
	// healthy for so long a line to be proved.
	earliest int
	// screened passes over a candidate unless it is promising, which proofs this long need to be quick.
	screened bool
	// twist asks that the right first choice is not enough: going by the
	// previews from there on must not force the win.
	twist bool
}

func (d Difficulty) recipe() recipe {
	return [...]recipe{
		Easy:     {key: "Easy", word: "Easy", rounds: 1},
		Medium:   {key: "Medium", word: "Medium", rounds: 2},
		Hard:     {key: "Hard", word: "Hard", rounds: 3, earliest: 4, screened: true},
		Fiendish: {key: "Fiendish", word: "Fiendish", rounds: 3, earliest: 4, screened: true, twist: true},
	}[d]
}
