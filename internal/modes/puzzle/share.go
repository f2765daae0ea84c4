package puzzle

import "fmt"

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
