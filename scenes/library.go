package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// A library lists what is stored, and lets it in and out.
type library struct {
	*shell.Shell
	saves []*play.Save
	teams []*store.Item[play.Team]
	// states holds a few words on each save that has been listed, since finding them takes a replay.
	states    map[*play.Save]string
	tab, page int
}

func showLibrary(sh *shell.Shell) {
	l := &library{Shell: sh}
	l.load()
	sh.Show(ui.Still(l.layout))
}

func (l *library) load() {
	l.saves, l.teams, l.states = play.Saves(l.Store), play.Teams(l.Store), map[*play.Save]string{}
}

func (l *library) layout(f *ui.Frame) {
	backdrop(f, 0.45)
	room := l.Header(f, shell.Header{Title: "Library", Back: l.Home}).Limit(900, f.Bounds.H)
	tabs := room.CutTop(46, ui.Gap)
	var tools geom.Rect
	if f.Form == ui.Tall {
		tools = room.CutBottom(46, ui.Gap)
	} else {
		tools = tabs.CutRight(tabs.W*0.58, 20)
	}
	f.Choices("tab", "Show", tabs, []string{"Matches", "Teams"}, l.tab, func(i int) { l.tab, l.page = i, 0 })

	count, item, empty := len(l.saves), l.layoutSave, "Every match that you play is kept here."
	start := ui.Control{ID: "quick", Label: "Quick match", Press: func() { quickMatch(l.Shell) }}
	if l.tab == 1 {
		start = ui.Control{ID: "new", Label: "New match", Press: func() { showNewMatch(l.Shell) }}
		count, item, empty = len(l.teams), l.layoutTeam, "While you build a team, Teams lets you keep it here."
	}
	if count == 0 {
		panel := f.Panel(room.Limit(400, 160), f.Theme.Accent)
		start.Look, start.Default = ui.Primary, true
		button := panel.CutBottom(50, 6)
		f.Text(panel, empty, ui.Regular(17).Center())
		f.Buttons(button, start)
	}
	f.List(room, geom.Pt(300, ui.Pick(f, 72.0, 52, 58)), count, &l.page, func(i int, box geom.Rect) { item(f, i, box) })
	f.Buttons(tools, pasteButton(l.Shell),
		ui.Control{ID: "import", Label: "Import", Hint: "Add what an exported file holds. You can also drop one on the game.", Press: l.PickFile},
		ui.Control{ID: "export", Label: "Export", Hint: "Save your matches, teams, progress and settings as one file.", Press: l.Export},
	)
}

func (l *library) state(save *play.Save) string {
	if l.states[save] == "" {
		match, err := save.Value.Record.Replay(nil)
		switch winner, won := match.Winner(); {
		case err != nil:
			l.states[save] = "Choosing teams"
		case won:
			l.states[save] = leaderName(&save.Value, winner) + " won in " + strconv.Itoa(match.Round())
		default:
			l.states[save] = "In round " + strconv.Itoa(match.Round())
		}
	}
	return l.states[save]
}

func (l *library) layoutSave(f *ui.Frame, i int, box geom.Rect) {
	save := l.saves[i]
	r, when := &save.Value.Record, save.Saved.Format("2 Jan 15:04")
	f.Add(ui.Control{
		ID: "match-" + strconv.Itoa(i+1), Look: ui.Card, Box: box, Default: true, Press: func() { l.openSave(save) },
		Name: matchWords(&save.Value) + ", " + rulesWords(r.Rules) + ". " + l.state(save) + ". " + when,
	})
	room, size := box.Inset(10, 4).Limit(box.W, 52), ui.Pick(f, 17.0, 15, 15)
	right := room.CutRight(room.W*0.44, 4)
	f.Label(room.Row(0, 2, 0), matchWords(&save.Value), ui.Bold(size))
	f.Label(room.Row(1, 2, 0), rulesWords(r.Rules), ui.Regular(size-1).In(f.Theme.Muted))
	f.Label(right.Row(0, 2, 0), l.state(save), ui.Bold(size).Right())
	f.Label(right.Row(1, 2, 0), when, ui.Regular(size-1).Right().In(f.Theme.Muted))
}

func (l *library) openSave(save *play.Save) {
	game := &save.Value
	buttons := []ui.Control{{ID: "continue", Look: ui.Primary, Label: "Continue", Press: func() { resume(l.Shell, save) }}}
	if game.Finished() {
		buttons[0].ID, buttons[0].Label = "result", "Result"
		buttons = append(buttons,
			ui.Control{ID: "watch", Label: "Watch", Press: func() { showReplay(l.Shell, game, func() { showLibrary(l.Shell) }) }},
			ui.Control{ID: "share", Label: "Share", Press: func() { openShare(l.Shell, game) }},
		)
	}
	l.Offer(matchWords(game), append(buttons, l.deleteButton("match", save.Delete))...)
}

func (l *library) deleteButton(noun string, remove func()) ui.Control {
	return ui.Control{ID: "delete", Label: "Delete", Press: func() {
		l.Confirm("Delete this "+noun+"?", "It cannot be brought back.", "Delete", func() {
			remove()
			l.Close()
			l.load()
		})
	}}
}

func (l *library) layoutTeam(f *ui.Frame, i int, box geom.Rect) {
	team := l.teams[i]
	control := ui.Control{ID: "team-" + strconv.Itoa(i+1), Box: box, Default: true, Press: func() { l.openTeam(team) }}
	layoutBand(f, control, roster.TitledTeam(team.Value), stage.TribeOf(duel.Team1))
}

func (l *library) openTeam(team *store.Item[play.Team]) {
	squad := team.Value.Team
	l.Open(ui.Still(func(f *ui.Frame) {
		room := l.Sheet(f, paint.Literal(team.Value.Title), 760, ui.Pick(f, 300.0, 250, 440))
		f.Buttons(room.CutBottom(48, 8), l.deleteButton("team", team.Delete), ui.Control{
			ID: "challenge", Look: ui.Primary, Label: "Challenge", Default: true,
			Press: func() {
				openOffers(l.Shell, challengeOffer(l.Shell, play.Challenge(duel.Advanced.Rules(), squad), "this one"))
			},
		})
		layoutSquad(f, room, squad, stage.TribeOf(duel.Team1))
	}))
}
