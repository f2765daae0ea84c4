package friend

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
)

// TurnLinks is the route of matches played by link. They begin in New match, or with a friend's link.
func TurnLinks() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode {
		if !game.Has(play.Friend) {
			return nil
		}
		return friendMode{freeplay.New(a, game)}
	}}
}

type friendMode struct{ freeplay.Mode }

// WayOut is disabled, since nobody can finish the match alone.
func (friendMode) WayOut(usual ui.Control) ui.Control {
	usual.Disabled = true
	return usual
}

// Ending leads to the last link, if the match ended here and so the friend has yet to hear of it.
func (m friendMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	if !m.Game.LedBy(m.Game.LastToChoose(), play.Person) {
		return ending
	}
	ending.Verdict = "Send the last link, so that your friend sees the end too."
	ending.Others = []ui.Control{replay.ReviewButton(m.App, m.Game, back), share.Button(m.App.Shell, m.Game), ending.Lead}
	ending.Lead = share.LastTurnButton(m.App.Shell, m.Game)
	return ending
}
