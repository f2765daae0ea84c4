//go:build !js

package host

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// input turns the state that the engine lets one poll into events. It reports no touches on a desktop.
type input struct {
	cursor     geom.Point
	buttonDown bool
	held       ebiten.Key
	repeater   repeater
	// typed are the keys for characters that are down, the latest last.
	typed []typedKey
}

// A typedKey is a key that is down, and whether it has typed its character yet.
type typedKey struct {
	ebiten.Key
	spent bool
}

func (in *input) appendEvents(events []ui.Event, viewport ui.Viewport, dt float64) []ui.Event {
	x, y := ebiten.CursorPosition()
	events = in.appendMouse(events, geom.Pt(float64(x), float64(y)).Mul(1/viewport.Ratio))
	return in.appendKeys(events, dt)
}

func (in *input) appendMouse(events []ui.Event, at geom.Point) []ui.Event {
	const button = ebiten.MouseButtonLeft
	if at != in.cursor {
		in.cursor, events = at, append(events, ui.Event{Kind: ui.PointerMove, At: at})
	}
	// Both can happen within a frame. Whichever changes the button's state came first.
	pressed, released := inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button)
	if released && in.buttonDown {
		in.buttonDown, released, events = false, false, append(events, ui.Event{Kind: ui.PointerUp, At: at})
	}
	if pressed {
		in.buttonDown, events = !released, append(events, ui.Event{Kind: ui.PointerDown, At: at})
	}
	if released {
		events = append(events, ui.Event{Kind: ui.PointerUp, At: at})
	}
	return events
}

func (in *input) appendKeys(events []ui.Event, dt float64) []ui.Event {
	var named []ebiten.Key
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if keyName(key) != "" {
			named = append(named, key)
		} else if ebiten.KeyName(key) != "" {
			in.typed = slices.DeleteFunc(in.typed, func(was typedKey) bool { return was.Key == key })
			in.typed = append(in.typed, typedKey{Key: key})
		}
	}
	for _, char := range ebiten.AppendInputChars(nil) {
		if char == ' ' { // the space bar is a named key, so that holding it counts as repeating
			events = append(events, ui.Event{Kind: ui.Type, Text: " "})
			continue
		}
		// The text goes first, or a shortcut would be typed into the field that it opens.
		press := in.pressFor(unicode.ToLower(char))
		events = append(events, ui.Event{Kind: ui.Type, Text: string(char), Repeat: press.Repeat}, press)
	}
	in.typed = slices.DeleteFunc(in.typed, func(key typedKey) bool { return !ebiten.IsKeyPressed(key.Key) })
	for _, key := range named {
		in.held = key
		events = in.repeater.press(events, keyName(key))
	}
	return in.repeater.repeat(events, in.repeater.key != "" && ebiten.IsKeyPressed(in.held), dt)
}

// pressFor returns the press that typed a character. The engine reports keys and characters apart, so
// the key is the one that bears the character or else, as under Shift, the last to have gone down.
func (in *input) pressFor(char rune) ui.Event {
	press := ui.Event{Kind: ui.KeyPress, Key: ui.Key(char)}
	i := slices.IndexFunc(in.typed, func(key typedKey) bool { return ebiten.KeyName(key.Key) == string(char) })
	if i < 0 {
		i = len(in.typed) - 1
	}
	if i >= 0 {
		key := &in.typed[i]
		press.Place = ui.PlaceOf(key.String())
		press.Repeat = key.spent
		key.spent = true
	}
	return press
}

func keyName(key ebiten.Key) ui.Key {
	switch key {
	case ebiten.KeyTab:
		if ebiten.IsKeyPressed(ebiten.KeyShift) {
			return ui.KeyBackTab
		}
		return ui.KeyTab
	case ebiten.KeyNumpadEnter:
		return ui.KeyEnter
	case ebiten.KeySpace:
		return ui.KeySpace
	case ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyBackspace, ebiten.KeyPageUp, ebiten.KeyPageDown, ebiten.KeyHome,
		ebiten.KeyEnd, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight:
		return ui.Key(key.String()) // the engine uses the DOM's names for these
	default:
		return ""
	}
}
