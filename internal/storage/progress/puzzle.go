package progress

import (
	"fmt"

	"tournament-duel/internal/modes/puzzle"
)

func solvedName(date puzzle.Date) string { return "puzzle-" + date.String() }

func triesName(date puzzle.Date) string { return solvedName(date) + "-tries" }

// Solved reports whether a day's puzzle has been solved.
func (p *Progress) Solved(date puzzle.Date) bool { return p.has(solvedName(date)) }

// Solve marks a day's puzzle as solved.
func (p *Progress) Solve(date puzzle.Date) { p.achieve(Bests{solvedName(date): 1}) }

// tries returns how many a day's puzzle has taken. Counting stops at a number that no player reaches, but a garbled import might.
func (p *Progress) tries(date puzzle.Date) int { return min(p.scores[triesName(date)], 9999) }

// Try counts a try at a day's puzzle, unless that is solved already.
func (p *Progress) Try(date puzzle.Date) {
	if !p.Solved(date) {
		p.achieve(Bests{triesName(date): p.tries(date) + 1})
	}
}

func failureName(date puzzle.Date, try int) string { return fmt.Sprint(solvedName(date), "-try-", try) }

// Fail notes the [puzzle.SoundRounds] of the latest try at a day's puzzle, unless that is solved already.
func (p *Progress) Fail(date puzzle.Date, soundRounds int) {
	if !p.Solved(date) && soundRounds > 0 {
		p.achieve(Bests{failureName(date, p.tries(date)): soundRounds})
	}
}

// FailedTries returns the sound rounds of each try before the latest.
func (p *Progress) FailedTries(date puzzle.Date) []int {
	var failed []int
	for try := 1; try < p.tries(date); try++ {
		failed = append(failed, p.scores[failureName(date, try)])
	}
	return failed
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
