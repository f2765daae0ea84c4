package duelview

import (
	"strings"

	"tournament-duel/internal/graphics/paint"
	"tournament-duel/scenes/internal/shell"
)

// PlayerName returns a name from another device as it can be drawn: as plain text, with a mark for each letter that the fonts lack.
func PlayerName(sh *shell.Shell, name string) string {
	return strings.Map(func(char rune) rune {
		if sh.Surface().Canvas().Missing(string(char)) != 0 {
			return '?'
		}
		return char
	}, paint.Literal(name))
}
