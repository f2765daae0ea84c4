// Package library is the Library: the lists of saved matches, teams and runs, with export and import.
package library

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/classic"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
	"tournament-duel/scenes/internal/versus"
)

// A libraryScreen lists what is stored, and lets it in and out.
type libraryScreen struct {
	app       *app.App
	matches   matchShelf
	runs      runShelf
	teams     []*store.Save[library.Team]
	tab, page int
}

// The tabs of the library.
const (
	matchesTab = iota
	teamsTab
	runsTab
)

// A shelf is what one tab of the library lists.
type shelf struct {
	count      int
	layoutItem func(f *ui.Frame, i int, box geom.Rect)
	// While it is empty, it shows about and start.
	about string
	start ui.Control
}

// Show lists the stored matches, teams and runs.
func Show(a *app.App) {
	l := &libraryScreen{app: a, matches: matchShelf{app: a}, runs: runShelf{app: a}}
	l.runs.load()
	l.loadTeams()
	l.matches.load()
	a.Show(l)
}

func (l *libraryScreen) loadTeams() {
	l.teams = library.Teams(l.app.Store, library.TeamOwner{})
}

func (l *libraryScreen) shelf() shelf {
	switch l.tab {
	case runsTab:
		return shelf{
			count: len(l.runs.entries), layoutItem: l.runs.layoutItem, about: "Every run of the Gauntlet is kept until you delete it.",
			start: ui.Control{ID: "home", Look: ui.Primary, Label: "To the title", Default: true, Press: l.app.Home},
		}
	case teamsTab:
		return shelf{
			count: len(l.teams), layoutItem: l.layoutTeam, about: "A team that you save while you build it is kept here.",
			start: ui.Control{ID: "new", Look: ui.Primary, Label: "Play Classic", Default: true, Press: func() { classic.Show(l.app) }},
		}
	}
	about := "Every match that you play is kept here."
	if len(l.matches.all) > 0 {
		about = "None of your matches is of this kind."
	}
	return shelf{
		count: len(l.matches.shown), layoutItem: l.matches.layoutItem, about: about,
		start: ui.Control{ID: "quick", Look: ui.Primary, Label: "Play Versus", Default: true, Press: func() { versus.BeginAgainstComputer(l.app) }},
	}
}

func (l *libraryScreen) Update(dt float64) {
	if l.matches.sifting() {
		l.matches.sift(dt)
		l.app.Surface().Refresh()
	}
}

func (l *libraryScreen) Layout(f *ui.Frame) {
	const mostWidth = 900
	duelview.Backdrop(f, 0.45)
	room := l.app.Header(f, shell.Header{Title: "Library", Back: l.app.Home}).Limit(mostWidth, f.Bounds.H)
	tabs := room.CutTop(ui.ButtonHeight, ui.Gap)
	var tools geom.Rect
	if f.Form == ui.Tall {
		tools = room.CutBottom(ui.ButtonHeight, ui.Gap)
	} else {
		tools = tabs.CutRight(tabs.W*0.58, 20)
	}
	f.Choices("tab", "Show", tabs, []ui.Option{{Key: "Matches", Label: "Matches"}, {Key: "Teams", Label: "Teams"}, {Key: "Runs", Label: "Runs"}}, l.tab, func(i int) {
		l.tab = i
		l.page = 0
	})

	if l.tab == matchesTab && len(l.matches.all) > 0 {
		l.matches.layoutTools(f, room.CutTop(ui.Touch, ui.Gap), func() { l.page = 0 })
	}
	if l.tab == runsTab && len(l.runs.entries) > 0 {
		l.runs.layoutTools(f, room.CutTop(ui.Touch, ui.Gap))
	}
	l.layoutShelf(f, room)
	f.Buttons(tools, share.PasteButton(l.app.Shell),
		ui.Control{ID: "import", Label: "Import", Hint: "Add what an exported file holds. You can also drop one on the game.", Press: l.app.PickFile},
		ui.Control{ID: "export", Label: "Export", Hint: "Save your games, teams, progress and settings as one file.", Press: l.app.Export},
	)
}

func (l *libraryScreen) layoutShelf(f *ui.Frame, room geom.Rect) {
	const panelWidth, itemWidth = 400, 300
	column := room.Limit(panelWidth, room.H)
	switch shelf := l.shelf(); {
	case l.tab == matchesTab && l.matches.sifting():
		done := float64(l.matches.sifted) / float64(len(l.matches.all))
		f.PanelBlock(f.Theme.Accent, progressBlock(f, "Looking through the matches", done)).Center(column)
	case shelf.count == 0:
		about := f.TextBlock(shelf.about, f.Regular(ui.BodyText).Center())
		f.PanelBlock(f.Theme.Accent, ui.Stack(ui.WideGap, about, f.ButtonRow(shelf.start))).Center(column)
	default:
		item := geom.Pt(itemWidth, ui.Pick(f, 72.0, 52, 58))
		f.List(room, item, shelf.count, &l.page, func(i int, box geom.Rect) { shelf.layoutItem(f, i, box) })
	}
}

// deleteButton returns a button for an item's sheet, which closes once the item is removed.
func deleteButton(a *app.App, noun string, remove func()) ui.Control {
	return ui.Control{ID: "delete", Label: "Delete", Press: func() {
		a.Confirm("Delete this "+noun+"?", "It cannot be brought back.", "Delete", func() {
			remove()
			a.Close()
		})
	}}
}

func (l *libraryScreen) layoutTeam(f *ui.Frame, i int, box geom.Rect) {
	saved := l.teams[i]
	control := ui.Control{ID: "team-" + strconv.Itoa(i+1), Box: box, Default: true, Press: func() { l.openTeam(saved) }}
	duelview.OfferTeam(f, control, saved.Value.Titled(), stage.TribeOf(duel.Team1))
}

func (l *libraryScreen) openTeam(saved *store.Save[library.Team]) {
	team := saved.Value.Team
	remove := func() {
		saved.Delete()
		l.loadTeams()
	}
	l.app.Open(ui.Still(func(f *ui.Frame) {
		challenge := ui.Control{ID: "challenge", Look: ui.Primary, Label: "Challenge", Default: true, Press: func() { share.OpenChallenge(l.app.Shell, team) }}
		l.app.SheetOf(f, duelview.TeamTitle(f, saved.Value.Titled()), shell.WideSheet,
			duelview.TeamBlock(f, team, stage.TribeOf(duel.Team1), roster.Powers{}),
			f.ButtonRow(deleteButton(l.app, "team", remove), challenge),
		)
	}))
}
