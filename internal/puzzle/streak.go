package puzzle

import "fmt"

// Key returns the name of the score that marks the date's puzzle as solved.
func (d Date) Key() string { return "puzzle-" + d.String() }

// Streak counts the days in a row whose [Date.Key] has a score above zero. The
// run ends today, or yesterday while today's puzzle is still open.
func Streak(scores map[string]int, today Date) int {
	last := today
	if scores[today.Key()] == 0 {
		last--
	}
	days := 0
	for scores[(last-Date(days)).Key()] > 0 {
		days++
	}
	return days
}

// Share returns the line that tells of a solved daily puzzle, and gives nothing away.
func Share(date Date, tries, streak int) string {
	effort := "at the first try"
	if tries > 1 {
		effort = fmt.Sprintf("in %d tries", tries)
	}
	line := fmt.Sprintf("Tournament Duel puzzle %v (%v): solved %s.", date, date.Difficulty(), effort)
	if streak > 1 {
		line += fmt.Sprintf(" %d days in a row.", streak)
	}
	return line
}
