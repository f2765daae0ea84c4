package ui

import "testing"

func TestKeysKeepTheirMeaningOnAnyLayout(t *testing.T) {
	for _, tc := range []struct {
		layout    string
		key, want Key
		code      string
	}{
		{layout: "French", key: "a", code: "KeyQ", want: "a"},
		{layout: "French", key: "é", code: "Digit2", want: "2"},
		{layout: "French", key: "&", code: "Digit1", want: "1"},
		{layout: "French", key: ",", code: "KeyM", want: ","},
		{layout: "French", key: "?", code: "KeyM", want: "?"},
		{layout: "Dvorak", key: "s", code: "Semicolon", want: "s"},
		{layout: "Dvorak", key: ",", code: "KeyW", want: ","},
		{layout: "Turkish F", key: "ü", code: "KeyG", want: "ü"},
		{layout: "Russian", key: "ы", code: "KeyS", want: "s"},
		{layout: "Russian", key: "?", code: "Digit7", want: "?"},
		{layout: "Greek", key: ";", code: "KeyQ", want: "q"},
		{layout: "Hebrew", key: "'", code: "KeyW", want: "w"},
		{layout: "Arabic", key: "؟", code: "Slash", want: "?"},
		{layout: "Arabic", key: "", code: "KeyB", want: "b"},
		{layout: "Persian", key: "۳", code: "Digit3", want: "3"},
		{layout: "a keypad", key: "7", code: "Numpad7", want: "7"},
		{layout: "a phone's", key: "l", want: "l"},
		{layout: "any", key: KeyEnter, want: KeyEnter},
	} {
		if got := (Event{Key: tc.key, Place: PlaceOf(tc.code)}).Meaning(); got != tc.want {
			t.Errorf("%s: %q at %s means %q, want %q", tc.layout, tc.key, tc.code, got, tc.want)
		}
	}
}

func TestDigitsOfAnyWidthAndScriptAreANumber(t *testing.T) {
	for _, text := range []string{"２９", "\u3000２9 ", "٢٩", "۲۹", "२९", "๒๙", "𝟤𝟫"} {
		b := newBench(t)
		b.send(0, Event{Kind: Edit, ID: "n", Text: text})
		if b.value != 29 {
			t.Errorf("%q is %d", text, b.value)
		}
	}
}
