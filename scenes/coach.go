package scenes

import (
	"slices"
	"strings"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// A tip is one thing that the chief points out.
type tip struct {
	// when is a control that must be there, and usable, for the tip to be due.
	when string
	// lit are the beginnings of the IDs of the controls that stay in the light.
	lit  []string
	text string
	// done reports whether the player has done what the tip asks. Without it, a button moves on.
	done func(screen ui.Screen) bool
}

// A coach gives tips in turn, over whichever screen of a match each belongs to.
type coach struct {
	tips []tip
	// showing is set while the first of them is on the screen.
	showing bool
	// finish is called after the last tip, or when the player has had enough.
	finish func()
}

func (c *coach) teaching() bool { return len(c.tips) > 0 }

// update moves past a tip that has been followed, and reports whether one still holds the screen up.
func (c *coach) update(t *table, screen ui.Screen) bool {
	if !c.teaching() {
		return false
	}
	tip := c.tips[0]
	due := slices.ContainsFunc(t.Surface().Controls(), func(control ui.Control) bool { return control.ID == tip.when && !control.Disabled })
	switch {
	case !c.showing && due:
		c.showing = true
		if t.director != nil { // or its last effects would hang in the air
			t.director.settle()
		}
		t.Announce(paint.Plain(tip.text))
		t.Surface().Reset()
	case c.showing && tip.done != nil && tip.done(screen):
		c.advance(t, 1)
	}
	return c.showing
}

func (c *coach) advance(t *table, tips int) {
	if c.tips, c.showing = c.tips[tips:], false; !c.teaching() {
		c.finish()
	}
	t.Surface().Refresh()
}

func (c *coach) layout(f *ui.Frame, t *table) {
	if !c.showing {
		return
	}
	tip := c.tips[0]
	lit := f.Spotlight(func(control *ui.Control) bool {
		control.Disabled = control.Disabled || tip.done == nil // there to be looked at, not pressed
		return slices.ContainsFunc(tip.lit, func(prefix string) bool { return strings.HasPrefix(control.ID, prefix) })
	})
	room := f.Panel(bubbleBeside(f, lit), f.Theme.Accent)
	var buttons geom.Rect
	if room.W > 440 {
		buttons = room.CutRight(ui.Pick(f, 290.0, 250, 0), 8).Limit(290, 46)
	} else {
		buttons = room.CutBottom(ui.Touch, 4)
	}
	if room.W > 330 {
		stage.ChiefNiche(f.Canvas, room.CutLeft(room.H*0.9, 12), 0)
	}
	f.Text(room, tip.text, ui.Regular(ui.Pick(f, 18.0, 15, 15)))
	controls := []ui.Control{{ID: "skip-lesson", Label: "Skip lesson", Shortcut: ui.KeyEscape, Press: func() { c.advance(t, len(c.tips)) }}}
	if tip.done == nil {
		controls = append(controls, ui.Control{ID: "got-it", Look: ui.Primary, Label: "OK", Default: true, Press: func() { c.advance(t, 1) }})
	}
	if len(controls) == 1 { // alone, it must not look like the way on
		controls[0].Look, buttons = ui.Bare, buttons.CutRight(100, 0)
		f.Label(buttons, controls[0].Label, ui.Regular(15).Center().In(f.Theme.Muted))
	}
	f.Buttons(buttons, controls...)
}

// bubbleBeside returns a box for a tip, below what is lit if there is room, or else above.
func bubbleBeside(f *ui.Frame, lit geom.Rect) geom.Rect {
	box := geom.Around(f.Bounds.Center(), min(f.Bounds.W-8, 900), ui.Pick(f, 118.0, 80, 132))
	box.Y = min(lit.Bottom()+6, f.Bounds.H-box.H-2)
	if below := f.Bounds.H - lit.Bottom(); below < box.H && lit.Y > below {
		box.Y = max(lit.Y-6-box.H, 2)
	}
	return box
}
