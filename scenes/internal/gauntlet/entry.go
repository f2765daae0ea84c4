package gauntlet

import (
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// An entry is a picture, a title and a sentence or two: a totem, a boss, a fight or a run.
type entry struct {
	picture     func(f *ui.Frame, box geom.Rect)
	title, text string
	// press, if set, makes it a button.
	press func()
}

// powerEntry returns the entry of a totem or a boss's rule. The aside, if any, follows its name.
func powerEntry(p duel.Power, aside string) entry {
	return entry{
		picture: func(f *ui.Frame, box geom.Rect) { drawTotem(f, box, p.Kind) },
		title:   strings.TrimSpace(paint.Tint(stage.EmblemOf(p.Kind).Color, p.Kind.String()) + " " + aside),
		text:    p.Text(),
	}
}

func drawTotem(f *ui.Frame, box geom.Rect, kind duel.PowerKind) {
	emblem := stage.EmblemOf(kind)
	drawToken(f, box, emblem.Icon, emblem.Color)
}

// drawToken paints an icon on a glowing disc that fills a box.
func drawToken(f *ui.Frame, box geom.Rect, icon string, color ui.Color) {
	radius := 0.44 * min(box.W, box.H)
	f.Glow(geom.Around(box.Center(), 3.2*radius, 3.2*radius), color.Fade(0.3))
	duelview.DrawBadge(f, icon, box.Center(), radius, color, f.Theme.Shadow)
}

func (e entry) words() string { return e.title + ". " + e.text }

// show lays out the entry with no plate of its own.
func (e entry) show(f *ui.Frame, id string, box geom.Rect) {
	f.Describe(id, box, e.words())
	e.fill(f, box)
}

// offer lays out the entry as a control.
func (e entry) offer(f *ui.Frame, control ui.Control) {
	control.Look = ui.Card
	control.Name = e.words()
	f.Add(control)
	e.fill(f, control.Box.Inset(ui.Gap, 2))
}

// fill puts the picture above the words in an upright box, and otherwise beside them.
func (e entry) fill(f *ui.Frame, room geom.Rect) {
	const mostAbove, mostBeside, besideShare, leastUpright = 190, 180, 0.36, 150
	title, text := f.Bold(ui.LeadText), f.Regular(ui.BodyText).Top()
	titleHeight := min(title.Size*paint.LineHeight, room.H/3)
	if room.H >= leastUpright && room.W < 1.8*room.H {
		title, text = title.Center(), text.Center()
		wordsHeight := titleHeight + f.TextHeight(e.text, text, room.W)
		room = room.Limit(room.W, mostAbove+wordsHeight+2*ui.Gap).Inset(0, ui.Gap)
		e.picture(f, room.CutTop(room.H-wordsHeight-ui.Gap, ui.Gap))
	} else {
		width := min(room.H, room.W*besideShare, mostBeside)
		if f.TextHeight(e.text, text, room.W-width-ui.Gap) > room.H-titleHeight { // the words come first
			width /= 2
		}
		e.picture(f, room.CutLeft(width, ui.Gap))
		room = room.Limit(room.W, titleHeight+f.TextHeight(e.text, text, room.W))
	}
	f.Label(room.CutTop(titleHeight, 0), e.title, title)
	f.Label(room, e.text, text)
}

// entrySize returns the least room that any entry needs.
func entrySize(f *ui.Frame) geom.Point {
	return ui.Pick(f, geom.Pt(390, 84), geom.Pt(310, 62), geom.Pt(280, 76))
}

// layoutEntries lays out a page of a list.
func layoutEntries(f *ui.Frame, room geom.Rect, entries []entry, page *int) {
	f.List(room, entrySize(f), len(entries), page, func(i int, box geom.Rect) {
		e, id := entries[i], "entry-"+strconv.Itoa(i+1)
		if e.press != nil {
			e.offer(f, ui.Control{ID: id, Box: box, Press: e.press})
			return
		}
		f.Slab(box, f.Theme.Well)
		e.show(f, id, box.Inset(ui.Gap, 2))
	})
}

// openEntries opens a sheet with a list, which is no taller than that needs.
func (j *journey) openEntries(title string, entries []entry) {
	page := 0
	j.app.Open(ui.Still(func(f *ui.Frame) {
		size := entrySize(f)
		columns := min(len(entries), ui.Pick(f, 2, 2, 1))
		rows := (len(entries) + columns - 1) / columns
		const spare = 90 // which is too little for one more column
		room := j.app.Sheet(f, title, float64(columns)*size.X+spare, ui.Stacked(rows, size.Y, ui.Gap)+1)
		layoutEntries(f, room, entries, &page)
	}))
}
