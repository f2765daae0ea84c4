package scenes

import (
	"fmt"
	"testing"

	"tournament-duel/scenes/internal/freeplay"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/storage/store"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/shell"
)

// A wager is a mode that the game has never heard of.
type wager struct {
	app.Mode
	earned *int
}

func (wager) LeaderName(side duel.Side) string { return [...]string{"Punter", "Bookmaker"}[side] }

func (wager) Header(usual shell.Header, _ int) shell.Header {
	usual.Title = "Wager. " + usual.Title
	return usual
}

func (w wager) Earn(*play.Session) { *w.earned++ }

func (w wager) Ending(s *play.Session, back func()) app.Ending {
	ending := w.Mode.Ending(s, back)
	ending.Verdict = fmt.Sprint("Wagers settled: ", *w.earned)
	return ending
}

func TestAModeNeedsOnlyARoute(t *testing.T) {
	t.Parallel()
	earned := 0
	route := app.Route{
		Mode: func(a *app.App, game *play.Game) app.Mode {
			if game.ModeKey != "wager" {
				return nil
			}
			return wager{freeplay.New(a, game), &earned}
		},
	}
	backend := store.Memory{}
	game := presetGame(duel.Basic.Rules(), bot.Novice)
	game.ModeKey = "wager"
	launch(t, backend, route).app.Begin(game)
	d := launch(t, backend, route)
	d.Press("continue")
	d.Expect("Wager. Round 1")
	d.Press("autoplay", "finish", "review", "back")
	d.Expect("Wagers settled: 1")
	d.Press("back", "library")
	d.Expect("Punter v Bookmaker")
	if earned != 1 {
		t.Errorf("the ending was earned %d times", earned)
	}
}
