package duelview

import (
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// StarIcons returns a row of stars as text, each lit if it has been earned.
func StarIcons(f *ui.Frame, stars ...bool) string {
	icons := ""
	for _, earned := range stars {
		if earned {
			icons += paint.Tint(f.Theme.Accent, paint.Symbol("star", "star"))
		} else {
			icons += paint.Tint(f.Theme.Muted, paint.Symbol("unearned", "no star"))
		}
	}
	return icons
}
