package scenes

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// A waitingScene shows the position, and what is awaited of a friend who is elsewhere.
type waitingScene struct{ flow *matchFlow }

func (w *waitingScene) Update(dt float64) {
	if w.flow.animator != nil {
		w.flow.animator.Play(dt)
	}
}

// pace takes in the teams as soon as they are revealed. Any later decision is for the battle to show.
func (w *waitingScene) pace() pace {
	if w.flow.animator == nil {
		return moveNow
	}
	return holdOff
}

func (w *waitingScene) moved() {}

func (w *waitingScene) lingers() bool { return false }

func (w *waitingScene) awaited() string {
	s := w.flow.Session
	friend := w.flow.Mode.LeaderName(s.Here().Rival())
	switch next := s.Next(); {
	case s.InSecret() && w.flow.Mode.Waiting().RivalSealed:
		return fmt.Sprintf("You have both chosen. It is revealed when %s's game answers.", friend)
	case !s.Begun():
		return fmt.Sprintf("Your team is ready. Waiting for %s's.", friend)
	case s.InSecret():
		return fmt.Sprintf("Your order is sealed. Waiting for %s's.", friend)
	case next.Phase == duel.Ordering:
		return fmt.Sprintf("Waiting for %s's order.", friend)
	case next.Phase == duel.Upgrading:
		return fmt.Sprintf("Waiting for %s to decide on an upgrade for %s.", friend, duelview.FighterName(w.flow.board(), next.Fighter))
	case next.Phase == duel.Answering:
		return fmt.Sprintf("Waiting for %s to answer %s.", friend, duelview.FighterName(w.flow.board(), next.Opponent))
	}
	return fmt.Sprintf("Waiting for %s to call a fighter.", friend)
}

func (w *waitingScene) Layout(f *ui.Frame) {
	flow := w.flow
	if flow.animator == nil {
		w.layoutTeam(f)
		return
	}
	waiting := flow.Mode.Waiting()
	if flow.Session.Delegated() {
		waiting.Buttons = append(waiting.Buttons, iconOnly(flow.stopButton()))
	}
	caption := strings.TrimSpace(w.awaited() + "\n" + waiting.Status)
	flow.animator.LayoutBattle(f, caption, f.ButtonRow(waiting.Buttons...), func() { flow.header(f, roundTitle(flow.Session.Round())) })
}

// layoutTeam shows the player's own team, if it was built on this device.
func (w *waitingScene) layoutTeam(f *ui.Frame) {
	s := w.flow.Session
	duelview.Backdrop(f, 0)
	room := w.flow.header(f, "The teams")
	waiting := w.flow.Mode.Waiting()
	message := strings.TrimSpace(w.awaited() + "\n" + waiting.Status)
	if !s.Sketch.Built() {
		duelview.Banner{Side: s.Here(), Message: message}.Layout(f, room, f.ButtonRow(waiting.Buttons...))
		return
	}
	const mostWidth = 980
	tribe := stage.TribeOf(s.Here())
	f.PanelBlock(tribe.Palette.Main, ui.Stack(ui.Gap,
		f.TextBlock(message, f.Regular(ui.BodyText).Center()),
		duelview.TeamBlock(f, s.Sketch, tribe, s.Record.Powers()),
		f.ButtonRow(waiting.Buttons...),
	)).Center(room.Limit(mostWidth, room.H))
}
