package semester

import (
	"slices"
	"strings"
	"testing"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
)

func (p player) wantExampleResult() {
	p.t.Helper()
	p.Press("save")
	p.Expect("Letter grade: A", "Par is A with 3 fun. You matched it.")
	if got := p.Platform.Files["stats.txt"]; got != "Fun points: 3\nGrade points: 4\nLetter grade: A\n" {
		p.t.Errorf("stats.txt holds %q", got)
	}
}

func TestEveryKindOfInputPlaysAWholeTerm(t *testing.T) {
	// Each way to step gets the key, and the cell that the student stands on.
	for name, step := range map[string]func(p player, key semester.Key, from semester.Cell){
		"digits":  func(p player, key semester.Key, _ semester.Cell) { p.typeKeys(string(rune('0' + key))) },
		"letters": func(p player, key semester.Key, _ semester.Cell) { p.typeKeys(string(" zxcasdqwe"[key])) },
		"mouse":   func(p player, key semester.Key, _ semester.Cell) { p.Press(keyID(key)) },
		"touch": func(p player, key semester.Key, from semester.Cell) {
			p.Wait(doubleTapTime)
			p.touch(from.Step(key), 0)
		},
		"gamepad": func(p player, key semester.Key, _ semester.Cell) {
			to := semester.Cell{Row: 1, Column: 1}.Step(key)
			there := []ui.Key{[]ui.Key{ui.KeyUp, "", ui.KeyDown}[to.Row], []ui.Key{ui.KeyLeft, "", ui.KeyRight}[to.Column]}
			back := []ui.Key{[]ui.Key{ui.KeyDown, "", ui.KeyUp}[to.Row], []ui.Key{ui.KeyRight, "", ui.KeyLeft}[to.Column]}
			p.Key(slices.DeleteFunc(slices.Concat(there, []ui.Key{ui.KeyEnter}, back), func(k ui.Key) bool { return k == "" })...)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, at := startExample(t, store.Memory{}), semester.Cell{Row: 4, Column: 3}
			for _, digit := range exampleKeys {
				key := semester.Key(digit - '0')
				step(p, key, at)
				at = at.Step(key)
			}
			p.wantExampleResult()
		})
	}
}

func TestATapOnAFarCellStepsTowardIt(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.touch(semester.Cell{Row: 8, Column: 8}, 0)
	p.wantAnnounced("Week 2. You are at (5,4).")
	p.touch(semester.Cell{Row: 4, Column: 9}, 0)
	p.wantAnnounced("Week 3. You are at (5,5).")
}

func TestADoubleTapOnTheBoardTakesOneWeek(t *testing.T) {
	for _, cell := range []semester.Cell{{Row: 3, Column: 3}, {Row: 4, Column: 3}, {Row: 9, Column: 9}} {
		p := startExample(t, store.Memory{})
		p.touch(cell, 0.05)
		p.Wait(0.1)
		p.touch(cell, 0.05)
		p.wantAnnounced("Week 2.")
		p.Wait(doubleTapTime)
		p.touch(cell, 0)
		p.wantAnnounced("Week 3.")
	}
}

func TestAHeldKeyTakesOneStep(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.typeKeys("d")
	p.Send(ui.Event{Kind: ui.KeyPress, Key: "d", Repeat: true}, ui.Event{Kind: ui.KeyPress, Key: "6", Repeat: true})
	p.wantAnnounced("Week 2. You are at (4,4).")
}

func TestTheTaminatorsVisit(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.typeKeys("0m")
	p.Press("summon")
	p.wantAnnounced("The Taminator appears at (0,0)! The Taminator moves to (2,2). Week 2.")
	p.Expect("West to work, where the Taminator will catch you.")

	p.typeKeys("5")
	p.wantAnnounced("It destroys the fun at (3,2). The Taminator has caught you!")
	p.await("Week 5 of 13")
	if !slices.Contains(p.Platform.Played, sound.HeavyHit) {
		t.Error("the catch made no sound")
	}
	p.typeKeys("7")
	p.wantAnnounced("The Taminator is in the way.")
	p.Expect("North to fun.", "North-west: the Taminator is in the way.")
	p.typeKeys("5")
	p.wantAnnounced("The Taminator vanishes. Week 6.")
}

