package scenes

import (
	"fmt"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/builder"
	"tournament-duel/scenes/internal/classic"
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
	const mostWidth, leastCards = 1100, 150
	duelview.Backdrop(f, 0)
	title := fmt.Sprintf("%s's team", duelview.TribeName(s.side))
	room := s.flow.layoutHeader(f, shell.Header{Title: title, Back: s.back, Buttons: []ui.Control{s.builder.UndoButton()}, Menu: s.flow.pauseMenu()})
	room = room.Limit(mostWidth, room.H)
	onward := []ui.Control{s.readyButton()}
	if s.maySeeRival() {
		onward = slices.Insert(onward, 0, ui.Control{ID: "rival", Label: "See rival", Press: s.openRival})
	}
	color := stage.TribeOf(s.side).Palette.Main
	cards := ui.Filler(leastCards, func(box geom.Rect) { s.builder.LayoutCards(f, box) })
	numbers, buttons := s.builder.Numbers(f), f.ButtonRows(s.builder.Tools(), onward)
	switch f.Form {
	case ui.Wide:
		rules := s.flow.Session.Record.Rules
		about := strings.Join([]string{duelview.HPHint, duelview.DamageRule(rules), duelview.SpeedRule(rules)}, "\n")
		beside := ui.Stack(ui.WideGap, f.TextBlock(about, f.Muted(ui.NoteText)), ui.Filler(0, func(geom.Rect) {}), buttons)
		panel := f.PanelBlock(color, ui.Columns(2*ui.WideGap, numbers, beside))
		ui.Stack(ui.WideGap, cards, ui.Fixed(panel.Height(room.W), panel.Layout)).Layout(room)
	case ui.Short:
		left, right := room.Column(0, 2, ui.Gap), room.Column(1, 2, ui.Gap)
		foot := left.CutBottom(buttons.Height(left.W), ui.Gap)
		cards.Layout(left)
		f.PanelBlock(color, numbers).Center(right)
		buttons.Layout(foot)
	case ui.Tall:
		ui.Stack(ui.Gap, cards, f.PanelBlock(color, numbers), buttons).Layout(room)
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
		button.Label = fmt.Sprintf("%s is over the budget", team[over].Name)
		button.Look = ui.Plain
	}
	return button
}

func (s *setupScene) openRival() {
	session := s.flow.Session
	title := "Your friend's team"
	if session.LedBy(s.side.Rival(), play.Computer) {
		title = "The team to beat"
	}
	s.flow.Open(ui.Still(func(f *ui.Frame) {
		s.flow.SheetOf(f, title, shell.WideSheet,
			f.TextBlock("Rules: "+duelview.RulesName(session.Record.Rules), f.Muted(ui.BodyText)),
			duelview.TeamBlock(f, s.rival(), stage.TribeOf(s.side.Rival()), session.Record.Powers()),
			f.ButtonRow(ui.Control{ID: "build", Look: ui.Primary, Label: "Build my team", Default: true, Press: s.flow.Close}))
	}))
}
