package campus

import (
	"cmp"
	"fmt"
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A lineup is as many objects as fit side by side, and then a place for a button to the rest.
type lineup struct {
	shown, rest []campus.Sight
	row         geom.Rect
}

// lineUp gives each object from least to most of a row's width. They keep
// their order, and any that must be left out are those that rank lowest.
func lineUp(objects []campus.Sight, row geom.Rect, least, most float64, rank func(campus.Sight) int) *lineup {
	l := &lineup{shown: objects}
	if fit := int(row.W / least); len(objects) > fit {
		l.rest = ranked(objects, rank)[fit-1:]
		l.shown = slices.DeleteFunc(slices.Clone(objects), func(o campus.Sight) bool { return includes(l.rest, o.Name) })
	}
	l.row = row.Limit(float64(l.slots())*most, row.H)
	return l
}

func (l *lineup) slots() int { return len(l.shown) + min(len(l.rest), 1) }

func (l *lineup) slot(i int) geom.Rect { return l.row.Column(i, l.slots(), 0) }

// find returns the slot of an object, or that of the button which stands for it.
func (l *lineup) find(name string) (geom.Rect, bool) {
	if i := indexOf(l.shown, name); i >= 0 {
		return l.slot(i), true
	}
	return l.slot(len(l.shown)), includes(l.rest, name)
}

// layoutRest adds the button for what did not fit, if anything did not.
func (l *lineup) layoutRest(f *ui.Frame, id, what string, open func()) {
	if len(l.rest) > 0 {
		f.Add(moreButton(id, l.slot(len(l.shown)).Limit(ui.Touch, ui.Touch), len(l.rest), what, open))
	}
}

// moreButton stands for so many objects that there is no room to show.
func moreButton(id string, box geom.Rect, n int, what string, open func()) ui.Control {
	return ui.Control{ID: id, Box: box, Label: fmt.Sprintf("+%d", n), Name: fmt.Sprintf("%d more %s", n, what), Press: open}
}

// ranked returns the objects in order, highest first.
func ranked(objects []campus.Sight, rank func(campus.Sight) int) []campus.Sight {
	return slices.SortedStableFunc(slices.Values(objects), func(a, b campus.Sight) int { return cmp.Compare(rank(b), rank(a)) })
}

// oldestFirst turns a view's list around, so that newcomers join the end of a row.
func oldestFirst(objects []campus.Sight) []campus.Sight {
	objects = slices.Clone(objects)
	slices.Reverse(objects)
	return objects
}

func indexOf(objects []campus.Sight, name string) int {
	return slices.IndexFunc(objects, func(o campus.Sight) bool { return o.Name == name })
}

func includes(objects []campus.Sight, name string) bool { return indexOf(objects, name) >= 0 }
