package semester

import (
	"strconv"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

const (
	keyGap = 5
	// leastKeypad is the side of the smallest keypad whose keys can be touched.
	leastKeypad = 3*ui.Touch + 2*keyGap
	// letterKeys are the places of the keys that stand in for a keypad, in its reading order.
	letterKeys = "qweasdzxc"
)

func keyID(key semester.Key) string { return "key-" + strconv.Itoa(int(key)) }

// paintArrow paints an arrow that points the way of a key, or a ring for the one that stays.
func paintArrow(f *ui.Frame, key semester.Key, center geom.Point, side float64, color ui.Color) {
	if key == semester.Stay {
		f.Ring(geom.Around(center, side*0.85, side*0.85), side/6, color)
		return
	}
	to := semester.Cell{}.Step(key)
	left := geom.Pt(float64(to.Column), float64(to.Row)).Normal().Mul(side / 20)
	f.Sprite("semester.arrow", geom.Transform{Origin: center, X: left, Y: geom.Pt(left.Y, -left.X)}, paint.Solid(color))
}

// layoutKeypad lays out the nine keys, each showing what it leads to.
// It returns the one that the player is pointing at or has moved to, or else zero.
func (t *termScreen) layoutKeypad(f *ui.Frame, box geom.Rect) (aimed semester.Key) {
	f.Slab(box.Inset(-2, -2), f.Theme.Well)
	for i, key := range semester.Keypad() {
		cell := box.Cell(i, 3, 3, keyGap)
		digit := strconv.Itoa(int(key))
		state := f.Add(ui.Control{
			ID: keyID(key), Look: ui.Bare, Box: cell, Name: describeStep(&t.game, key), Default: key == semester.Stay,
			Shortcut: ui.Key(digit), Place: ui.Key(letterKeys[i : i+1]), Press: func() { t.step(key) },
		})
		if state.Pressed || state.Hovered || state.Focused {
			aimed = key
		}
		top := paintKey(f, cell, &t.shown.Game, key, state)
		if f.Form == ui.Wide {
			f.Label(top.Inset(6, 4), digit, ui.Bold(smallSize).Top().In(ink))
		}
	}
	return aimed
}

// paintKey paints a key, and returns its top.
func paintKey(f *ui.Frame, box geom.Rect, game *semester.Game, key semester.Key, state ui.State) geom.Rect {
	const travel = 4
	to := game.Student.Step(key)
	allowed := game.Check(semester.Action{Key: key}) == nil
	top := geom.Rect{X: box.X, Y: box.Y, W: box.W, H: box.H - travel}
	face := paper
	switch {
	case !allowed:
		face = 0x98A2BCFF
	case state.Hovered || state.Focused:
		face = gold
	case game.Taminator.Threatens(to):
		face = f.Theme.Bad
	case game.Item(to) != semester.Nothing:
		_, face = colors(game.Item(to))
	}
	f.Slab(top.Shift(0, travel), face.Mix(ink, 0.5))
	if state.Pressed || !allowed {
		top = top.Shift(0, travel)
	}
	f.Slab(top, face)

	color := ink
	if !allowed {
		color = face.Mix(ink, 0.3)
	}
	paintArrow(f, key, top.Center(), top.H*0.48, color)
	badge := geom.Around(top.At(0.81, 0.74), top.H*0.36, top.H*0.36)
	if allowed && game.Taminator.Threatens(to) {
		paintGlyph(f, "semester.danger", badge.Center(), badge.W*0.9, redPen)
	} else if allowed && game.Item(to) != semester.Nothing {
		paintEmblem(f, badge, game.Item(to))
	}
	return top
}
