package friend

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/courier"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// showTables lists the player's live matches, as they stand from moment to moment.
func showTables(a *app.App) {
	const width, mostRows, rowHeight = 560, 7, 60
	tables := a.Courier.Recent()
	if len(tables) == 0 {
		showInvite(a)
		return
	}
	page := 0
	a.Show(ui.Still(func(f *ui.Frame) {
		duelview.Backdrop(f, 0)
		room := a.Header(f, shell.Header{Title: "Live matches", Back: a.Home})
		height := ui.Stacked(min(len(tables), mostRows), rowHeight, ui.Gap) + ui.Gap + ui.ButtonHeight + f.PanelMargin().Y
		room = f.Panel(room.Limit(width, height), f.Theme.Accent)
		footer := room.CutBottom(ui.ButtonHeight, ui.Gap)
		f.List(room, geom.Pt(room.W, rowHeight), len(tables), &page, func(i int, box geom.Rect) {
			layoutTable(f, a, "table-"+strconv.Itoa(i+1), box, tables[i])
		})
		f.Buttons(footer, ui.Control{ID: "another", Label: "A new invitation", Press: func() { showInvite(a) }})
	}))
}

func layoutTable(f *ui.Frame, a *app.App, id string, box geom.Rect, table *courier.Table) {
	name := "An invitation"
	if table.Friend() != "" {
		won, lost := table.Score(table.Current().Number)
		name = fmt.Sprintf("You %d, %s %d", won, table.FriendName(), lost)
	}
	state := tableState(table)
	if table.Calls() {
		state = paint.Tint(f.Theme.Accent, state)
	}
	about := state + ". " + duelview.RulesName(table.Terms.Rules) + "."

	remove := RemoveButton(a, table, func() { showTables(a) })
	remove.Box = box.CutRight(ui.Touch, ui.TightGap)
	remove.ID = id + "-remove"
	remove.Name = "Remove: " + name
	remove.Label = ""
	remove.Icon = "close"
	f.Add(ui.Control{ID: id, Look: ui.Card, Box: box, Name: name + ". " + about, Default: true, Press: func() { OpenTable(a, table) }})
	f.Add(remove)
	text := box.Inset(10, 4).Limit(box.W, ui.SheetButtonHeight)
	f.Label(text.Row(0, 2, 0), name, f.Bold(ui.ItemText))
	f.Label(text.Row(1, 2, 0), about, f.Muted(ui.CaptionText))
}

func tableState(table *courier.Table) string {
	switch over := table.Current().Over; {
	case table.Obstacle() != nil:
		return "Stopped"
	case table.Friend() == "":
		return "Not accepted"
	case table.Calls() && over:
		return "Rematch asked"
	case table.Calls():
		return "Your turn"
	case over:
		return "Finished"
	}
	return "Their turn"
}

// LayoutReminder lists, in a strip of the title, the live matches that await the player. Where there is
// no room for a button each, one names them all.
func LayoutReminder(f *ui.Frame, a *app.App, strip geom.Rect) {
	const width = 230
	calling := a.Courier.Calling()
	if a.Network == nil || len(calling) == 0 {
		return
	}
	strip = strip.Inset(ui.Gap, 0)
	if f.Form == ui.Short { // clear of the logo
		strip = strip.CutRight(width, 0)
	}
	summons := ui.Control{ID: "summons", Box: strip.CutLeft(min(width, strip.W), 0), Selected: true}
	if len(calling) > 1 && f.Form != ui.Wide {
		summons.Label = "Your turn in " + strconv.Itoa(len(calling)) + " matches"
		summons.Name = courier.Summons(calling...)
		summons.Press = func() { showTables(a) }
		f.Add(summons)
		return
	}
	const mostListed = 4
	for i, table := range calling[:min(len(calling), mostListed)] {
		summons.ID = "summons-" + strconv.Itoa(i+1)
		summons.Label = courier.Summons(table)
		summons.Press = func() { OpenTable(a, table) }
		f.Add(summons)
		summons.Box = summons.Box.Shift(0, ui.Touch+ui.Gap)
	}
}
