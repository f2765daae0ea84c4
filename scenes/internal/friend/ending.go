package friend

import (
	"fmt"

	"tournament-duel/scenes/internal/freeplay"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
)

// Ending has the running score, and a rematch that needs both players' consent.
func (m *liveMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	ending.Title = freeplay.VictoryTitle(s, m)
	ending.Lead = ui.Control{ID: "done", Label: "Done", Press: m.App.Home}
	winner, _ := s.Winner()
	resignation := m.resignation()
	switch {
	case resignation != "" && len(m.Game.Record.Choices) == 0:
		ending.Banner = &duelview.Banner{Side: winner, Message: resignation}
		ending.Others = nil
	case resignation != "": // a review needs a match that the rules have ended
		ending.Others = []ui.Control{replay.WatchButton(m.App, m.Game, back), share.Button(m.App.Shell, m.Game)}
	}
	ending.Verdict = resignation
	if m.table == nil {
		return ending
	}
	if ending.Others == nil {
		ending.Others = []ui.Control{ending.Lead}
	}
	ending.Revise = func(e *app.Ending) {
		var standing string
		e.Lead, standing = m.rematchOffer()
		e.Verdict = resignation + m.score() + standing
		if e.Banner != nil {
			e.Banner.Message = e.Verdict
		}
	}
	return ending
}

// resignation returns a sentence and a space, if anyone has resigned.
func (m *liveMode) resignation() string {
	switch side, resigned := m.Game.Resigner(); {
	case !resigned:
		return ""
	case side == m.Game.Here():
		return "You have resigned. "
	}
	return m.friend() + " has resigned. "
}

func (m *liveMode) score() string {
	won, lost := m.table.Score(m.Game.Live.Match)
	return fmt.Sprintf("Score: you %d, %s %d.", won, m.friend(), lost)
}

// rematchOffer returns the button that leads on, and any sentence on where a rematch stands.
func (m *liveMode) rematchOffer() (button ui.Control, standing string) {
	match := m.table.Current()
	button = ui.Control{ID: "rematch", Label: "Rematch", Hint: "The same again with the sides swapped, if you both agree.", Press: m.table.AskAgain}
	switch {
	case m.overtaken() || !m.table.Playable():
		return ui.Control{ID: "latest", Label: "Go to the latest", Press: func() { OpenTable(m.App, m.table) }}, ""
	case match.Again[match.Here]:
		button.Label = "Rematch asked"
		button.Disabled = true
		return button, " Waiting for " + m.friend() + " to agree."
	case match.Again[match.Here.Rival()]:
		button.Label = "Accept the rematch"
		return button, " " + m.friend() + " asks for a rematch."
	}
	return button, ""
}
