package scenes

import (
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
)

func TestLook(t *testing.T) {
	d := veteran(t)
	d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Warrior))
	d.Check("a-first")
	d.Press("fighter-2")
	d.Wait(0.3)
	d.Check("b-held")
	for range 6 {
		d.Press("lock")
		playOut(d, "next", "buy-attack", "skip", "lock")
	}
	d.Check("c-late")
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	d.Press("fighter-1")
	d.Wait(0.3)
	d.Check("d-call")
	d.Press("send")
	d.Await("advice")
	d.Press("fighter-3")
	d.Check("e-answer")
}
