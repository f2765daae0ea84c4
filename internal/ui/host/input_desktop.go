//go:build !js

package host

import (
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
)

// input turns the state that the engine lets one poll into events.
type input struct {
	cursor     geom.Point
	buttonDown bool
	touch      ebiten.TouchID
	touchAt    geom.Point
	touching   bool
	held       ebiten.Key
	repeater   repeater
}

func (in *input) appendEvents(events []ui.Event, viewport ui.Viewport, dt float64) []ui.Event {
	point := func(x, y int) geom.Point { return geom.Pt(float64(x), float64(y)).Mul(1 / viewport.Ratio) }
	events = in.appendMouse(events, point(ebiten.CursorPosition()))
	events = in.appendTouch(events, point)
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

// appendTouch follows the first finger down, and ignores others until it lifts.
func (in *input) appendTouch(events []ui.Event, point func(x, y int) geom.Point) []ui.Event {
	touches, was, kind := ebiten.AppendTouchIDs(nil), in.touchAt, ui.PointerMove
	switch {
	case in.touching && !slices.Contains(touches, in.touch):
		in.touching = false
		return append(events, ui.Event{Kind: ui.PointerUp, At: was, Touch: true})
	case len(touches) == 0:
		return events
	case !in.touching:
		in.touch, in.touching, kind = touches[0], true, ui.PointerDown
	}
	if in.touchAt = point(ebiten.TouchPosition(in.touch)); kind == ui.PointerMove && in.touchAt == was {
		return events
	}
	return append(events, ui.Event{Kind: kind, At: in.touchAt, Touch: true})
}

func (in *input) appendKeys(events []ui.Event, dt float64) []ui.Event {
	for _, char := range ebiten.AppendInputChars(nil) {
		if char != ' ' { // the space bar is a named key, so that holding it counts as repeating
			events = append(events, ui.Event{Kind: ui.KeyPress, Key: ui.Key(unicode.ToLower(char))})
		}
		events = append(events, ui.Event{Kind: ui.Type, Text: string(char)})
	}
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(key); name != "" {
			in.held, events = key, in.repeater.press(events, name)
		}
	}
	return in.repeater.repeat(events, in.repeater.key != "" && ebiten.IsKeyPressed(in.held), dt)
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
