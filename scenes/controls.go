package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// What several scenes of a match offer.

func (m *matchFlow) board() *play.Board { return &m.animator.Board }

// header lays out the bar over a scene, and returns the room below it.
func (m *matchFlow) header(f *ui.Frame, title string, buttons ...ui.Control) geom.Rect {
	return m.layoutHeader(f, shell.Header{Title: title, Buttons: buttons, Menu: m.pauseMenu()})
}

func (m *matchFlow) layoutHeader(f *ui.Frame, usual shell.Header) geom.Rect {
	return m.Header(f, m.Mode.Header(usual, m.Session.Round()))
}

func roundTitle(round int) string { return fmt.Sprintf("Round %d", max(round, 1)) }

// turnTitle names the round, and then says whose turn it is. It takes two lines where the bar is narrow.
func turnTitle(f *ui.Frame, round int, turn string) string {
	return roundTitle(round) + ui.Pick(f, ": ", ": ", "\n") + turn
}

// begun reports whether the scenes of the battle have started.
func (m *matchFlow) begun() bool { return m.animator != nil && m.phase != drafting }

// publicMenu returns the part of the pause menu that is for whoever holds the device.
func (m *matchFlow) publicMenu() []ui.Control {
	s := m.Session
	items := []ui.Control{{ID: "rules", Label: "Rules", Press: func() { duelview.OpenRules(m.Shell, s.Record) }}}
	if m.begun() {
		items = append(items, duelview.LogMenuItem(m.Shell, s.Game, m.board()))
	}
	return items
}

func (m *matchFlow) pauseMenu() []ui.Control {
	s := m.Session
	items := m.publicMenu()
	if side, known := m.holder(); known && m.begun() && s.Record.OffersUpgrades() {
		items = append(items, m.plansButton(side))
	}
	// While orders are given, a Stop would tell one person how the other has given theirs.
	if s.Delegated() && m.phase != ordering {
		items = append(items, m.stopButton())
	}
	return items
}

// holder returns the side of the person at the device. Of two people, that is known only while one is asked to decide.
func (m *matchFlow) holder() (side duel.Side, known bool) {
	s := m.Session
	if s.Shared() {
		return s.Turn(), m.phase == ordering || m.phase == calling || m.phase == upgrading
	}
	if s.Alone(duel.Team1) {
		return duel.Team1, true
	}
	return duel.Team2, s.Alone(duel.Team2)
}

func (m *matchFlow) plansButton(side duel.Side) ui.Control {
	return ui.Control{ID: "plans", Label: "Upgrade plans", Press: func() { duelview.OpenPlans(m.Shell, m.Session, side, m.board(), m.Save) }}
}

// stopButton ends any autoplay.
func (m *matchFlow) stopButton() ui.Control {
	return ui.Control{ID: "stop", Label: "Stop", Icon: "stop", Press: m.Session.Stop}
}

func (m *matchFlow) logButton() ui.Control {
	return duelview.LogButton(m.Shell, m.Session.Game, m.board())
}

// iconOnly returns a button without its label, for a row that is short of room.
func iconOnly(button ui.Control) ui.Control {
	button.Name = button.Label
	button.Label = ""
	return button
}

func (m *matchFlow) hintButton(choose func(duel.Choice)) ui.Control {
	return duelview.HintButton(m.Shell, m.Session, m.board(), choose)
}

// decisionRow lays out the buttons under a decision. The log comes first, where the battle
// has Skip, so that a late tap on that decides nothing. A mode's own button takes the place of the aids.
func (m *matchFlow) decisionRow(f *ui.Frame, decide ui.Control, aids ...ui.Control) ui.Block {
	if own := m.options.OwnButton; own != nil {
		aids = []ui.Control{*own}
	}
	return f.ButtonRow(slices.Concat([]ui.Control{m.logButton()}, aids, []ui.Control{decide})...)
}
