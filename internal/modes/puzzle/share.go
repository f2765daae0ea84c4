package puzzle

import (
	"fmt"
	"strings"
)

// Share returns the lines that tell of a solved daily puzzle, and give nothing away. Each failed try is
// given by its [SoundRounds], and shows as a green square for each of those and then a red one.
func Share(date Date, failed []int, streak int) string {
	const mostShown = 8
	effort := "at the first try"
	if len(failed) > 0 {
		effort = fmt.Sprintf("in %d tries", len(failed)+1)
	}
	lines := []string{fmt.Sprintf("Tournament Duel puzzle %v (%v): solved %s.", date, date.Difficulty(), effort)}
	for _, sound := range failed[max(len(failed)-mostShown, 0):] {
		lines = append(lines, strings.Repeat("🟩", min(sound, date.Rounds()-1))+"🟥")
	}
	lines = append(lines, strings.Repeat("🟩", date.Rounds()))
	if streak > 1 {
		lines = append(lines, fmt.Sprintf("%d days in a row.", streak))
	}
	return strings.Join(lines, "\n")
}
