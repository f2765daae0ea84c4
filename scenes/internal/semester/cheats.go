package semester

import (
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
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
		t.SheetOf(f, "Cheat menu", shell.NarrowSheet, f.TextBlock(note, ui.Regular(bodySize).In(f.Theme.Muted)), f.ButtonRows(
			[]ui.Control{choose(semester.ToggleDebug, toggle)},
			[]ui.Control{choose(semester.Summon, "(m)ake the Taminator appear")},
			[]ui.Control{choose(semester.LeaveMenu, "(q)uit cheat menu")},
		))
	}))
}

// askWhereToSummon asks, over the cheat menu, where the Taminator is to appear.
func (t *termScreen) askWhereToSummon() {
	action := semester.Action{Cheat: semester.Summon}
	t.Open(ui.Still(func(f *ui.Frame) {
		number := func(id, name string, value *int) ui.Block {
			return f.Number(ui.Control{
				ID: id, Label: name, Name: name, Default: value == &action.At.Row,
				Range: &ui.Range{Max: semester.Size - 1, Value: *value, Color: f.Theme.Bad, Set: func(n int) { *value = n }},
			})
		}
		words := fmt.Sprintf("It will appear at %v.", action.At)
		err := t.game.Check(action)
		if err != nil {
			words = ui.Sentence(err.Error())
		}
		summon := func() {
			t.Close()
			t.Close()
			t.cheat(action)
		}
		t.SheetOf(f, "Where?", shell.MediumSheet, number("row", "Row", &action.At.Row), number("column", "Column", &action.At.Column),
			f.TextBlock(words, ui.Regular(bodySize).Center()),
			f.ButtonRow(ui.Control{ID: "summon", Look: ui.Primary, Label: "Summon", Disabled: err != nil, Press: summon}))
	}))
}