func TestWaysIntoAndOutOfTheCheatMenu(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.touch(semester.Cell{Row: 4, Column: 3}, 1)
	p.Press("cheat-t")
	p.await("<<time: week +1>>")

	p.Key(ui.KeyPageDown, ui.KeyPageUp)
	p.Expect("(t)oggle debug mode off")
	p.Key(ui.KeyEscape)
	p.wantAnnounced("Week 3. You are at (4,3).")

	p.typeKeys("0m")
	p.Type("row", "4")
	p.Type("column", "3")
	if p.Expect("cannot appear on the student"); p.Has("summon") {
		t.Error("the Taminator can be summoned onto the student")
	}
	p.Press("close", "cheat-q")
	p.wantAnnounced("Week 4.")
}

func TestTheCalendarRemembersEachWeek(t *testing.T) {
	world, err := semester.ReadWorld(strings.NewReader("Sw"))
	if err != nil {
		t.Fatal(err)
	}
	played := library.Term{Record: semester.Record{World: world, Turns: []semester.Turn{
		{Action: semester.Action{Key: semester.East}, Luck: semester.Luck{Pavol: true}},
		{Action: semester.Action{Cheat: semester.Summon}},
	}}}
	game, history := replay(&savedTerm{Value: played})
	shown := newPlayback(world, history)
	want := [semester.Weeks]week{{gained: semester.Work, pavolCame: true}, {stolen: true}, {stolen: true}}
	if shown.weeks != want || shown.Game != game {
		t.Errorf("in week %d the calendar has %+v", shown.Week, shown.weeks)
	}
}

func TestUnderReducedMotionAStillScreenIsNotDrawn(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.reduceMotion()
	for _, keys := range []string{exampleKeys[:4], exampleKeys[4:]} {
		p.typeKeys(keys)
		p.Wait(4)
		drawn := p.Drawn
		if p.Wait(2); p.Drawn != drawn {
			t.Errorf("%d pictures of a still screen:\n%s", p.Drawn-drawn, p.Words())
		}
	}
	p.wantExampleResult()
}

func TestALongPressTakesNoTurn(t *testing.T) {
	p := startExample(t, store.Memory{})
	for cell, words := range map[semester.Cell]string{
		{Row: 4, Column: 2}: "The work at (4,2) is worth one grade point.",
		{Row: 3, Column: 3}: "The fun at (3,3) is worth one fun point.",
		{Row: 5, Column: 5}: "There is nothing at (5,5).",
	} {
		p.touch(cell, 1)
		p.Expect(words)
	}
	p.touch(semester.Cell{Row: 4, Column: 3}, 1)
	p.Check("semester-cheats-by-touch")
	p.Press("close")
	p.Wait(1)
	if turns := slices.Collect(library.Terms(p.Store).Open())[0].Value.Turns; len(turns) > 0 {
		t.Errorf("these turns were taken: %v", turns)
	}
}

func TestAPhonesBoardNumbersItsRowsAndColumns(t *testing.T) {
	p := startExample(t, store.Memory{})
	p.Viewport = phone()
	p.Send()
	board, _ := p.Find("board")
	var numbers string
	for _, text := range p.Surface().Texts() {
		if board.Box.Contains(text.Box.Center()) {
			numbers += text.Words
		}
	}
	if numbers != "00112233445566778899" {
		t.Errorf("the board has %q on it", numbers)
	}
}

func TestAdvicePromisesNoAWithTooLittleWork(t *testing.T) {
	p := open(t, store.Memory{})
	p.Press("events")
	p.Drop("idle.txt", "S www")
	p.typeKeys("5")
	p.await("12 weeks are left, but too little work for an A.")
}

func TestADoubleTapOnAWorldSpendsNoWeek(t *testing.T) {
	p := open(t, store.Memory{})
	card, _ := p.Find(p.Await("crossroads"))
	p.tap(card.Box.Center())
	p.tap(card.Box.Center())
	if turns := slices.Collect(library.Terms(p.Store).Open())[0].Value.Turns; len(turns) > 0 {
		t.Errorf("these turns were taken: %v", turns)
	}
}

func TestAStepOffTheGridIsRefusedInASentence(t *testing.T) {
	p := open(t, store.Memory{})
	p.Drop("world.txt", "S")
	p.Await("board")
	p.typeKeys("8")
	p.Expect("That step leads off the grid.", "Week 1 of 13")
}
