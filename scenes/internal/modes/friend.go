package modes

import (
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

// Friend is the route of matches played by link. They begin in New match, or with a friend's link.
func Friend() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode {
		if !game.Has(play.Friend) {
			return nil
		}
		return friendMode{freePlay{a, game}}
	}}
}

type friendMode struct{ freePlay }

// WayOut is disabled, since nobody can finish the match alone.
func (friendMode) WayOut(usual ui.Control) ui.Control {
	usual.Disabled = true
	return usual
}

func (m friendMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.freePlay.Ending(s, back)
	ending.Verdict = "Share the last link, so that your friend sees the end too."
	return ending
}
