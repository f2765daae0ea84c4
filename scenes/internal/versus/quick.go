// Package versus is Quick match: dealt teams against a computer that suits the player.
package versus

import (
	"slices"

	"tournament-duel/scenes/internal/freeplay"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
)

const quickKey = "quick"

// Route is the route to a match with nothing to set up.
func Route() app.Route {
	return app.Route{
		ID: "quick", Icon: "attack", Label: "Quick match", Open: BeginQuickMatch,
		Mode: func(a *app.App, game *play.Game) app.Mode {
			if game.ModeKey != quickKey {
				return nil
			}
			return quickMode{freeplay.New(a, game)}
		},
	}
}

// BeginQuickMatch deals two fresh teams for Masks, and picks a leader who suits the player.
func BeginQuickMatch(a *app.App) {
	game := play.Game{Record: record.New(duel.Masks.Rules(), false, a.Rand.Uint64()), ModeKey: quickKey}
	game.SetSeat(duel.Team2, play.ComputerSeat(suitableLevel(a)))
	a.Begin(game)
}

// suitableLevel is one above the computer that the player last beat, or one below the one that last beat them.
// Over a few matches that settles where they win about half.
func suitableLevel(a *app.App) bot.Level {
	levels := bot.Levels()
	counts := func(m *library.MatchSummary) bool {
		return m.PracticeFor == "" && (m.ModeKey == "" || m.ModeKey == quickKey)
	}
	for save := range library.MatchesWhere(a.Store, counts) {
		if level, step, ok := lastWord(&save.Value); ok {
			return levels[min(max(slices.Index(levels, level)+step, 0), len(levels)-1)]
		}
	}
	return levels[0]
}

// lastWord returns the level that a finished match was against, and the step from there that its result calls for.
func lastWord(game *play.Game) (level bot.Level, step int, ok bool) {
	match, _ := game.Record.Replay(nil) // a save that loads is valid
	winner, finished := match.Winner()
	switch {
	case !finished, !game.Has(play.Person), !game.Has(play.Computer):
		return 0, 0, false
	case game.Delegation.ByFinish: // which says nothing of the player
	case game.Alone(winner):
		step = 1
	default:
		step = -1
	}
	return max(game.Seat(duel.Team1).Level, game.Seat(duel.Team2).Level), step, true
}

type quickMode struct{ freeplay.Mode }

// Ending leads on to new teams, and keeps the rematch beside the review.
func (m quickMode) Ending(s *play.Session, back func()) app.Ending {
	ending := m.Mode.Ending(s, back)
	ending.Others = append(ending.Others, ending.Lead)
	ending.Lead = ui.Control{ID: "again", Label: "Next match", Hint: "New teams, and a leader to suit you.", Press: func() { BeginQuickMatch(m.App) }}
	return ending
}
