package semester

import (
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/ui"
)

// secretKey opens the cheat menu for 0, or for a gamepad's left trigger and then its right.
func (t *termScreen) secretKey(key ui.Key) bool {
	secret := key == "0" || t.lastKey == ui.KeyPageDown && key == ui.KeyPageUp
	t.lastKey = key
	if secret && !t.game.Over() {
		t.cheating = true
		t.openCheats("Any choice uses the turn, even leaving.")
	}
	return secret
}

func (t *termScreen) cheat(action semester.Action) {
	t.cheating = false
	t.act(action)
}

// openCheats shows the cheat menu, under a note of what it costs.
func (t *termScreen) openCheats(note string) {
	t.shown.skip()
	choose := func(cheat semester.Cheat, label string) ui.Control {
		return ui.Control{ID: "cheat-" + string(cheat), Label: label, Shortcut: ui.Key(cheat), Default: true, Press: func() {
			if cheat == semester.Summon && !t.game.Taminator.Present() {
				t.askWhereToSummon()
				return
			}
			t.Close()
			t.cheat(semester.Action{Cheat: cheat})
		}}
	}
	toggle := "(t)oggle debug mode on"
	if t.game.Debug {
		toggle = "(t)oggle debug mode off"
	}
	t.Open(ui.Still(func(f *ui.Frame) {
		const width, height, noteHeight = 340, 204, 42
		room := t.Sheet(f, "Cheat menu", width, height)
		f.Text(room.CutTop(noteHeight, ui.Gap), note, ui.Regular(bodySize).Top().In(f.Theme.Muted))
		for i, button := range []ui.Control{
			choose(semester.ToggleDebug, toggle),
			choose(semester.Summon, "(m)ake the Taminator appear"),
			choose(semester.LeaveMenu, "(q)uit cheat menu"),
		} {
			f.Buttons(room.Row(i, 3, ui.Gap), button)
		}
	}))
}

// askWhereToSummon asks, over the cheat menu, where the Taminator is to appear.
func (t *termScreen) askWhereToSummon() {
	action := semester.Action{Cheat: semester.Summon}
	t.Open(ui.Still(func(f *ui.Frame) {
		const width, height, numberHeight, noteHeight = 380, 206, 52, 36
		room := t.Sheet(f, "Where?", width, height)
		number := func(id, name string, value *int) {
			f.Number(ui.Control{
				ID: id, Box: room.CutTop(numberHeight, ui.Gap), Label: name, Name: name, Default: value == &action.At.Row,
				Range: &ui.Range{Max: semester.Size - 1, Value: *value, Color: f.Theme.Bad, Set: func(n int) { *value = n }},
			})
		}
		number("row", "Row", &action.At.Row)
		number("column", "Column", &action.At.Column)
		words := "It will appear at " + action.At.String() + "."
		err := t.game.Check(action)
		if err != nil {
			words = ui.Sentence(err.Error())
		}
		f.Text(room.CutTop(noteHeight, ui.Gap), words, ui.Regular(bodySize).Center())
		f.Buttons(room, ui.Control{ID: "summon", Look: ui.Primary, Label: "Summon", Disabled: err != nil, Press: func() {
			t.Close()
			t.Close()
			t.cheat(action)
		}})
	}))
}
