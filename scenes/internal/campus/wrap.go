package campus

import (
	"strings"

	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// wrappable cuts up any word that is wider than a line, as one that the player has typed may be.
func wrappable(f *ui.Frame, text string, style ui.Style, width float64) string {
	font := paint.Font{Face: style.Face, Size: style.Size}
	if f.Typeset(text, font, width).Width <= width {
		return text
	}
	var pieces []string
	for word := range strings.FieldsSeq(text) {
		piece := ""
		for _, char := range word {
			if f.TextWidth(piece+string(char), style) > width {
				pieces = append(pieces, piece)
				piece = ""
			}
			piece += string(char)
		}
		pieces = append(pieces, piece)
	}
	return strings.Join(pieces, " ")
}
