package semester

import (
	"fmt"
	"math"
	"strconv"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A calendar is the place of the thirteen weeks: one strip of them, or a page with a title and rows.
type calendar struct {
	box, title, weeks geom.Rect
	columns, rows     int
}

func newCalendar(box geom.Rect) calendar {
	const leastHeightForRows, leastHeightForTitle = 100, 50
	const titleShare, leastTitle, mostTitle = 0.22, 26, 48
	c := calendar{box: box, weeks: box, columns: semester.Weeks, rows: 1}
	if box.H > leastHeightForRows {
		c.columns, c.rows = 5, 3
	}
	if box.H > leastHeightForTitle {
		c.title = c.weeks.CutTop(geom.Clamp(box.H*titleShare, leastTitle, mostTitle), 0)
	}
	margin := geom.Clamp(box.H/24, 3, 9)
	c.weeks = c.weeks.Inset(margin, margin)
	return c
}

// page returns the box of a week, counted from 0.
func (c *calendar) page(i int) geom.Rect { return c.weeks.Cell(i, c.columns, c.rows, float64(c.rows)) }

func (c *calendar) layout(f *ui.Frame, p *playback) {
	now := fmt.Sprintf("Week %d of %d", min(p.Week, semester.Weeks), semester.Weeks)
	hint := fmt.Sprintf("A turn takes a week: none if The Pavol comes, and %d if the Taminator catches you.", semester.CaughtWeeks)
	f.Add(ui.Control{ID: "week", Look: ui.Bare, Box: c.box, Name: now, Hint: hint})
	paintPaper(f, c.box)
	if title := c.title; title.H > 0 {
		f.Slab(title, redPen)
		f.Fill(f.Snap(geom.Rect{X: title.X, Y: title.Center().Y, W: title.W, H: title.H / 2}), redPen)
		f.Label(title.Inset(24, 2), now, ui.Carved(math.Round(title.H*0.3+9)).Center().In(paper))
		for _, x := range []float64{title.X + 15, title.Right() - 15} {
			paintGlyph(f, "semester.binding", geom.Pt(x, title.Y), 20, f.Theme.Muted)
		}
	}
	for i, w := range p.weeks {
		c.paintWeek(f, i, w, p.elapsed()-float64(i))
	}
	if c.rows > 1 {
		end := c.page(semester.Weeks).Union(c.page(semester.Weeks + 1))
		paintGlyph(f, "semester.graduation", end.Center(), end.H*0.7, pencil.Mix(paper, 0.3))
	}
}

// paintWeek paints a week of which a share is gone. That is below 0 before it starts, and above 1 after it ends.
func (c *calendar) paintWeek(f *ui.Frame, i int, w week, gone float64) {
	page := c.page(i)
	side := min(page.W, page.H)
	number := func(color ui.Color) {
		f.Label(page, strconv.Itoa(i+1), ui.Bold(max(smallSize, math.Round(side*0.4))).Center().In(color))
	}
	switch {
	case gone < 0:
		f.Slab(page, ruled.Mix(paper, 0.45))
		number(ink)
	case w.stolen:
		f.Slab(page, ink)
		paintGlyph(f, "semester.glare", page.Center(), side*0.8, alarm)
	case gone < 0.5:
		f.Slab(page, gold)
		f.Border(page, 2, ink)
		number(ink)
	case w.gained != semester.Nothing:
		_, pale := colors(w.gained)
		f.Slab(page, pale)
		paintEmblem(f, page.Inset(side*0.1, side*0.1), w.gained)
	default:
		f.Slab(page, ruled)
		paintGlyph(f, "semester.cross", page.Center(), side*0.5, redPen.Fade(geom.Progress(gone, 0.5, 1)))
	}
	if w.pavolCame {
		paintStar(f, page.At(0.86, 0.12), side*0.42)
	}
}
