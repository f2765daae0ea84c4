package ui

import "tournament-duel/internal/graphics/geom"

const (
	// repeatTime is the seconds within which a press may be the one before it over again.
	repeatTime = 0.45
	// repeatReach is how far the second tap of a double tap may stray from the first.
	repeatReach = 12
	// activation stands for the key of a press by assistive technology.
	activation Key = "Activate"
)

// A lastPress is remembered for as long as the player may repeat it unawares. A repeat
// counts while it reaches the same control on the same screen, and does nothing once it
// would reach anything else. So one press decides one thing, whatever the control.
type lastPress struct {
	// key is empty for a press of the pointer, which has a place instead.
	key Key
	at  geom.Point
	// target is the ID of the control that the press reached, if any.
	target string
	// outdated is set once the screen has changed.
	outdated bool
	// left is the seconds until it is forgotten. A repeat that does nothing renews it.
	left float64
}

// fade lets time pass, and reports whether that has made it be forgotten.
func (e *lastPress) fade(dt float64) bool {
	lasted := e.left > 0
	e.left -= dt
	return lasted && e.left <= 0
}

// swallowsTap reports whether a tap on a box would repeat one that was meant for something else.
func (e *lastPress) swallowsTap(f *Frame, box geom.Rect) bool {
	if e.left <= 0 || e.key != "" || !box.Inset(-repeatReach, -repeatReach).Contains(e.at) {
		return false
	}
	return e.outdated || idOf(f.at(e.at, (*Control).usable)) != e.target
}

// swallowsKey is swallowsTap for a key, and the control that it would press, if any.
// Escape and Tab decide nothing, and may be hurried.
func (e *lastPress) swallowsKey(key Key, c *Control) bool {
	if key == KeyEscape || key == KeyTab || key == KeyBackTab {
		return false
	}
	return e.left > 0 && e.key == key && (e.outdated || idOf(c) != e.target)
}

func idOf(c *Control) string {
	if c == nil {
		return ""
	}
	return c.ID
}
