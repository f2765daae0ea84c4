package progress

import (
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/extras/semester"
)

const (
	// funPerLetter turns a Semester score into one number that ranks as the score does.
	funPerLetter = semester.Size * semester.Size
	// longestCampus turns a number of ticks into a score that rises as they fall.
	longestCampus = 1_000_000
)

func termName(world semester.World) string { return "semester." + world.ID() }

// BestTerm returns the best score in a world of Semester, if a term there has been finished.
func (p *Progress) BestTerm(world semester.World) (semester.Score, bool) {
	rank, ok := p.scores[termName(world)]
	return semester.Score{Grade: rank / funPerLetter, Fun: rank % funPerLetter}, ok
}

// FinishTerm keeps a term's score if it is the best in its world.
func (p *Progress) FinishTerm(world semester.World, score semester.Score) {
	p.achieve(Bests{termName(world): min(score.Grade, semester.TopGrade)*funPerLetter + score.Fun})
}

func graduationName(world campus.World) string { return "campus." + string(world) + ".fastest" }

// FastestGraduation returns the fewest ticks in which the player has graduated in a world of Campus, if they have.
func (p *Progress) FastestGraduation(world campus.World) (ticks int, ok bool) {
	score, ok := p.scores[graduationName(world)]
	return longestCampus - score, ok
}

// Graduate keeps a graduation if it is the fastest in its world.
func (p *Progress) Graduate(world campus.World, ticks int) {
	p.achieve(Bests{graduationName(world): max(longestCampus-ticks, 0)})
}
