package ui

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
)

// A Node is a control as the page mirrors it, for screen readers and for tests.
type Node struct {
	ID         string
	Role       Role
	Name, Hint string
	// Box is in device-independent pixels.
	Box                                   geom.Rect
	Disabled, ReadOnly, Selected, TabStop bool
	// Numeric is set for a control with a Range.
	Numeric         bool
	Min, Max, Value int
	// Text is what a field holds, and Problem what is wrong with it.
	Text, Problem string
}

// Mirror appends a node for each control of the last frame, in reading order.
func (s *Surface) Mirror(nodes []Node) []Node {
	zoom := s.viewport.Zoom()
	for i := range s.frame.controls {
		c := &s.frame.controls[i]
		// A bare hint repeats what its card's name says, so it is only mirrored when asked for.
		if c.Name == "" && !s.router.explaining {
			continue
		}
		n := Node{
			ID: c.ID, Role: c.Role, Name: paint.Plain(c.Name), Hint: paint.Plain(c.Hint),
			Box:      geom.Rect{X: c.Box.X * zoom, Y: c.Box.Y*zoom - s.pan, W: c.Box.W * zoom, H: c.Box.H * zoom},
			Disabled: !s.Pressable(c), ReadOnly: c.readOnly(), Selected: c.Selected, TabStop: s.router.stopsAt(c),
		}
		if n.Name == "" {
			n.Name, n.Hint = n.Hint, ""
		}
		if r := c.Range; r != nil {
			n.Numeric, n.Min, n.Max, n.Value = true, r.Min, r.Max, r.Value
		}
		if c.Role == RoleField {
			n.Text = s.router.edit.text(c)
		}
		if s.router.edit.id == c.ID {
			n.Problem = s.router.edit.problem
		}
		nodes = append(nodes, n)
	}
	return nodes
}

// Pressable reports whether a control of the last frame is enabled, for the pointer too.
func (s *Surface) Pressable(c *Control) bool {
	repeats := c.Interactive() && s.router.lastPress.swallowsTap(&s.frame, c.Box)
	return !c.Disabled && !s.router.tooSoon(c) && !repeats
}

// AcceptsKey reports whether a key would count now, and not be taken for one that was meant for what came before.
func (s *Surface) AcceptsKey(key Key) bool {
	return !s.router.ignores(key, s.router.aim(&s.frame, Event{Key: key}))
}

// Title returns the game's name, after the heading of the last frame.
func (s *Surface) Title() string {
	const game = "Tournament Duel"
	if heading := s.frame.find(headingID); heading != nil && heading.Name != game {
		return paint.Plain(heading.Name) + " - " + game
	}
	return game
}
