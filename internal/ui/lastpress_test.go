package ui

import (
	"errors"
	"slices"
	"testing"
)

// tap presses the row of buttons.
func tap(x float64) []Event { return []Event{pointer(PointerDown, x, 5), pointer(PointerUp, x, 5)} }

// again sends input a number of times, at the pace of a double tap.
func (b *bench) again(times int, events ...Event) {
	for range times {
		b.send(0.3, events...)
	}
}

func TestARepeatedPressDecidesNothingOnTheNextScreen(t *testing.T) {
	for name, press := range map[string][]Event{"tap": tap(5), "Enter": {key(KeyEnter)}, "Space": {key(KeySpace)}, "letter": {key("a")}} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t)
			b.again(2, press...)
			b.expect(t, "a", "a")
			b.Reset()
			b.again(9, press...)
			b.expect(t, "a", "a")
			b.send(repeatTime)
			b.again(1, press...)
			b.expect(t, "a", "a", "a")
		})
	}
}

func TestAnotherPressCountsAtOnceOnTheNextScreen(t *testing.T) {
	b := newBench(t)
	for _, press := range [][]Event{tap(5), tap(105), {key("c")}, {key("a")}} {
		b.send(0, press...)
		b.Reset()
	}
	b.expect(t, "a", "b", "c", "a")
}

func TestARepeatedPressMissesAControlThatHasTakenAnothersPlace(t *testing.T) {
	for _, press := range [][]Event{tap(205), {key("c")}} {
		b := newBench(t)
		b.hidden = "c"
		b.Refresh()
		b.again(1, press...)
		b.hidden = ""
		b.Refresh()
		b.again(1, press...)
		b.expect(t)
	}
}

func TestAKeyHeldFromAnEarlierScreenDoesNothing(t *testing.T) {
	b := newBench(t)
	b.send(0, key(KeyRight))
	b.Reset()
	b.SetFocus("n")
	b.send(1, Event{Kind: KeyPress, Key: KeyRight, Repeat: true}, Event{Kind: Type, Text: "7", Repeat: true}, Event{Kind: KeyPress, Key: KeyEnter, Repeat: true})
	if b.value != 0 || b.Focus() != "n" {
		t.Errorf("the value is %d, and the focus is on %q", b.value, b.Focus())
	}
}

func TestAControlUsedUpByItsKeyKeepsTheFocus(t *testing.T) {
	b := newBench(t)
	b.send(0, key(KeyRight), key(KeyEnter))
	b.disabled = "b"
	b.Refresh()
	b.send(5)
	b.send(5, key(KeyEnter))
	b.expect(t, "b")
}

func TestANumberThatCannotBeTakenIsRefusedOnLeaving(t *testing.T) {
	for name, leave := range map[string][]Event{
		"tap": tap(5), "Enter": {key(KeyEnter)}, "Tab": {key(KeyTab)}, "arrow": {key(KeyUp)}, "activate": {{Kind: Activate, ID: "a"}},
		"focus and activate": {{Kind: Focus, ID: "a"}, {Kind: Activate, ID: "a"}},
	} {
		for _, last := range []string{"250", "", "2x"} {
			b := newBench(t)
			var refusals []string
			b.OnRefuse = func(reason string) { refusals = append(refusals, reason) }
			b.value = 7
			b.send(1, Event{Kind: Focus, ID: "n"})
			for _, text := range []string{"2", "25", last} {
				b.send(1, Event{Kind: Edit, ID: "n", Text: text})
			}
			b.send(1, leave...)
			want := []string{"n is still 7. Type a whole number from 0 to 30."}
			if b.value != 7 || len(b.pressed) > 0 || !slices.Equal(refusals, want) {
				t.Errorf("%q and %s: the value is %d, %q were pressed, and the player was told %q", last, name, b.value, b.pressed, refusals)
			}
			b.send(1, tap(5)...)
			b.expect(t, "a")
		}
	}
}

func TestARepeatedKeyMissesTheNextScreensOwnHandlers(t *testing.T) {
	b := newBench(t)
	var heard []Key
	hear := func(key Key) bool {
		heard = append(heard, key)
		return false
	}
	next := Still(func(f *Frame) {
		f.OnKey(hear)
		f.Add(Control{ID: "row", Look: Bare, Press: func() {}, Key: hear})
	})
	b.send(0, key("a"))
	b.Reset()
	b.Step(next, b.viewport, []Event{key("a"), key("b")}, 0)
	if want := []Key{"b", "b"}; !slices.Equal(heard, want) {
		t.Errorf("the screen and its control heard %q, want %q", heard, want)
	}
}

func TestARepeatedActivationDecidesNothingOnTheNextScreen(t *testing.T) {
	b := newBench(t)
	b.again(2, Event{Kind: Activate, ID: "a"})
	b.Reset()
	b.again(3, Event{Kind: Activate, ID: "b"})
	b.expect(t, "a", "a")
	b.send(repeatTime)
	b.send(0, Event{Kind: Activate, ID: "b"})
	b.expect(t, "a", "a", "b")
}

func TestTextWithAProblemIsNotSubmitted(t *testing.T) {
	b := newBench(t)
	var told []string
	b.OnRefuse = func(reason string) { told = append(told, reason) }
	field := Still(func(f *Frame) {
		f.Add(Control{ID: "name", Role: RoleField, Box: f.Bounds, Default: true, Entry: &Entry{
			Set:    func(string) error { return errors.New("too long") },
			Submit: func() { told = append(told, "submitted") },
		}})
	})
	b.Reset()
	b.Step(field, b.viewport, []Event{{Kind: Edit, ID: "name", Text: "x"}, key(KeyEnter)}, 0)
	if want := []string{"Too long."}; !slices.Equal(told, want) {
		t.Errorf("got %q, want %q", told, want)
	}
}
