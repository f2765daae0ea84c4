package scenes

import (
	"fmt"
	"strings"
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
	// Each step has what the screen must say for its tip to be true.
	for i, step := range []struct{ shown, presses string }{
		{"Fox: HP 110", "got-it"},
		{"30 left", "attack-plus attack-plus attack-plus"},
		{"Ready", "field"},
		{"Lynx would strike first for 19, and Fox back for 24.", "got-it"},
		{"Position 1. Fox", "fighter-1 fighter-2"},
		{"Lock in", "lock"},
		{"Lynx hits Ram for 13 and takes 24. Ram comes out ahead.", "got-it"},
		{"Ram: HP 117, attack 26, defense 8, speed 1, 50 coins", "got-it next"},
		{"Round 1: Lynx, Hare, Toad, Crow", "got-it"},
		{"Lynx would fall. Lynx can afford an upgrade first.", "fighter-1 fighter-2"},
		{"Lock in", "lock"},
		{"Take 19 to 0, Rival falls", "buy-speed"},
		{"Deal 25, Take 0, Rival falls", "decline"},
	} {
		d.Await("skip-lesson")
		d.Check(fmt.Sprint("lesson-", i+1))
		d.Expect(step.shown)
		d.Wait(6) // to read the tip
		d.Press(strings.Fields(step.presses)...)
	}
	d.Await("buy-attack")
	d.Expect("Deal 18 to 19, Take 6 to 0, Rival falls!")
	d.Press("buy-attack")
	d.Await("onward")
	d.Expect("Ember wins in 2 rounds.", "Ember Fox: 96 HP left")
	d.Expect("You win!")
	if took := d.Clock.Sub(began); took.Minutes() >= 2 {
		t.Errorf("the lesson took %v of the game's time, which leaves under a minute of three to think", took)
	}
	d.Press("onward")
	if d.Has("learn") {
		t.Error("the title still leads to the lesson")
	}
}

func TestLessonGivesTheFieldToKeysButNotToATap(t *testing.T) {
	t.Parallel()
	for keys, want := range map[bool]int{true: 25, false: 24} {
		d := launch(t, store.Memory{})
		d.Press("learn")
		d.Await("got-it")
		if keys {
			d.Key(ui.KeyEnter)
		} else {
			d.Press("got-it")
		}
		d.Await("attack-plus")
		d.Key(ui.KeyRight)
		d.Wait(0.1)
		if got := latest(d).Sketch[0].Attack; got != want {
			t.Errorf("with keys %v, an arrow leaves the attack at %d, want %d", keys, got, want)
		}
	}
}

func TestLessonCanBeSkipped(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Press("learn")
	d.Await("skip-lesson")
	d.Key(ui.KeyEscape)
	d.Check("lesson-skip")
	d.Press("cancel", "got-it")
	d.Await("skip-lesson")
	d.Key(ui.KeyEscape)
	d.Press("confirm", "field", "finish", "confirm")
	d.Await("onward")
}

func TestArenaLessonComesOnce(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	const tips = 3
	for i := range tips {
		d.Await("got-it")
		d.Check(fmt.Sprint("arena-lesson-", i+1))
		d.Press("got-it")
	}
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	d.Wait(1)
	if d.Has("got-it") {
		t.Error("the lesson came again")
	}
}
