package campus

import (
	"strings"
	"testing"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/scenetest"
)

func TestTypedCommandsPlayAndAreSaved(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().put("gym", "brutus-force").put("Deniz", "stick-of-chalk", "chair-of-the-faculty").open(t)
	d.Press("type")
	d.Expect("You are in gym", "Type help")
	for _, c := range []struct{ line, answer string }{
		{"say Hello, <b>%d", "At gym Deniz says -- Hello, <b>%d"},
		{"Hit Brutus with the chalk", "I hit brutus-force with stick-of-chalk"},
		{"wait 3", "--- the-clock Tick 3 ---"},
		{"wait 1001", "Sorry, you can wait from 1 to 1000 ticks."},
		{"\uE000HP\uE002", "Sorry, there is no command"},
	} {
		command(d, c.line)
		d.Expect(c.answer)
		if said := d.Platform.Announced; !strings.Contains(said[len(said)-1], c.answer) {
			t.Errorf("after %q a screen reader is told %q", c.line, said[len(said)-1])
		}
	}
	d.Expect("Commands, tick 4")
	command(d, "quit")
	d.Expect("Tick 4.")

	reload(d)
	d.Press("continue", "log")
	d.Expect("Deniz says: Hello, <b>%d", "Deniz attacks Brutus.")
}

func TestTheCommandLineWorksByKeysAlone(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().open(t)
	typeText := func(text string) { // as the desktop sends it: each character, and then its key
		for _, char := range text {
			d.Send(ui.Event{Kind: ui.Type, Text: string(char)}, ui.Event{Kind: ui.KeyPress, Key: ui.Key(char)})
		}
	}
	d.Wait(1)
	typeText("twait 2")
	d.Key(ui.KeyEnter)
	d.Send(ui.Event{Kind: ui.KeyPress, Key: ui.KeyEnter, Repeat: true})
	d.Key(ui.KeyUp, ui.KeyEnter)
	typeText("e")
	d.Key(ui.KeyEnter, ui.KeyEscape)
	d.Expect("The Library", "Tick 5.")
}

func TestACommandThatCannotBeShownIsRefusedWhole(t *testing.T) {
	d := stage(t, "Deniz", "gym").open(t)
	d.Press("type")
	for line, problem := range map[string]string{"say 山": "no emoji", "say" + strings.Repeat(" a", longestCommand): "at most 250"} {
		d.Type(commandID, line)
		d.Press("obey")
		if said := d.Platform.Announced; !strings.Contains(said[len(said)-1], problem) || len(storedGame(t, d).Log) > 0 {
			t.Errorf("after %.10q the player is told %q", line, said[len(said)-1])
		}
		if field, _ := d.Find(commandID); field.Text != line || strings.Count(d.Words(), problem) != 1 || d.Surface().Focus() != commandID {
			t.Errorf("after %.10q the focus is on %q, and the screen says:\n%s", line, d.Surface().Focus(), d.Words())
		}
	}
}

func TestSetupStartsAgainUnderANewName(t *testing.T) {
	d := stage(t, "Deniz", "gym").alone().open(t)
	d.Press("type")
	command(d, "(run-clock 2)")
	command(d, "(setup ’Ada)")
	d.Press("cancel")
	d.Expect("Commands, tick 2")
	command(d, "(setup 'Ada)")
	d.Press("confirm")
	d.Expect("Commands, tick 0")
	if name := storedGame(t, d).Game.Name; name != "Ada" {
		t.Errorf("the game is %s's", name)
	}
	command(d, "help")
	d.Check("campus-help")
}

func TestAnOldTabGivesWay(t *testing.T) {
	old := stage(t, "Deniz", "gym").alone().open(t)
	other := scenetest.New(t, store.Memory{})
	other.Store = old.Store
	Open(other.Shell)
	other.Press("continue", "go-east")
	old.Wait(0.5)
	old.Expect("The Library", "Tick 1.")
	storedGame(t, old)
}

func TestALongAnswerIsPagedAndItsSaveStaysSmall(t *testing.T) {
	s := stage(t, "Deniz", "gym")
	for _, name := range []string{"suzy", "cici", "brutus-force"} {
		s.put(campus.Heaven, name).set(name, `"Health":0,"Lives":0`)
	}
	d := s.put("deans-office", campus.Professor).open(t)
	d.Press("type")
	command(d, "deity on")
	command(d, "wait 1000")
	d.Expect("Commands, tick 1000")
	for d.Has("page-more") {
		d.Press("page-more")
	}
	d.Expect("The exits are in directions: east")
	d.Press("page-back")
	if log := storedGame(t, d).Log; len(log) != logLength {
		t.Errorf("the saved log has %d lines", len(log))
	}
}

func TestTheLogNamesAPersonWhoCannotBeTaken(t *testing.T) {
	d := stage(t, "Deniz", "great-court").alone().put("great-court", "ben-bitdiddle").open(t)
	d.Press("type")
	for _, line := range []string{"take ben", "take flag pole", "quit"} {
		command(d, line)
	}
	d.Press("log")
	d.Expect("Deniz cannot lift Ben.", "Deniz cannot lift the flag pole.")
}
