package scenes

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

// BenchmarkBattleFrame is the game's own part of a frame, without the engine or the page.
func BenchmarkBattleFrame(b *testing.B) {
	d := launch(b, store.Memory{})
	game := uniformGame(duel.Advanced.Rules(), duel.Stats{HP: 300, Attack: 5, Defense: 8, Speed: 7})
	game.Record.Levels[duel.Team1] = bot.Warrior
	d.app.Resume(library.Matches(d.Store).New(game))
	d.Wait(10)
	b.ReportAllocs()
	for b.Loop() {
		d.Step(d.Viewport, nil, 1.0/240)
	}
	b.ReportMetric(float64(len(d.Surface().Canvas().Vertices)), "vertices")
	b.ReportMetric(float64(len(d.Surface().Canvas().Indices)), "indices")
}
