package friend

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// ShowList lists the player's matches with friends as they stand from moment to moment, with those that await the player first.
// Matches that ended long ago are only in the Library.
func ShowList(a *app.App) {
	const width, rowHeight = 560, 60
	a.Tables.WatchAll()
	tables := a.Tables.Watched()
	if len(tables) == 0 {
		a.Home()
		return
	}
	calling := calls(a)
	tables = slices.Concat(calling, slices.DeleteFunc(tables, func(saved *library.SavedTable) bool { return slices.Contains(calling, saved) }))
	page := 0
	a.Show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0)
		room := a.Header(f, shell.Header{Title: "Your matches", Back: a.Home})
		rows := f.ListBlock(1, rowHeight, len(tables), &page, func(i int, box geom.Rect) {
			layoutRow(f, a, "table-"+strconv.Itoa(i+1), box, tables[i])
		})
		buttons := f.ButtonRow(share.PasteButton(a.Shell), renameButton(a))
		f.PanelBlock(f.Theme.Accent, ui.Stack(ui.WideGap, rows, buttons)).Center(room.Limit(width, room.H))
	}))
}

func layoutRow(f *ui.Frame, a *app.App, id string, box geom.Rect, saved *library.SavedTable) {
	table := &saved.Value
	name := rowName(a, table)
	if won, lost := table.Score(table.Current().Number); won+lost > 0 {
		name = fmt.Sprintf("You %d, %s %d", won, friendName(a, table), lost)
	}
	said := describe(a, saved)
	state := said.brief
	if table.Status(a.Now()) == online.Finished {
		state = result(table.Current())
	}
	if said.call != "" {
		state = paint.Tint(f.Theme.Accent, state)
	}
	about := fmt.Sprintf("%s · %s", state, duelview.RulesName(table.Terms.Rules))

	remove := removeButton(a, saved, func() { ShowList(a) })
	remove.Box = box.CutRight(ui.Touch, ui.TightGap)
	remove.ID = id + "-remove"
	remove.Name = "Remove: " + name
	remove.Label = ""
	remove.Icon = "close"
	f.Add(ui.Control{ID: id, Look: ui.Card, Box: box, Name: name + ". " + about, Default: true, Press: func() { openTable(a, saved) }})
	f.Add(remove)
	text := box.Inset(ui.Padding, 0).Limit(box.W, ui.Touch)
	f.Label(text.Row(0, 2, 0), name, f.Bold(ui.ItemText))
	f.Label(text.Row(1, 2, 0), about, f.Muted(ui.CaptionText))
}

// libraryRows returns a row for each match at each table, the latest first.
func libraryRows(a *app.App) (rows []app.MatchRow) {
	for _, entry := range library.Tables(a.Store).Entries() {
		saved := a.Tables.Load(entry.Key)
		if saved == nil {
			continue
		}
		for _, m := range slices.Backward(saved.Value.Listed()) {
			rows = append(rows, libraryRow(a, saved, m))
		}
	}
	return rows
}

func libraryRow(a *app.App, saved *library.SavedTable, m online.Ruling) app.MatchRow {
	table := &saved.Value
	row := app.MatchRow{
		Entry: new(saved.Entry), Game: new(table.Game(m.Number)), Name: rowName(a, table), State: result(m),
		Resume: func() { openMatch(a, a.Tables.Watch(saved), m.Number) },
		Delete: func() { a.Tables.Delete(saved.Key, m.Number) },
	}
	if m.Number < table.Current().Number {
		return row
	}
	said := describe(a, saved)
	row.Resume = func() { openTable(a, saved) }
	row.YourTurn = said.call != ""
	if !m.Over || said.needsLink {
		row.State = said.brief
	}
	return row
}

func rowName(a *app.App, table *online.Table) string {
	if table.Friend() == "" {
		return "An invitation"
	}
	return fmt.Sprintf("With %s", friendName(a, table))
}

// result says how a match that is over has ended.
func result(m online.Ruling) string {
	switch {
	case m.Resigned[m.Here]:
		return "You resigned"
	case m.Resigned[m.Here.Rival()]:
		return "They resigned"
	case m.Winner == m.Here:
		return "You won"
	}
	return "You lost"
}
