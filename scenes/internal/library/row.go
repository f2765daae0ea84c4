package library

import (
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// layoutRow lays out a saved game as a card, with two lines on each side.
func layoutRow(f *ui.Frame, card ui.Control, title, kind, state, date string) {
	const mostTextHeight = 52
	card.Look = ui.Card
	card.Default = true
	card.Name = title + ", " + kind + ". " + state + ". " + date
	f.Add(card)
	left := card.Box.Inset(10, 4).Limit(card.Box.W, mostTextHeight)
	right := left.CutRight(left.W*0.44, ui.TightGap)
	main := f.Bold(ui.ItemText)
	aside := f.Muted(ui.CaptionText)
	f.Label(left.Row(0, 2, 0), title, main)
	f.Label(left.Row(1, 2, 0), kind, aside)
	f.Label(right.Row(0, 2, 0), state, main.Right())
	f.Label(right.Row(1, 2, 0), date, aside.Right())
}

// dateOf says when a game was saved, or that it has not been.
func dateOf(f *ui.Frame, a *app.App, entry *store.Entry) string {
	if a.Store.Unsaved(entry.Key) {
		return paint.Tint(f.Theme.Bad, "Not saved")
	}
	return entry.Saved.In(a.Now().Location()).Format("2 Jan 2006 15:04")
}
