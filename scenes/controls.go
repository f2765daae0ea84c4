package scenes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// What several scenes of a match offer.

func (m *matchFlow) board() *play.Board { return &m.animator.Board }

// header lays out the bar over a scene, and returns the room below it.
func (m *matchFlow) header(f *ui.Frame, title string, buttons ...ui.Control) geom.Rect {
	usual := shell.Header{Title: title, Buttons: buttons, Menu: m.pauseMenu()}
	return m.Header(f, m.Mode.Header(usual, m.Session.Round()))
}

func (m *matchFlow) pauseMenu() []ui.Control {
	s := m.Session
	items := []ui.Control{{ID: "rules", Label: "Rules", Press: func() { duelview.OpenRules(m.Shell, s.Record.Rules) }}}
	if m.animator == nil || m.phase == drafting {
		return items
	}
	items = append(items, duelview.LogMenuItem(m.Shell, s.Game, m.board()))
	if s.Record.Rules.HasUpgrades() && s.Has(play.Person) {
		items = append(items, ui.Control{ID: "plans", Label: "Upgrade plans", Press: func() { duelview.OpenPlans(m.Shell, s, m.board(), m.Keep) }})
	}
	return items
}

func (m *matchFlow) logButton() ui.Control {
	return duelview.LogButton(m.Shell, m.Session.Game, m.board())
}

func (m *matchFlow) hintButton(choose func(duel.Choice)) ui.Control {
	return duelview.HintButton(m.Shell, m.Session, m.board(), choose)
}

// wayOutButton returns "Finish for me", or whatever the mode has in its place.
func (m *matchFlow) wayOutButton() ui.Control {
	const about = "The computer makes all your choices, and the rest of the match goes by as fast as it can."
	var button ui.Control
	button = m.Mode.WayOut(ui.Control{
		ID: "finish", Label: "Finish for me", Hint: about,
		Press: func() { m.Confirm("Finish for you?", button.Hint, "Finish", func() { m.finishFor(m.Session.Turn()) }) },
	})
	return button
}

// finishFor leaves the rest of the match to the computer, for the given sides.
func (m *matchFlow) finishFor(sides ...duel.Side) {
	for _, side := range sides {
		m.Session.SetPace(side, play.Finish)
	}
	m.proceed()
}
