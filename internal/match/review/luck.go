package review

// Luck splits the moves in a side's chance, from -1 to 1 in a round, by what made them.
type Luck struct {
	// Pairings is the sum of the moves by luck, and Choices of those by both sides' choices.
	Pairings, Choices float64
	// Rounds is how many rounds were added up. If Sampled, the match had too many to take them all.
	Rounds  int
	Sampled bool
}

func (a *Analysis) luck() *Luck {
	var pairings, all float64
	for _, r := range a.rounds {
		pairings += a.chance(r.paired).Value - a.chance(r.beforeLuck()).Value
		all += a.chance(r.end).Value - a.chance(r.start).Value
	}
	return &Luck{
		Pairings: pairings,
		Choices:  all - pairings,
		Rounds:   len(a.rounds),
		Sampled:  len(a.survey.starts) > maxRounds,
	}
}
