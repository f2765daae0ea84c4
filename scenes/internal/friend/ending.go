package friend

import (
	"fmt"
	"slices"
	"strings"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/online"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/freeplay"
	"tournament-duel/scenes/internal/replay"
	"tournament-duel/scenes/internal/share"
)

// Ending tells of any resignation, and offers no rematch.
func (m pastMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	ending.Title = freeplay.VictoryTitle(s, m)
	ending.Lead = ui.Control{ID: "done", Label: "Done", Press: m.App.Home}
	side, resigned := m.Game.Resigner()
	if !resigned {
		return ending
	}
	ending.Verdict = fmt.Sprintf("%s has resigned.", m.friend())
	if side == m.Game.Here() {
		ending.Verdict = "You have resigned."
	}
	// A review needs a match that the rules have ended.
	ending.Others = []ui.Control{replay.WatchButton(m.App, m.Game, back), share.Button(m.App.Shell, m.Game)}
	if len(play.Events(m.Game.Record)) == 0 {
		ending.Banner = &duelview.Banner{Side: side.Rival(), Message: ending.Verdict}
		ending.Others = nil
	}
	return ending
}

// Ending adds the running score, a rematch that needs both players' consent, and a link for a friend who may not have the end.
func (m *tableMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.pastMode.Ending(s, back)
	if ending.Others == nil {
		ending.Others = []ui.Control{ending.Lead}
	}
	usual := ending
	ending.Revise = func(e *app.Ending) {
		won, lost := m.table().Score(m.Game.Live.Match)
		verdict := fmt.Sprintf("%s Score: you %d, %s %d.", usual.Verdict, won, m.friend(), lost)
		e.Others = usual.Others
		if m.overtaken() || !m.table().Playable() {
			e.Lead = ui.Control{ID: "latest", Label: "Go to the latest", Press: func() { openTable(m.App, m.saved) }}
		} else {
			verdict += "\n" + m.offerNext(e)
		}
		e.Verdict = strings.TrimSpace(verdict)
		if e.Banner != nil {
			e.Banner.Message = e.Verdict
		}
	}
	return ending
}

// offerNext sets the buttons of the series' last ending, and returns any sentence on where things stand.
func (m *tableMode) offerNext(e *app.Ending) string {
	current, said := m.table().Current(), describe(m.App, m.saved)
	e.Lead = ui.Control{
		ID: "rematch", Label: "Rematch", Hint: "The same again with the sides swapped, if you both agree.",
		Press: func() { m.change((*online.Table).AskForRematch) },
	}
	switch {
	case current.Rematch[current.Here.Rival()]:
		e.Lead.Label = "Accept the rematch"
		return fmt.Sprintf("%s asks for a rematch.", m.friend())
	case current.Rematch[current.Here]:
		e.Lead.Label = "Rematch asked"
		e.Lead.Disabled = true
	}
	send := sendButton(m.App, m.saved)
	switch status := m.table().Status(m.App.Now()); {
	case said.needsLink:
		e.Lead = send
		return fmt.Sprintf("%s may not know yet. Send a link.", m.friend())
	case m.table().OffersLink():
		send.Name, send.Hint, send.Label, send.Icon = send.Label, send.Label, "", "link"
		e.Others = append(slices.Clone(e.Others), send)
		if status != online.Finished {
			return strings.TrimSuffix(said.brief, "…") + "."
		}
	case status == online.TheirTurn:
		return fmt.Sprintf("Waiting for %s to agree.", m.friend())
	}
	return ""
}
