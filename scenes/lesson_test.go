package scenes

import (
	"fmt"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
)

func TestLessonTeachesByDoing(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	began := d.Clock
	d.Press("learn")
	for i, presses := range [][]string{
		{"got-it"}, {"attack-plus", "attack-plus", "attack-plus"}, {"field"}, {"got-it"}, {"fighter-1", "fighter-2"}, {"lock"},
		{"got-it"}, {"got-it", "next"}, {"got-it", "lock"}, {"buy-attack"},
	} {
		d.Await("skip-lesson")
		d.Check(fmt.Sprint("lesson-", i+1))
		d.Wait(6) // to read the tip
		d.Press(presses...)
	}
	playOut(d, "buy-attack", "next", "lock", "onward")
	d.Expect("You win!")
	if took := d.Clock.Sub(began); took.Minutes() >= 2 {
		t.Errorf("the lesson took %v of the game's time, which leaves under a minute of three to think", took)
	}
	d.Press("onward")
	if d.Has("learn") {
		t.Error("the title still leads to the lesson")
	}
}

func TestLessonCanBeSkipped(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Press("learn")
	d.Await("skip-lesson")
	d.Key(ui.KeyEscape)
	d.Press("field", "finish", "confirm")
	d.Await("onward")
}

func TestArenaLessonComesOnce(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	begin(d.Shell, presetGame(duel.Arena.Rules(), bot.Novice))
	for i := range arenaTips(duel.Arena.Rules()) {
		d.Await("got-it")
		d.Check(fmt.Sprint("arena-lesson-", i+1))
		d.Press("got-it")
	}
	begin(d.Shell, presetGame(duel.Arena.Rules(), bot.Novice))
	d.Wait(1)
	if d.Has("got-it") {
		t.Error("the lesson came again")
	}
}
