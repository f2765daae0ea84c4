// Package menu holds the screens that lead to a match: the title, New match,
// the Library, More games, and the opening of links and files.
package menu

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/library"
	"tournament-duel/internal/record"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/modes"
)

// A titleScreen has one button that leads, and a button for each other route.
type titleScreen struct {
	app    *app.App
	lead   ui.Control
	others []ui.Control
}

// ShowTitle leads back into the last unfinished match, or else to the first route that is inviting.
func ShowTitle(a *app.App) {
	t := &titleScreen{app: a}
	if save := library.LastOpen(a.Store); save != nil {
		t.lead = ui.Control{ID: "continue", Icon: "play", Label: "Continue", Press: func() { a.Resume(save) }}
	}
	for _, route := range a.AllRoutes() {
		button := ui.Control{ID: route.ID, Icon: route.Icon, Label: route.Label, Press: func() { route.Open(a) }}
		switch standing := a.StandingOf(route); {
		case standing == app.Inviting && t.lead.ID == "":
			t.lead = button
		case standing != app.Hidden:
			t.others = append(t.others, button)
		}
	}
	a.Show(ui.Still(t.layout))
	a.Safeguard()
}

func (t *titleScreen) openHelp() {
	buttons := []ui.Control{{ID: "learn", Look: ui.Primary, Label: "A guided match", Press: func() { modes.BeginLesson(t.app) }}}
	for _, set := range duel.RuleSets() {
		buttons = append(buttons, ui.Control{
			ID: "rules-" + set.String(), Label: duelview.RuleSet(set).Name + " rules",
			Press: func() { duelview.OpenRules(t.app.Shell, record.Record{Rules: set.Rules()}) },
		})
	}
	buttons = append(buttons, ui.Control{ID: "masks", Label: "Masks and powers", Press: func() { duelview.OpenMasks(t.app.Shell) }})
	t.app.Offer("How to play", buttons...)
}

func (t *titleScreen) layout(f *ui.Frame) {
	var (
		columns    = ui.Pick(f, len(t.others), 2, 2)
		rows       = slices.Collect(slices.Chunk(t.others, columns))
		leadWidth  = ui.Pick(f, 340, f.Bounds.W, f.Bounds.W)
		leadHeight = ui.Pick(f, 62.0, 54, 54)
		rowHeight  = ui.Pick(f, 50.0, ui.ButtonHeight, ui.ButtonHeight)
	)
	const belowLead = 10
	menuHeight := leadHeight + belowLead + ui.Stacked(len(rows), rowHeight, ui.Gap)
	room := f.Bounds
	var menu geom.Rect
	if f.Form == ui.Short {
		const columnWidth, menuWidth, belowCorner = 322, 290, 22
		menu = room.CutRight(columnWidth, 0).Limit(menuWidth, menuHeight).Shift(0, belowCorner)
	} else {
		const mostMenuWidth = 1060
		margin := ui.Pick(f, 44.0, 0, 22)
		menu = room.CutBottom(menuHeight+margin, 0).Inset(14, 0).Limit(mostMenuWidth, menuHeight)
	}
	layoutPoster(f, room)

	if f.Form == ui.Short { // where the crowd would show between the buttons
		f.Slab(menu.Inset(-8, -8).Shift(0, -1), f.Theme.Shadow.Fade(0.8))
	}
	lead := t.lead
	lead.Box = menu.CutTop(leadHeight, belowLead).Limit(leadWidth, leadHeight)
	lead.Look = ui.Primary
	lead.Default = true
	f.Add(lead)
	f.ButtonRows(menu, ui.Gap, rows...)

	top := f.Bounds.Inset(10, 8)
	top.H = ui.Touch
	f.Add(ui.Control{
		ID: "help", Box: top.CutLeft(ui.Touch, 0), Icon: "help", Name: "How to play", Hint: "How to play", Shortcut: ui.KeyExplain, Press: t.openHelp,
	})
	f.Add(ui.Control{ID: "settings", Box: top.CutRight(ui.Touch, 0), Icon: "menu", Name: "Settings", Shortcut: ui.KeyEscape, Press: t.app.OpenSettings})
}

// layoutPoster paints two teams sparring, with the logo hanging in their sky.
func layoutPoster(f *ui.Frame, room geom.Rect) {
	var (
		logoShare  = ui.Pick(f, 0.35, 0.38, 0.4)
		overlap    = ui.Pick(f, 56.0, 20, 0)
		aboveLogo  = ui.Pick(f, 18.0, 8, 46)
		besideLogo = ui.Pick(f, 16.0, 44, 6)
	)
	logo := room.CutTop(room.H*logoShare, 0)
	room.CutTop(-overlap, 0)
	stage.Sparring(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), new(posterTeams()))
	logo.CutTop(aboveLogo, 0)
	f.Add(ui.Control{ID: "heading", Role: ui.RoleHeading, Look: ui.Bare, Box: logo, Name: "Tournament Duel"})
	stage.Logo(f.Canvas, logo.Inset(besideLogo, 0), f.Ambient())
}

// posterTeams returns fighters whose builds are as unlike as can be.
func posterTeams() [2][duel.TeamSize]stage.Figure {
	const ember, tide = duel.Team1, duel.Team2
	model := duelview.Model
	return [2][duel.TeamSize]stage.Figure{
		{model(ember, "Fox", 130, 22, 3, 12), model(ember, "Boar", 330, 10, 6, 0), model(ember, "Hare", 70, 18, 0, 8), model(ember, "Ram", 150, 34, 2, 0)},
		{model(tide, "Stag", 230, 14, 12, 1), model(tide, "Owl", 110, 18, 8, 5), model(tide, "Toad", 400, 6, 3, 0), model(tide, "Viper", 80, 29, 0, 7)},
	}
}
