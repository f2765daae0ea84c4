package scenes

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
)

// While nobody watches each blow, rounds go by at a rate that climbs from the first to the top, in rounds a second.
const firstRate, topRate = 2, 30

// A battleScene is where duels are fought, and the computer makes its choices.
type battleScene struct {
	flow     *matchFlow
	session  *play.Session
	animator *lineup.Animator
	// skipping shows only each round's results, until a person has an order to give or a call to make.
	skipping bool
	// spared is the fighter whose upgrade question is about to be passed over, or zero.
	spared duel.FighterID
	// foregone is set if a person's order is about to be given for them, since any would win.
	foregone bool
	// While hurrying, credit is the rounds that may be played now, and hurried counts those so far.
	credit, hurried float64
}

func newBattleScene(flow *matchFlow) *battleScene {
	return &battleScene{flow: flow, session: flow.Session, animator: flow.animator}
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
	b.spared, b.foregone = 0, b.session.Foregone()
	if b.session.Spared() {
		b.spared = b.session.Next().Fighter
	}
	switch hurrying := b.session.Hurrying(); {
	case hurrying && b.credit < 0:
		return holdOff
	case hurrying || b.skipping || b.animator.Idle():
		return moveNow
	}
	return thinkAhead
}

func (b *battleScene) moved() {
	switch {
	case b.skipping || b.session.Hurrying():
	case b.spared != 0:
		b.animator.KeepCoins(b.spared)
	case b.foregone:
		b.animator.Explain("Any of your fighters would fell the last rival, so this round plays itself.")
	}
	if !b.session.Hurrying() { // if the move has just stopped a hurry, it is worth watching
		b.keepSkipping()
		return
	}
	rounds := float64(b.animator.Flash())
	b.credit -= rounds
	b.hurried += rounds
}

func (b *battleScene) keepSkipping() {
	if b.skipping {
		b.animator.Skip()
	}
}

func (b *battleScene) lingers() bool { return false }

func (b *battleScene) Layout(f *ui.Frame) {
	title := roundTitle(b.animator.Board.Round)
	if b.animator.Recapping() {
		title = "End of the round"
	}
	buttons := f.ButtonRow(b.mainButton(), lineup.SpeedButton(b.flow.Shell), b.animator.FightersButton(), b.flow.logButton())
	b.animator.LayoutBattle(f, b.caption(), buttons, func() { b.flow.header(f, title) })
	f.Animate()
}

func (b *battleScene) caption() string {
	switch s := b.session; {
	case s.Hurrying():
		return "The rounds fly by."
	case b.animator.Idle() && s.Automatic() && !s.LedBy(s.Turn(), play.Person):
		return fmt.Sprintf("%s is thinking…", duelview.TribeName(s.Turn()))
	}
	return b.animator.Caption()
}

// mainButton is Stop only where that tells no person here of another's choice.
func (b *battleScene) mainButton() ui.Control {
	button := ui.Control{ID: "skip", Label: "Skip", Shortcut: "s", Press: func() { b.skipping = true }}
	switch s := b.session; {
	case s.Hurrying() || s.Delegated() && !s.Shared():
		button = b.flow.stopButton()
	case !s.Has(play.Person):
		button = ui.Control{ID: "finish", Label: "Finish", Press: func() { b.flow.finishFor(duel.Team1, duel.Team2) }}
	}
	button.Default = true
	return button
}
