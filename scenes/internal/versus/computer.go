package versus

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/freeplay"
)

// modeKey is that of the matches which move the player's level.
const modeKey = "quick"

// Route claims the matches against the computer at the player's level.
func Route() app.Route {
	return app.Route{Mode: func(a *app.App, game *play.Game) app.Mode {
		if game.ModeKey != modeKey {
			return nil
		}
		return computerMode{freeplay.New(a, game)}
	}}
}

// BeginAgainstComputer starts a match at the player's level.
func BeginAgainstComputer(a *app.App) {
	game := play.Game{Record: newMatch(a), ModeKey: modeKey}
	if intro, due := nextIntroduction(a); due && game.Record.Dealt() {
		game.Record.Built = intro.teams()
	}
	game.SetSeat(duel.Team2, play.ComputerSeat(playersLevel(a)))
	a.Begin(game)
}

// playersLevel is one above the computer that the player last beat here, or one below the one that last beat them.
// Over a few matches that settles where they win about half.
func playersLevel(a *app.App) bot.Level {
	for save := range library.MatchesWhere(a.Store, func(m *library.MatchSummary) bool { return m.ModeKey == modeKey }) {
		if level, finished := levelAfter(&save.Value); finished {
			return level
		}
	}
	return bot.Levels()[0]
}

// levelAfter returns the level that a match's result calls for, and false if it has none yet.
func levelAfter(game *play.Game) (bot.Level, bool) {
	match, _ := game.Record.Replay(nil) // a save that loads is valid
	winner, finished := match.Winner()
	levels := bot.Levels()
	place := slices.Index(levels, game.Seat(duel.Team2).Level)
	switch {
	case game.Delegation.ByFinish: // which says nothing of the player
	case winner == duel.Team1:
		place++
	default:
		place--
	}
	return levels[min(max(place, 0), len(levels)-1)], finished
}

type computerMode struct{ freeplay.Mode }

// Ending says how the level has moved, leads on to new teams, and keeps the rematch beside the review.
func (m computerMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	played, levels := m.Game.Seat(duel.Team2).Level, bot.Levels()
	if next, _ := levelAfter(m.Game); next > played {
		ending.Verdict = fmt.Sprintf("The computer gets harder: level %d of %d is next.", slices.Index(levels, next)+1, len(levels))
	} else if next < played {
		ending.Verdict = fmt.Sprintf("The computer gets easier: level %d of %d is next.", slices.Index(levels, next)+1, len(levels))
	}
	ending.Lead.Label = "Same teams"
	ending.Others = append(ending.Others, ending.Lead)
	ending.Lead = ui.Control{ID: "again", Label: "Play with new teams", Hint: "New teams, at your level.", Press: func() { BeginAgainstComputer(m.App) }}
	return ending
}
