package semester

import (
	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
)

// A card is one way to start a term.
type card struct {
	id, name, blurb string
	// caption is followed by the score, if the card has one: the personal best, or else par.
	caption, score string
	madePar        bool
	season         season
	paint          func(f *ui.Frame, b *board)
	press          func()
}

func (s *session) designCard(design *semester.Design, when season) *card {
	par := semester.FindPar(design.World).Score
	c := &card{
		id: design.ID, name: design.Name, blurb: design.Blurb, season: when, caption: "Par:", score: par.String(),
		paint: func(f *ui.Frame, b *board) { b.paintMap(f, &design.World) },
		press: func() { s.begin(s.newTerm(design.Name, design.World)) },
	}
	if best, ok := progress.Load(s.Store).BestTerm(design.World); ok {
		c.caption, c.score = "Best:", best.String()
		c.madePar = best.Compare(par) >= 0
	}
	return c
}

// footer returns the caption and the score, on one line or with the score on a second.
func (c *card) footer(twoLines bool) string {
	switch {
	case c.score == "":
		return c.caption
	case twoLines:
		return c.caption + "\n" + c.score
	default:
		return c.caption + " " + c.score
	}
}

func (c *card) layout(f *ui.Frame, box geom.Rect, isDefault bool) {
	name := c.name + ". " + c.blurb + " " + c.footer(false) + "."
	if c.madePar {
		name += " Par made."
	}
	f.Add(ui.Control{ID: c.id, Look: ui.Card, Box: box, Name: name, Default: isDefault, Press: c.press})
	margin := ui.Pick(f, 10.0, 6, 6)
	room := box.Inset(margin, margin)
	title := cardTitleText(f).In(f.Theme.Accent)
	var picture geom.Rect
	if f.Form == ui.Wide {
		const pictureShare, titleHeight = 0.42, 24
		picture = square(room.CutLeft(min(room.H, room.W*pictureShare), margin))
		f.Label(room.CutTop(titleHeight, 2), c.name, title)
		footerHeight := f.TextHeight(c.footer(false), ui.Bold(smallSize), room.W)
		f.Label(room.CutTop(room.H-footerHeight-2, 2), c.blurb, ui.Regular(blurbSize).Top().In(f.Theme.Muted))
	} else {
		const pictureShare, titleHeight = 0.44, 18
		f.Label(room.CutTop(titleHeight, 3), c.name, title)
		picture = square(room.CutLeft(min(room.H, room.W*pictureShare), margin))
	}
	f.Label(room, c.footer(f.Form != ui.Wide), ui.Bold(smallSize))
	f.Slab(picture, paper)
	b := &board{picture.Inset(3, 3)}
	b.paintLawn(f, c.season)
	c.paint(f, b)
	if c.madePar {
		paintStar(f, picture.At(0.87, 0.1), 22)
	}
}
