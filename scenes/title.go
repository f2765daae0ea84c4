package scenes

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

type title struct {
	*shell.Shell
	lead   ui.Control
	others []ui.Control
}

func showTitle(sh *shell.Shell) {
	button := func(id, icon, label string, open func(*shell.Shell)) ui.Control {
		return ui.Control{ID: id, Icon: icon, Label: label, Press: func() { open(sh) }}
	}
	buttons := []ui.Control{
		button("road", "flag", "Road to Chief", showRoad),
		button("quick", "attack", "Quick match", quickMatch),
		button("new", "mask", "New match", showNewMatch),
		button("puzzles", "idea", "Daily puzzle", showPuzzles),
		button("library", "log", "Library", showLibrary),
		button("more", "dice", "More games", showMoreGames),
	}
	// One step leads: back into the last match, or the lesson for a newcomer, or the road until it is won.
	switch save, road := unfinished(sh.Store, func(*play.Game) bool { return true }), newRoad(sh); {
	case save != nil:
		buttons = slices.Insert(buttons, 0, button("continue", "play", "Continue", func(*shell.Shell) { resume(sh, save) }))
	case road.bests[firstLesson] == 0 && len(play.Saves(sh.Store)) == 0:
		buttons = slices.Insert(buttons, 0, button("learn", "play", "Learn to play", beginLesson))
	case road.reached() == len(road.rivals):
		buttons[0], buttons[1] = buttons[1], buttons[0]
	}
	t := &title{Shell: sh, lead: buttons[0], others: buttons[1:]}
	sh.Show(ui.Still(t.layout))
	sh.Safeguard()
}

// unfinished returns the last played of the wanted games that has no winner yet, or nil.
func unfinished(s *store.Store, wanted func(*play.Game) bool) *play.Save {
	for _, save := range play.Saves(s) {
		if wanted(&save.Value) && !save.Value.Finished() {
			return save
		}
	}
	return nil
}

func openHelp(sh *shell.Shell) {
	buttons := []ui.Control{{ID: "learn", Look: ui.Primary, Label: "A guided match", Press: func() { beginLesson(sh) }}}
	for _, set := range []duel.RuleSet{duel.Basic, duel.Advanced, duel.Arena} {
		buttons = append(buttons, ui.Control{ID: "rules-" + set.String(), Label: set.String() + " rules", Press: func() { openRules(sh, set.Rules()) }})
	}
	sh.Offer("How to play", buttons...)
}

func (t *title) layout(f *ui.Frame) {
	room := f.Bounds
	columns := ui.Pick(f, len(t.others), 2, 2)
	rows := (len(t.others) + columns - 1) / columns
	leadHeight, rowHeight := ui.Pick(f, 62.0, 54, 54), ui.Pick(f, 50.0, 46, 46)
	menuHeight := leadHeight + 4 + float64(rows)*(rowHeight+ui.Gap)
	var menu geom.Rect
	if f.Form == ui.Short {
		menu = room.CutRight(322, 0).Limit(290, menuHeight).Shift(0, 22)
	} else {
		menu = room.CutBottom(menuHeight+ui.Pick(f, 44.0, 0, 22), 0).Inset(14, 0).Limit(1060, menuHeight)
	}
	logo := room.CutTop(room.H*ui.Pick(f, 0.35, 0.38, 0.4), 0)
	room.CutTop(ui.Pick(f, -56.0, -20, 0), 0) // the logo hangs in the stage's sky
	stage.Sparring(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), new(showTeams()))
	logo.CutTop(ui.Pick(f, 18.0, 8, 46), 0)
	f.Add(ui.Control{ID: "heading", Role: ui.RoleHeading, Look: ui.Bare, Box: logo, Name: "Tournament Duel"})
	stage.Logo(f.Canvas, logo.Inset(ui.Pick(f, 16.0, 44, 6), 0), f.Ambient())

	if f.Form == ui.Short { // where the crowd would show between the buttons
		f.Slab(menu.Inset(-8, -8).Shift(0, -1), f.Theme.Shadow.Fade(0.8))
	}
	lead := t.lead
	lead.Box, lead.Look, lead.Default = menu.CutTop(leadHeight, 10).Limit(ui.Pick(f, 340.0, 999, 999), leadHeight), ui.Primary, true
	f.Add(lead)
	for row := range rows {
		f.Buttons(menu.Row(row, rows, ui.Gap), t.others[row*columns:min((row+1)*columns, len(t.others))]...)
	}
	f.Add(ui.Control{
		ID: "help", Box: geom.Rect{X: 10, Y: 8, W: ui.Touch, H: ui.Touch}, Icon: "help", Name: "How to play", Hint: "How to play",
		Shortcut: ui.KeyExplain, Press: func() { openHelp(t.Shell) },
	})
	f.Add(ui.Control{
		ID: "settings", Box: geom.Rect{X: f.Bounds.W - ui.Touch - 10, Y: 8, W: ui.Touch, H: ui.Touch}, Icon: "menu", Name: "Settings",
		Shortcut: ui.KeyEscape, Press: t.OpenSettings,
	})
}

// showTeams returns the fighters of the title screen, whose builds are as unlike as can be.
func showTeams() [2][duel.TeamSize]stage.Figure {
	const ember, tide = duel.Team1, duel.Team2
	return [2][duel.TeamSize]stage.Figure{
		{model(ember, "Fox", 130, 22, 3, 12), model(ember, "Boar", 330, 10, 6, 0), model(ember, "Hare", 70, 18, 0, 8), model(ember, "Ram", 150, 34, 2, 0)},
		{model(tide, "Stag", 230, 14, 12, 1), model(tide, "Owl", 110, 18, 8, 5), model(tide, "Toad", 400, 6, 3, 0), model(tide, "Viper", 80, 29, 0, 7)},
	}
}

// model returns a fighter who only poses, and is in no match.
func model(side duel.Side, name roster.Name, hp, attack, defense, speed int) stage.Figure {
	return stage.Figure{Name: name, Tribe: stage.TribeOf(side), Stats: duel.Stats{HP: hp, Attack: attack, Defense: defense, Speed: speed}}
}
