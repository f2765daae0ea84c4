// Package gauntlet holds the rules of the Gauntlet: one team, one seed and nine
// fights. It has no screens and no storage. docs/playing/gauntlet.md is its manual.
package gauntlet

// The length of a run.
const (
	Stages = 3
	// StageLength counts a stage's fights, of which the last is against its boss.
	StageLength = 3
	Length      = Stages * StageLength
)
