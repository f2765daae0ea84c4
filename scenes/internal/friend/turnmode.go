package friend

import (
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
	"tournament-duel/scenes/internal/shell"
)

// TurnLinks is the route of matches played by link. None begins any more, but those that earlier releases began play to their end.
func TurnLinks() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode {
		if !game.Has(play.Friend) {
			return nil
		}
		return turnMode{freeplay.New(a, game)}
	}}
}

type turnMode struct{ freeplay.Mode }

// Header adds the way to open the friend's link.
func (m turnMode) Header(usual shell.Header, _ int) shell.Header {
	usual.Menu = append(usual.Menu, share.PasteButton(m.App.Shell))
	return usual
}

// Waiting gives the link to send.
func (m turnMode) Waiting() app.Waiting {
	sh := m.App.Shell
	send := sh.SendButton("copy-turn", func() string { return record.Link{Purpose: record.Turn, Record: m.Game.Record}.At(share.Address(sh)) })
	send.Label += " the link"
	send.Look = ui.Primary
	send.Default = true
	return app.Waiting{
		Status: "Send your friend the link, and open the one that comes back.", Brief: "Send your friend the link",
		Buttons: []ui.Control{send, share.PasteButton(sh)},
	}
}

// Ending leads to the last link, if the match ended here and so the friend has yet to hear of it.
func (m turnMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	if !m.Game.LedBy(m.Game.LastToChoose(), play.Person) {
		return ending
	}
	ending.Verdict = "Send the last link, so that your friend sees the end too."
	ending.Others = []ui.Control{replay.ReviewButton(m.App, m.Game, back), share.Button(m.App.Shell, m.Game), ending.Lead}
	ending.Lead = share.LastTurnButton(m.App.Shell, m.Game)
	return ending
}
