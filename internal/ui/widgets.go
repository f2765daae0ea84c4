package ui

import "tournament-duel/internal/geom"

// Number lays out a control with a Range as a slider between two steppers,
// followed by a field. The keyboard stops only at the field, where the arrow
// keys step and digits can be typed.
func (f *Frame) Number(c Control) {
	row, r := c.Box, c.Range
	field := row.CutRight(Pick(f, 68.0, 54, 54), 4)
	stepper := func(box geom.Rect, id, verb string, step int) {
		f.Add(Control{
			ID: c.ID + "-" + id, Box: box.Limit(Touch, Touch), Icon: id, Name: verb + " " + c.Name,
			Disabled: c.Disabled || r.Value+step < r.Min || r.Value+step > r.Max, PointerOnly: true, Repeats: true,
			Press: func() { r.set(r.Value + step) },
		})
	}
	stepper(row.CutLeft(Touch, 4), "minus", "Lower", -1)
	plus := row.CutRight(Touch, 4)
	slider := c
	slider.ID, slider.Role, slider.Box, slider.PointerOnly, slider.Default = c.ID+"-slider", RoleSlider, row, true, false
	f.Add(slider)
	stepper(plus, "plus", "Raise", +1)
	c.Role, c.Box = RoleField, field.Limit(field.W, Touch)
	f.Add(c)
}

// Choices lays out a row of toggles of which one is on.
func (f *Frame) Choices(id, name string, box geom.Rect, labels []string, selected int, choose func(int)) {
	for i, label := range labels {
		f.Add(Control{
			ID: id + "-" + label, Role: RoleToggle, Box: box.Column(i, len(labels), 4),
			Label: label, Name: name + ": " + label, Selected: i == selected, Press: func() { choose(i) },
		})
	}
}

// Checkbox lays out a toggle as a box to tick, followed by its label.
func (f *Frame) Checkbox(c Control) {
	c.Role, c.Look = RoleToggle, Bare
	f.Add(c)
	row := c.Box.Inset(4, 0)
	box := row.CutLeft(26, 8).Limit(26, 26)
	f.Slab(box, f.Theme.Shadow)
	f.Border(box, 1.5, f.Theme.Muted)
	if c.Selected {
		f.Icon("check", box.Center(), 18, f.Theme.Accent)
	}
	f.Label(row, c.Label, Bold(Pick(f, 16.0, 14, 14)))
}

// Buttons lays out controls side by side, the primary one wider than the rest.
func (f *Frame) Buttons(row geom.Rect, buttons ...Control) {
	weight := func(c Control) float64 {
		switch {
		case c.Label == "":
			return 0
		case c.Look == Primary:
			return 1.5
		}
		return 1
	}
	total, room := 0.0, row.W+Gap
	for _, c := range buttons {
		total, room = total+weight(c), room-Gap
		if c.Label == "" {
			room -= Touch
		}
	}
	for _, c := range buttons {
		c.Box = row.CutLeft(max(room*weight(c)/total, Touch), Gap)
		f.Add(c)
	}
}
