// Package modes holds what a match can be played for, a file for each. Every
// mode embeds freePlay, overrides what differs, and is reached by one [app.Route].
package modes

import (
	"tournament-duel/duel"
	"tournament-duel/internal/explain"
	"tournament-duel/internal/play"
	"tournament-duel/internal/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// FreePlay is the route that claims every game that no other has.
func FreePlay() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode { return freePlay{a, game} }}
}

// freePlay is a match played for its own sake.
type freePlay struct {
	app  *app.App
	game *play.Game
}

// LeaderName returns a computer's level, or the tribe where that would not tell the sides apart.
func (m freePlay) LeaderName(side duel.Side) string {
	if seat := m.game.Seat(side); seat.Occupant == play.Computer && seat != m.game.Seat(side.Rival()) {
		return duelview.InColorOf(side, seat.Level.String())
	}
	return duelview.TribeName(side)
}

func (freePlay) Header(usual shell.Header, _ int) shell.Header { return usual }

func (freePlay) WayOut(usual ui.Control) ui.Control { return usual }

func (freePlay) Setting() duelview.Setting { return duelview.Setting{} }

func (freePlay) Terms() play.Terms { return play.Terms{} }

func (freePlay) Brief() string { return "" }

func (freePlay) Earn(*play.Session) {}

func (m freePlay) Ending(s *play.Session, back func()) app.Ending {
	return app.Ending{
		Title:   victoryTitle(s, m),
		Verdict: habitVerdict(s),
		Lead:    ui.Control{ID: "rematch", Label: "Rematch", Hint: "The same again, with the seats swapped.", Press: m.rematch},
		Others: []ui.Control{
			replay.ReviewButton(m.app, m.game, back),
			replay.WatchButton(m.app, m.game, back),
			share.Button(m.app.Shell, m.game),
		},
		Back: m.app.Home,
	}
}

func (m freePlay) rematch() {
	again := m.game.Rematch(m.app.Rand.Uint64())
	m.app.Begin(again)
	change := "whoever led Ember now leads Tide."
	for side := range duel.Side(2) {
		if again.Alone(side) {
			change = "you now lead " + paint.Plain(duelview.TribeName(side)) + "."
		}
	}
	m.app.Notify("The seats are swapped: " + change)
}

func (m freePlay) progress() *progress.Progress { return progress.Load(m.app.Store) }

// victoryTitle hails the winner, by the name that a mode gives it.
func victoryTitle(s *play.Session, mode app.Mode) string {
	winner, _ := s.Winner()
	if s.Alone(winner) {
		return "You win!"
	}
	return paint.Plain(mode.LeaderName(winner)) + " wins!"
}

// habitVerdict tells a person how the computer chose its secret orders, if it gave any.
func habitVerdict(s *play.Session) string {
	for side := range duel.Side(2) {
		if s.LedBy(side, play.Computer) && s.Alone(side.Rival()) && !s.Record.Rules.HasCallOuts() {
			return "Now it can be told. " + explain.Habit(s.Leader(side), s.Record.Rules)
		}
	}
	return ""
}
