// Package freeplay is the mode of an ordinary match. The other modes embed it, and override what differs.
package freeplay

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// Route is the route that claims every game that no other has.
func Route() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode { return New(a, game) }}
}

// A Mode is a match played for its own sake.
type Mode struct {
	app.Local
	App  *app.App
	Game *play.Game
}

// New returns the mode of a game.
func New(a *app.App, game *play.Game) Mode { return Mode{App: a, Game: game} }

// LeaderName returns a computer's level, or the tribe where that would not tell the sides apart.
func (m Mode) LeaderName(side duel.Side) string {
	if seat := m.Game.Seat(side); seat.Occupant == play.Computer && seat != m.Game.Seat(side.Rival()) {
		return duelview.InColorOf(side, seat.Level.String())
	}
	return duelview.TribeName(side)
}

// Header leaves the bar as it is.
func (Mode) Header(usual shell.Header, _ int) shell.Header { return usual }

// Options returns the defaults.
func (Mode) Options() app.Options { return app.Options{} }

// Terms returns the ordinary ones.
func (Mode) Terms() play.Terms { return play.Terms{} }

// Earn does nothing.
func (Mode) Earn(*play.Session) {}

// Ending offers a rematch, the review, the replay and a link.
func (m Mode) Ending(s *play.Session, back func()) app.Ending {
	return app.Ending{
		Title:   VictoryTitle(s, m),
		Verdict: habitVerdict(s),
		Lead:    ui.Control{ID: "rematch", Label: "Rematch", Hint: "The same again, with the seats swapped.", Press: m.rematch},
		Others: []ui.Control{
			replay.ReviewButton(m.App, m.Game, back),
			replay.WatchButton(m.App, m.Game, back),
			share.Button(m.App.Shell, m.Game),
		},
		Back: m.App.Home,
	}
}

func (m Mode) rematch() {
	again := m.Game.Rematch(m.App.Rand.Uint64())
	m.App.Begin(again)
	change := "whoever led Ember now leads Tide."
	for side := range duel.Side(2) {
		if again.Alone(side) {
			change = "you now lead " + paint.Plain(duelview.TribeName(side)) + "."
		}
	}
	m.App.Notify("The seats are swapped: " + change)
}

// Progress returns what the player has earned so far.
func (m Mode) Progress() *progress.Progress { return progress.Load(m.App.Store) }

// VictoryTitle hails the winner, by the name that a mode gives it.
func VictoryTitle(s *play.Session, mode app.Mode) string {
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
			return "The computer's secret: " + explain.Habit(s.Leader(side), s.Record.Rules)
		}
	}
	return ""
}

// Won reports whether the one person at this device has won.
func Won(s *play.Session) bool {
	winner, decided := s.Winner()
	return decided && s.Alone(winner)
}
