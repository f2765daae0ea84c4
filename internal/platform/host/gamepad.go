package host

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tournament-duel/internal/ui"
)

// gamepads makes every connected pad act as the keyboard.
type gamepads struct {
	ids      []ebiten.GamepadID
	held     []ui.Key
	repeater repeater
}

func (g *gamepads) appendEvents(events []ui.Event, dt float64) []ui.Event {
	was := g.held
	g.held = nil
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	for _, id := range g.ids {
		g.held = appendHeldKeys(g.held, id)
	}
	// A button that stays down while another comes and goes is no new press.
	for _, key := range g.held {
		if !slices.Contains(was, key) {
			return g.repeater.press(events, key)
		}
	}
	return g.repeater.repeat(events, slices.Contains(g.held, g.repeater.key), dt)
}

func appendHeldKeys(keys []ui.Key, id ebiten.GamepadID) []ui.Key {
	for _, binding := range [...]struct {
		button ebiten.StandardGamepadButton
		key    ui.Key
	}{
		{ebiten.StandardGamepadButtonRightBottom, ui.KeyEnter},
		{ebiten.StandardGamepadButtonRightRight, ui.KeyEscape},
		{ebiten.StandardGamepadButtonCenterRight, ui.KeyEscape},
		{ebiten.StandardGamepadButtonRightTop, ui.KeyExplain},
		{ebiten.StandardGamepadButtonFrontTopLeft, ui.KeyBackTab},
		{ebiten.StandardGamepadButtonFrontTopRight, ui.KeyTab},
		{ebiten.StandardGamepadButtonFrontBottomLeft, ui.KeyPageDown},
		{ebiten.StandardGamepadButtonFrontBottomRight, ui.KeyPageUp},
		{ebiten.StandardGamepadButtonLeftTop, ui.KeyUp},
		{ebiten.StandardGamepadButtonLeftBottom, ui.KeyDown},
		{ebiten.StandardGamepadButtonLeftLeft, ui.KeyLeft},
		{ebiten.StandardGamepadButtonLeftRight, ui.KeyRight},
	} {
		if ebiten.IsStandardGamepadButtonPressed(id, binding.button) {
			keys = append(keys, binding.key)
		}
	}
	if key := stickKey(id); key != "" {
		keys = append(keys, key)
	}
	return keys
}

func stickKey(id ebiten.GamepadID) ui.Key {
	const deadZone = 0.6
	x := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	y := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	switch {
	case math.Hypot(x, y) < deadZone:
		return ""
	case x > math.Abs(y):
		return ui.KeyRight
	case -x > math.Abs(y):
		return ui.KeyLeft
	case y > 0:
		return ui.KeyDown
	default:
		return ui.KeyUp
	}
}
