package menu

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/library"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// A libraryScreen lists what is stored, and lets it in and out.
type libraryScreen struct {
	app   *app.App
	saves []*library.Save
	teams []*store.Item[library.Team]
	// summaries holds the words on each save that has been listed, since finding them takes a replay.
	summaries map[*library.Save]summary
	tab, page int
}

// A summary names a match, and says how it stands.
type summary struct{ name, state string }

// A shelf is what one tab of the library lists.
type shelf struct {
	count      int
	layoutItem func(f *ui.Frame, i int, box geom.Rect)
	// While it is empty, it shows about and start.
	about string
	start ui.Control
}

// ShowLibrary lists the stored matches and teams.
func ShowLibrary(a *app.App) {
	l := &libraryScreen{app: a}
	l.load()
	a.Show(ui.Still(l.layout))
}

func (l *libraryScreen) load() {
	l.saves = library.Saves(l.app.Store)
	l.teams = library.Teams(l.app.Store)
	l.summaries = map[*library.Save]summary{}
}

func (l *libraryScreen) shelf() shelf {
	return [...]shelf{{
		count: len(l.saves), layoutItem: l.layoutSave, about: "Every match that you play is kept here.",
		start: ui.Control{ID: "quick", Look: ui.Primary, Label: "Quick match", Default: true, Press: func() { QuickMatch(l.app) }},
	}, {
		count: len(l.teams), layoutItem: l.layoutTeam, about: "While you build a team, Teams lets you keep it here.",
		start: ui.Control{ID: "new", Look: ui.Primary, Label: "New match", Default: true, Press: func() { ShowNewMatch(l.app) }},
	}}[l.tab]
}

func (l *libraryScreen) layout(f *ui.Frame) {
	const mostWidth, itemWidth = 900, 300
	itemHeight := ui.Pick(f, 72.0, 52, 58)
	duelview.Backdrop(f, 0.45)
	room := l.app.Header(f, shell.Header{Title: "Library", Back: l.app.Home}).Limit(mostWidth, f.Bounds.H)
	tabs := room.CutTop(ui.ButtonHeight, ui.Gap)
	var tools geom.Rect
	if f.Form == ui.Tall {
		tools = room.CutBottom(ui.ButtonHeight, ui.Gap)
	} else {
		tools = tabs.CutRight(tabs.W*0.58, 20)
	}
	f.Choices("tab", "Show", tabs, []ui.Option{{Key: "Matches", Label: "Matches"}, {Key: "Teams", Label: "Teams"}}, l.tab, func(i int) {
		l.tab = i
		l.page = 0
	})

	shelf := l.shelf()
	if shelf.count == 0 {
		const width, height, buttonHeight = 400, 160, 50
		panel := f.Panel(room.Limit(width, height), f.Theme.Accent)
		button := panel.CutBottom(buttonHeight, ui.Gap)
		f.Text(panel, shelf.about, ui.Regular(17).Center())
		f.Buttons(button, shelf.start)
	}
	f.List(room, geom.Pt(itemWidth, itemHeight), shelf.count, &l.page, func(i int, box geom.Rect) { shelf.layoutItem(f, i, box) })
	f.Buttons(tools, PasteButton(l.app),
		ui.Control{ID: "import", Label: "Import", Hint: "Add what an exported file holds. You can also drop one on the game.", Press: l.app.PickFile},
		ui.Control{ID: "export", Label: "Export", Hint: "Save your matches, teams, progress and settings as one file.", Press: l.app.Export},
	)
}

func (l *libraryScreen) summary(save *library.Save) summary {
	if known, ok := l.summaries[save]; ok {
		return known
	}
	s := summary{name: l.app.MatchName(&save.Value)}
	match, err := save.Value.Record.Replay(nil)
	switch winner, won := match.Winner(); {
	case err != nil:
		s.state = "Choosing teams"
	case won:
		s.state = l.app.ModeOf(&save.Value).LeaderName(winner) + " won in " + strconv.Itoa(match.Round())
	default:
		s.state = "In round " + strconv.Itoa(match.Round())
	}
	l.summaries[save] = s
	return s
}

func (l *libraryScreen) layoutSave(f *ui.Frame, i int, box geom.Rect) {
	const mostTextHeight = 52
	save := l.saves[i]
	summary := l.summary(save)
	rules := duelview.RulesName(save.Value.Record.Rules)
	when := save.Saved.Format("2 Jan 15:04")
	f.Add(ui.Control{
		ID: "match-" + strconv.Itoa(i+1), Look: ui.Card, Box: box, Default: true, Press: func() { l.openSave(save) },
		Name: summary.name + ", " + rules + ". " + summary.state + ". " + when,
	})
	left := box.Inset(10, 4).Limit(box.W, mostTextHeight)
	right := left.CutRight(left.W*0.44, ui.TightGap)
	main := f.Bold(ui.ItemText)
	aside := f.Muted(ui.CaptionText)
	f.Label(left.Row(0, 2, 0), summary.name, main)
	f.Label(left.Row(1, 2, 0), rules, aside)
	f.Label(right.Row(0, 2, 0), summary.state, main.Right())
	f.Label(right.Row(1, 2, 0), when, aside.Right())
}

func (l *libraryScreen) openSave(save *library.Save) {
	game := &save.Value
	resume := func() { l.app.Resume(save) }
	buttons := []ui.Control{{ID: "continue", Look: ui.Primary, Label: "Continue", Press: resume}}
	if game.Finished() {
		buttons = []ui.Control{
			{ID: "result", Look: ui.Primary, Label: "Result", Press: resume},
			replay.WatchButton(l.app, game, func() { ShowLibrary(l.app) }),
			share.Button(l.app.Shell, game),
		}
	}
	l.app.Offer(l.summary(save).name, append(buttons, l.deleteButton("match", save.Delete))...)
}

func (l *libraryScreen) deleteButton(noun string, remove func()) ui.Control {
	return ui.Control{ID: "delete", Label: "Delete", Press: func() {
		l.app.Confirm("Delete this "+noun+"?", "It cannot be brought back.", "Delete", func() {
			remove()
			l.app.Close()
			l.load()
		})
	}}
}

func (l *libraryScreen) layoutTeam(f *ui.Frame, i int, box geom.Rect) {
	kept := l.teams[i]
	control := ui.Control{ID: "team-" + strconv.Itoa(i+1), Box: box, Default: true, Press: func() { l.openTeam(kept) }}
	duelview.OfferTeam(f, control, roster.TitledTeam(kept.Value), stage.TribeOf(duel.Team1))
}

func (l *libraryScreen) openTeam(kept *store.Item[library.Team]) {
	const width = 760
	team := kept.Value.Team
	l.app.Open(ui.Still(func(f *ui.Frame) {
		height := ui.Pick(f, 300.0, 250, 440)
		room := l.app.Sheet(f, paint.Literal(kept.Value.Title), width, height)
		f.Buttons(room.CutBottom(ui.SheetButtonHeight, 8), l.deleteButton("team", kept.Delete), ui.Control{
			ID: "challenge", Look: ui.Primary, Label: "Challenge", Default: true, Press: func() { share.OpenChallenge(l.app.Shell, team) },
		})
		duelview.ShowTeam(f, room, team, stage.TribeOf(duel.Team1))
	}))
}
