package semesterscene

import (
	"fmt"
	"strings"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/semester"
	"tournament-duel/internal/store"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/shell"
)

// worldsScreen is the choice of a world.
type worldsScreen struct {
	*session
	cards []*card
	// saved is the term to continue, if there is one, and week how far it has come.
	saved *store.Item[term]
	week  int
}

// A card is one way to start a term.
type card struct {
	id, name, blurb string
	// standing is the personal best, or else par.
	standing string
	// starred is set once par has been made.
	starred bool
	season  season
	paint   func(f *ui.Frame, b *board)
	press   func()
}

func showWorlds(s *session) {
	w := &worldsScreen{session: s, saved: s.inProgress()}
	if w.saved != nil {
		game, _ := w.saved.Value.resume()
		w.week = min(game.Week, semester.Weeks)
	}
	designs := semester.Designs()
	for i, design := range designs {
		w.cards = append(w.cards, s.designCard(design, season(float64(i)/float64(len(designs)))))
	}
	w.cards = append(w.cards, &card{
		id: "random", name: "Random", blurb: "A world for every seed.", standing: "Pick a seed", press: s.openRandom,
		paint: func(f *ui.Frame, b *board) { f.Icon("dice", b.Center(), b.W*0.55, ink) },
	}, &card{
		id: "file", name: "Your file", blurb: "Ten lines of text, with S, w and f.", standing: "Pick or drop", press: s.PickFile,
		paint: func(f *ui.Frame, b *board) { glyph(f, "semester.upload", b.Center(), b.W*0.55, ink) },
	})
	s.Show(w)
	s.Safeguard()
}

func (s *session) designCard(design *semester.Design, when season) *card {
	par := semester.FindPar(design.World).Score
	c := &card{
		id: design.ID, name: design.Name, blurb: design.Blurb, season: when, standing: "Par: " + par.String(),
		paint: func(f *ui.Frame, b *board) { b.paintMap(f, &design.World) },
		press: func() { s.begin(design.Name, design.World) },
	}
	if best, ok := s.best(design.World); ok {
		c.standing, c.starred = "Best: "+best.String(), best.Compare(par) >= 0
	}
	return c
}

func (w *worldsScreen) Update(float64) {}

func (w *worldsScreen) Layout(f *ui.Frame) {
	const leastBanner = 90
	f.Theme = theme()
	room := shell.Room(f)
	room = room.Limit(ui.Pick(f, 1180.0, 900, 520), room.H)
	columns, gap := ui.Pick(f, 4, 4, 2), ui.Pick(f, 12.0, 6, 6)
	rows := len(w.cards) / columns
	options := room.CutBottom(ui.Pick(f, 52.0, 46, 46), gap)
	resume := options
	if f.Form == ui.Tall && w.saved != nil {
		resume = room.CutBottom(50, gap)
	}
	cards := room.CutBottom(min(room.H, float64(rows)*ui.Pick(f, 146.0, 150, 104)), 0)

	view := backdrop(f, room.Bottom()-room.H*0.24, room.At(0.88, 0).X, max(room.H/280, 0.5))
	if room.H < leastBanner { // the cards hide all but glimpses, which are calmest when they are sky
		view.horizon = f.Bounds.H
	}
	view.season = 0.35
	view.paint(f)
	f.Gradient(geom.Rect{Y: cards.Y, W: f.Bounds.W + 1, H: f.Bounds.H + 1 - cards.Y}, paint.Clear, f.Theme.Shadow.Fade(0.5))
	view.season.paintWeather(f)
	w.Header(f, shell.Header{Title: "Semester", Back: w.Home})
	if room.H >= leastBanner {
		paintBanner(f, room)
	}
	for i, c := range w.cards {
		c.layout(f, cards.Cell(i, columns, rows, gap), i == 0 && w.saved == nil)
	}

	if f.Form != ui.Tall && w.saved != nil {
		resume = options.CutRight(options.W/2-gap/2, gap)
	} else if f.Form != ui.Tall {
		options = options.Limit(options.W/2-gap/2, options.H)
	}
	if w.saved != nil {
		f.Add(ui.Control{
			ID: "continue", Look: ui.Primary, Box: resume, Label: fmt.Sprintf("Continue week %d", w.week), Default: true,
			Hint: "Your term in " + w.saved.Value.Name + ".", Press: func() { showTerm(w.session, w.saved) },
		})
	}
	f.Add(ui.Control{ID: "rules", Box: options.Column(0, 2, gap), Label: "How to play", Press: w.openRules})
	events := options.Column(1, 2, gap)
	f.Plate(events)
	f.Checkbox(ui.Control{
		ID: "events", Box: events.Inset(2, 0), Label: "Random events", Selected: !w.noEvents, Press: func() { w.noEvents = !w.noEvents },
		Hint: "Without The Pavol and the Taminator, a new term is a pure puzzle.",
	})
}

// paintBanner paints the game's name and its cast in the view above the cards.
func paintBanner(f *ui.Frame, box geom.Rect) {
	const name = "Semester"
	size := min(box.H*0.32, box.W*0.15)
	title, chase := box.At(0.24, 0.2), geom.At(box.At(0.65, 0.95), box.H/125)
	if f.Form == ui.Tall {
		size = min(box.H*0.26, box.W*0.13)
		title, chase = box.At(0.38, 0.2), geom.At(box.At(0.42, 0.93), min(box.H/135, box.W/230))
	}
	logo := geom.At(title, size).Turn(-0.04)
	f.Lettering(name, paint.Carved, size, logo.Move(geom.Pt(0, 0.09)), ink, ink)
	f.Lettering(name, paint.Carved, size, logo, gold, ink)
	if f.Form == ui.Wide {
		ribbon := logo.Move(geom.Pt(0, 0.76))
		f.Sprite("semester.ribbon", ribbon.Scale(0.01, 0.01), paint.Solid(redPen))
		f.Lettering("Thirteen weeks. Work, or fun?", paint.Bold, size/4, ribbon.Scale(0.25, 0.25), paper, paint.Clear)
	}
	paintChase(f, chase, f.Ambient())
}

func (c *card) layout(f *ui.Frame, box geom.Rect, first bool) {
	name := c.name + ". " + c.blurb + " " + c.standing + "."
	if c.starred {
		name += " Par made."
	}
	f.Add(ui.Control{ID: c.id, Look: ui.Card, Box: box, Name: name, Default: first, Press: c.press})
	margin := ui.Pick(f, 10.0, 6, 6)
	room := box.Inset(margin, margin)
	standing, title := c.standing, ui.Carved(ui.Pick(f, 19.0, 16, 15)).In(f.Theme.Accent)
	var picture geom.Rect
	if f.Form == ui.Wide {
		picture = square(room.CutLeft(min(room.H, room.W*0.42), margin))
		f.Label(room.CutTop(24, 2), c.name, title)
		f.Label(room.CutTop(room.H-20, 2), c.blurb, ui.Regular(15).Top().In(f.Theme.Muted))
	} else {
		f.Label(room.CutTop(18, 3), c.name, title)
		if label, score, ok := strings.Cut(c.standing, ": "); ok {
			standing = label + ":\n" + strings.ReplaceAll(score, " ", "\u00a0")
		}
		picture = square(room.CutLeft(min(room.H, room.W*0.44), margin))
	}
	f.Label(room, standing, ui.Bold(14))
	f.Slab(picture, paper)
	b := &board{picture.Inset(3, 3)}
	b.paintLawn(f, c.season)
	c.paint(f, b)
	if c.starred {
		paintStar(f, picture.At(0.87, 0.1), 22)
	}
}
