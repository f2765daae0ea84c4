package scenes

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// While nobody watches each blow, rounds go by at a rate that climbs from the first to the top, in rounds a second.
const firstRate, topRate = 2, 30

// A battleScene is where duels are fought, and the computer makes its choices.
type battleScene struct {
	flow     *matchFlow
	session  *play.Session
	animator *duelview.Animator
	// shownBefore is how many events the board had when the scene came up.
	shownBefore int
	// skipping shows nothing until the round is over.
	skipping bool
	// While hurrying, credit is the rounds that may be played now, and hurried counts those so far.
	credit, hurried float64
}

func newBattleScene(flow *matchFlow) *battleScene {
	return &battleScene{flow: flow, session: flow.Session, animator: flow.animator, shownBefore: flow.board().Shown}
}

func (b *battleScene) Update(dt float64) {
	if b.session.Hurrying() && b.session.Automatic() {
		b.animator.Hurry(dt)
		b.credit = min(b.credit+dt*min(firstRate+b.hurried/2, topRate), topRate/4)
		b.flow.Surface().Refresh()
		return
	}
	b.animator.Play(dt)
	b.keepSkipping()
}

// pace lets a leader think while the last blows are still being shown.
func (b *battleScene) pace() pace {
	switch hurrying := b.session.Hurrying(); {
	case hurrying && b.credit < 0:
		return holdOff
	case hurrying || b.animator.Idle() && !b.lingers():
		return moveNow
	}
	return thinkAhead
}

func (b *battleScene) moved() {
	if !b.session.Hurrying() { // if the move has just stopped a hurry, it is worth watching
		b.keepSkipping()
		return
	}
	rounds := float64(b.animator.Flash())
	b.credit -= rounds
	b.hurried += rounds
}

// lingers is true between rounds, for the people who will give the next orders.
func (b *battleScene) lingers() bool {
	s := b.session
	return b.betweenRounds() && s.Stage() != play.Finished && !s.Record.Rules.HasCallOuts() && !s.Hurrying() && s.Has(play.Person)
}

// betweenRounds reports whether a round has just been shown to its end.
func (b *battleScene) betweenRounds() bool {
	board := &b.animator.Board
	return b.animator.Idle() && board.Shown > b.shownBefore && b.session.Round() > board.Round
}

func (b *battleScene) keepSkipping() {
	if b.skipping {
		b.animator.Skip()
		b.skipping = !b.betweenRounds()
	}
}

func roundTitle(board *play.Board) string { return "Round " + strconv.Itoa(max(board.Round, 1)) }

func (b *battleScene) Layout(f *ui.Frame) {
	arena := duelview.PlanArena(f, 1)
	b.animator.PaintStage(f, arena.Stage)
	b.flow.header(f, roundTitle(&b.animator.Board))
	if b.lingers() {
		duelview.LayoutRecap(f, arena.Stage, &b.animator.Board)
	} else {
		f.Animate()
	}
	b.animator.LayoutBoard(f, arena, b.caption())
	f.Buttons(arena.Dock, b.flow.logButton(), duelview.SpeedButton(b.flow.Shell), b.mainButton())
}

func (b *battleScene) caption() string {
	s := b.session
	switch rules := s.Record.Rules; {
	case s.Hurrying():
		return "The rounds fly by."
	case b.lingers() && rules.HasUpgrades():
		return "A duel tires a fighter, and pays:\n" + duelview.ChangeWords(rules.Change(duel.Fatigue, false))
	case b.lingers():
		return "The round is over."
	case b.animator.Idle() && s.Automatic() && !s.LedBy(s.Turn(), play.Person):
		return b.flow.Mode.LeaderName(s.Turn()) + " is thinking…"
	}
	return b.animator.Caption()
}

func (b *battleScene) mainButton() ui.Control {
	switch {
	case b.lingers():
		return ui.Control{ID: "next", Look: ui.Primary, Label: "Next round", Default: true, Press: b.flow.proceed}
	case b.session.Delegated():
		stop := b.flow.stopButton()
		stop.Look = ui.Primary
		stop.Default = true
		return stop
	case !b.session.Has(play.Person):
		return ui.Control{ID: "finish", Look: ui.Primary, Label: "Finish", Default: true, Press: func() { b.flow.finishFor(duel.Team1, duel.Team2) }}
	}
	return ui.Control{ID: "skip", Look: ui.Primary, Label: "Skip", Icon: "skip", Default: true, Shortcut: "s", Press: func() { b.skipping = true }}
}
