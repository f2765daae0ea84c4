package progress

import (
	"tournament-duel/internal/modes/puzzle"
)

func solvedName(date puzzle.Date) string { return "puzzle-" + date.String() }

func triesName(date puzzle.Date) string { return solvedName(date) + "-tries" }

// Solved reports whether a day's puzzle has been solved.
func (p *Progress) Solved(date puzzle.Date) bool { return p.has(solvedName(date)) }

// Solve marks a day's puzzle as solved.
func (p *Progress) Solve(date puzzle.Date) { p.achieve(Bests{solvedName(date): 1}) }

// Tries returns how many a day's puzzle has taken.
func (p *Progress) Tries(date puzzle.Date) int { return p.scores[triesName(date)] }

// Try counts a try at a day's puzzle, unless that is solved already.
func (p *Progress) Try(date puzzle.Date) {
	if !p.Solved(date) {
		p.achieve(Bests{triesName(date): p.Tries(date) + 1})
	}
}

// Streak counts the solved days in a row. The run ends today, or yesterday
// while today's puzzle is still open.
func (p *Progress) Streak(today puzzle.Date) int {
	last := today
	if !p.Solved(today) {
		last--
	}
	days := 0
	for p.Solved(last - puzzle.Date(days)) {
		days++
	}
	return days
}
