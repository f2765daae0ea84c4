package ui

import (
	"strconv"

	"tournament-duel/internal/graphics/geom"
)

// Number returns a control with a Range as a slider between two steppers,
// followed by a field. The keyboard stops only at the field, where the arrow
// keys step and digits can be typed.
func (f *Frame) Number(c Control) Block {
	return Flexible(Touch, Touch+Gap, func(box geom.Rect) {
		c.Box = box
		f.layoutNumber(c)
	})
}

func (f *Frame) layoutNumber(c Control) {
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
	slider.ID += "-slider"
	slider.Role = RoleSlider
	slider.Box = row
	slider.PointerOnly = true
	slider.Default = false
	f.Add(slider)
	stepper(plus, "plus", "Raise", +1)
	c.Role = RoleField
	c.Box = field.Limit(field.W, Touch)
	f.Add(c)
}

// An Option is one of some [Frame.Choices]. Key ends the ID of its control, and Label is the word shown.
type Option struct{ Key, Label string }

// Choices lays out a row of toggles of which one is on. Pressing that one changes nothing.
func (f *Frame) Choices(id, name string, box geom.Rect, options []Option, selected int, choose func(int)) {
	for i, option := range options {
		f.Add(Control{
			ID: id + "-" + option.Key, Role: RoleToggle, Box: box.Column(i, len(options), TightGap),
			Label: option.Label, Name: name + ": " + option.Label, Selected: i == selected,
			Press: func() {
				if i != selected {
					choose(i)
				}
			},
		})
	}
}

// Checkbox lays out a toggle as a box to tick, followed by its label.
func (f *Frame) Checkbox(c Control) {
	c.Role = RoleToggle
	c.Look = Bare
	f.Add(c)
	row := c.Box.Inset(4, 0)
	box := row.CutLeft(26, 8).Limit(26, 26)
	f.Fill(f.Snap(box), f.Theme.Muted)
	f.Fill(f.Snap(box).Inset(2, 2), f.Theme.Shadow)
	if c.Selected {
		f.Icon("check", box.Center(), 18, f.Theme.Accent)
	}
	f.Label(row, c.Label, f.Bold(CaptionText))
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
		total += weight(c)
		room -= Gap
		if c.Label == "" {
			room -= Touch
		}
	}
	for _, c := range buttons {
		c.Box = row.CutLeft(max(room*weight(c)/total, Touch), Gap)
		f.Add(c)
	}
}

// Pager lays out a label between two buttons that go round a number of pages.
// The name says what a page is.
func (f *Frame) Pager(id, name string, row geom.Rect, label string, page, pages int, turn func(page int)) {
	button := func(box geom.Rect, icon, word string, step int) {
		f.Add(Control{
			ID: id + "-" + icon, Box: box, Icon: icon, Name: word + " " + name, Disabled: pages < 2,
			Press: func() { turn((page + step + pages) % pages) },
		})
	}
	back := row.CutLeft(Touch+8, TightGap)
	next := row.CutRight(Touch+8, TightGap)
	button(back, "back", "Previous", -1)
	f.Slab(row, f.Theme.Well)
	f.Text(row.Inset(4, 0), label, f.Bold(MessageText).Center())
	button(next, "next", "Next", +1)
}

// ListBlock returns a [Frame.List] of items in so many columns, as tall as they all need.
func (f *Frame) ListBlock(columns int, itemHeight float64, count int, page *int, item func(i int, box geom.Rect)) Block {
	rows := float64((count + columns - 1) / columns)
	whole := rows*(itemHeight+Gap) - Gap
	return Flexible(min(whole, itemHeight+Gap+Touch), whole, func(box geom.Rect) {
		// The half unit forgives rounding.
		f.List(box, geom.Pt(box.Column(0, columns, Gap).W-0.5, itemHeight-0.5), count, page, item)
	})
}

// List lays out as many of count items as fit, with a pager below if that is
// not all. Each item gets a box of at least the given size.
func (f *Frame) List(room geom.Rect, least geom.Point, count int, page *int, item func(i int, box geom.Rect)) {
	columns := max(1, int((room.W+Gap)/(least.X+Gap)))
	rows := func() int { return max(1, int((room.H+Gap)/(least.Y+Gap))) }
	var pager geom.Rect
	if count > rows()*columns {
		pager = room.CutBottom(Touch, Gap).Limit(320, Touch)
	}
	each := rows() * columns
	pages := max(1, (count+each-1)/each)
	shown := min(*page, pages-1)
	for i := range min(each, count-shown*each) {
		item(shown*each+i, room.Cell(i, columns, rows(), Gap))
	}
	if pages > 1 {
		f.Pager("page", "page", pager, strconv.Itoa(shown+1)+" of "+strconv.Itoa(pages), shown, pages, func(to int) { *page = to })
	}
}
