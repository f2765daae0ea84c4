package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
)

// lessonAnswers are the presses that win each drill.
func lessonAnswers() [][]string {
	return [][]string{
		{"fighter-1", "fighter-2", "lock"},
		{"fighter-1", "fighter-2", "lock"},
		{"fighter-1", "fighter-3", "lock"},
		{"fighter-1", "fighter-3", "fighter-1", "fighter-2", "lock"},
		{"fighter-1", "fighter-2", "lock"},
	}
}

func TestTheFirstChoiceTakesOnePressAndTheFirstBlowTwo(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Press(d.Surface().Focus())
	d.Expect("change who meets whom")
	d.Press("lock")
	d.Await("retry")
	if !slices.Contains(d.Platform.Played, sound.Swing) {
		t.Error("no blow was struck")
	}
}

func TestEachDrillFailsAsItStandsAndIsThenWon(t *testing.T) {
	t.Parallel()
	const secondsToThink = 15
	d := launch(t, store.Memory{})
	began := d.Clock
	d.Press("learn")
	for i, answer := range lessonAnswers() {
		name := fmt.Sprint("lesson-", i+1)
		d.Await("lock")
		d.Check(name)
		d.Wait(secondsToThink)
		d.Press("lock")
		d.Await("retry")
		d.Check(name + "-failed")
		d.Press("retry")
		d.Wait(secondsToThink)
		d.Press(answer...)
		d.Await("onward")
		d.Check(name + "-won")
		d.Press("onward")
	}
	if took := d.Clock.Sub(began); took.Minutes() >= 4 {
		t.Errorf("with a mistake in every drill, the lesson took %v of the game's time", took)
	}
	if saves := library.Matches(d.Store).All(); len(saves) != 1 || saves[0].Value.Record.Scenario != nil {
		t.Errorf("the lesson leaves %d saves, and not just a match of Versus", len(saves))
	}
	d.Home()
	d.Send()
	if d.Has("learn") {
		t.Error("the title still offers the lesson")
	}
}

func TestLearnToPlayLeadsBackToTheDrillThatWasLeft(t *testing.T) {
	t.Parallel()
	d := openTab(t, store.Memory{})
	d.Press("learn")
	d.Press(lessonAnswers()[0]...)
	d.Await("onward")
	d.reload()
	d.Press("learn", "fighter-1", "fighter-2")
	d.reload()
	d.Press("continue")
	d.Expect("2 of 5", "Position 1. Hare")
}

func TestLessonCanBeSkipped(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.Press("learn", "skip-lesson")
	d.Check("lesson-skip")
	d.Press("confirm")
	d.Await("versus")
	if d.Has("learn") || d.Has("continue") {
		t.Errorf("the title says:\n%s", d.Words())
	}
}

func TestBuildingIsTaughtOnceAndThenArena(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	game := play.Versus(duel.Arena.Rules(), bot.Novice, roster.Team{})
	d.app.Begin(game)
	d.Await("got-it")
	d.Expect("500 points")
	d.Check("building-lesson")
	d.Press("got-it", "field")
	d.Await("got-it")
	d.Expect("Arena has no secrets")
	d.app.Begin(game)
	d.Wait(1)
	if d.Has("got-it") {
		t.Error("the tips came again")
	}
}

func TestArenaLessonComesOnce(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	const tips = 5 // the last two on tiring and streaks
	for i := range tips {
		d.Await("got-it")
		d.Check(fmt.Sprint("arena-lesson-", i+1))
		if strings.Contains(d.Words(), "Ember always") {
			t.Error("a tip gives the rule of Advanced for equal speed")
		}
		d.Press("got-it")
	}
	d.app.Begin(presetGame(duel.Arena.Rules(), bot.Novice))
	d.Wait(1)
	if d.Has("got-it") {
		t.Error("the lesson came again")
	}
}

func TestTiringAndTheFirstUpgradeAreExplained(t *testing.T) {
	t.Parallel()
	d := launch(t, store.Memory{})
	d.app.Begin(presetGame(duel.Advanced.Rules(), bot.Novice))
	for i, phrase := range []string{"On equal speed", "Duels are tiring", "Three wins in a row"} { // before the first battle shows them
		d.Await("got-it")
		d.Expect(phrase)
		d.Check(fmt.Sprint("advanced-lesson-", i+1))
		d.Press("got-it")
	}
	playOut(d, "lock", "skip", "got-it")
	d.Expect("50 coins on +1")
	d.Check("upgrade-lesson")
	d.Press("got-it", "buy-attack")
}
