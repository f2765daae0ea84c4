package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/scenes/internal/classic"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/builder"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A setupScene is where a leader builds a team.
type setupScene struct {
	flow    *matchFlow
	side    duel.Side
	builder *builder.Builder
}

func showSetup(flow *matchFlow) {
	s := &setupScene{flow: flow, side: flow.Session.Turn(), builder: builder.New(flow.Shell, flow.Session)}
	flow.show(ui.Still(s.layout))
	if s.maySeeRival() && !flow.Session.Sketch.Built() {
		s.openRival()
	}
}

func (s *setupScene) rival() roster.Team { return s.flow.Session.Record.Built[s.side.Rival()] }

func (s *setupScene) maySeeRival() bool { return s.rival().Built() && !s.flow.Session.Shared() }

// back returns to New match, and leaves no save of a match in which nothing has been done. A challenge is kept for later.
func (s *setupScene) back() {
	session := s.flow.Session
	if s.maySeeRival() || session.Has(play.Friend) {
		s.flow.Home()
		return
	}
	if !session.Sketch.Built() && !s.rival().Built() {
		s.flow.Discard()
	}
	classic.Show(s.flow.App)
}

func (s *setupScene) layout(f *ui.Frame) {
	duelview.Backdrop(f, 0)
	title := duelview.TribeName(s.side) + ui.Pick(f, ", build your team", ", build your team", "'s team")
	room := s.flow.layoutHeader(f, shell.Header{Title: title, Back: s.back, Buttons: []ui.Control{s.builder.UndoButton()}, Menu: s.flow.pauseMenu()})
	color := stage.TribeOf(s.side).Palette.Main
	readyHeight := ui.Pick(f, 58.0, 48, 50)
	toolsHeight := ui.Pick(f, 52.0, ui.ButtonHeight, ui.ButtonHeight)
	var numbers, tools, ready geom.Rect
	switch f.Form {
	case ui.Wide:
		const mostWidth, panelHeight = 1100, 270
		room = room.Limit(mostWidth, room.H)
		panel := f.Panel(room.CutBottom(panelHeight, 12), color)
		numbers = panel.CutLeft(panel.W*0.56, 28)
		ready = panel.CutBottom(readyHeight, 10)
		tools = panel.CutBottom(toolsHeight, 10)
		about := fmt.Sprintf("Each fighter has %d points. %s", duel.Budget, duelview.PriceRule())
		f.Text(panel, about, f.Muted(ui.NoteText).Top())
	case ui.Short:
		numbers = f.Panel(room.CutRight(room.W*0.49, ui.Gap), color)
		ready = room.CutBottom(readyHeight, ui.TightGap)
		tools = room.CutBottom(toolsHeight, ui.TightGap)
	case ui.Tall:
		const abovePanel, leastPanel, mostPanel = 250, 226, 270
		ready = room.CutBottom(readyHeight, ui.TightGap)
		tools = room.CutBottom(toolsHeight, ui.TightGap)
		numbers = f.Panel(room.CutBottom(geom.Clamp(room.H-abovePanel, leastPanel, mostPanel), ui.Gap), color)
	}
	s.builder.LayoutCards(f, room)
	s.builder.LayoutNumbers(f, numbers)
	s.builder.LayoutTools(f, tools)
	if s.maySeeRival() {
		f.Buttons(ready, ui.Control{ID: "rival", Label: "See rival", Press: s.openRival}, s.readyButton())
	} else {
		f.Buttons(ready, s.readyButton())
	}
}

// readyButton fields the team, or else says why it cannot.
func (s *setupScene) readyButton() ui.Control {
	team := s.builder.Team()
	button := ui.Control{
		ID: "field", Look: ui.Primary, Label: "Ready", Deliberate: true, Default: true, Disabled: team.Validate() != nil,
		Press: func() { s.flow.decide(s.flow.Session.Build(team)) },
	}
	if over := slices.IndexFunc(team[:], func(r roster.Recruit) bool { return r.Validate() != nil }); over >= 0 {
		button.Label = string(team[over].Name) + " is over the budget"
		button.Look = ui.Plain
	}
	return button
}

func (s *setupScene) openRival() {
	const width, buttonWidth, rulesHeight = 760, 320, 22
	session := s.flow.Session
	title := "Your friend's team"
	if session.LedBy(s.side.Rival(), play.Computer) {
		title = "The team to beat"
	}
	s.flow.Open(ui.Still(func(f *ui.Frame) {
		height := ui.Pick(f, 360.0, 250, 520)
		room := s.flow.Sheet(f, title, width, height)
		button := room.CutBottom(ui.SheetButtonHeight, 8).Limit(buttonWidth, ui.SheetButtonHeight)
		f.Buttons(button, ui.Control{ID: "build", Look: ui.Primary, Label: "Build my team", Default: true, Press: s.flow.Close})
		f.Text(room.CutTop(rulesHeight, ui.TightGap), "Rules: "+duelview.RulesName(session.Record.Rules), ui.Regular(16).In(f.Theme.Muted))
		duelview.ShowTeam(f, room, s.rival(), stage.TribeOf(s.side.Rival()), session.Record.Powers())
	}))
}
