package semester

import (
	"fmt"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/storage/settings"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// worldsScreen is the choice of a world.
type worldsScreen struct {
	*session
	cards []*card
	// saved is the term to continue, if there is one, and week how far it has come.
	saved *savedTerm
	week  int
}

func showWorlds(s *session) {
	inProgress, unread := s.stored()
	if unread != nil {
		showTerm(s, unread)
		return
	}
	w := &worldsScreen{session: s, saved: inProgress}
	if w.saved != nil {
		game, _ := replay(w.saved)
		w.week = game.Week
	}
	designs := semester.Designs()
	for i, design := range designs {
		w.cards = append(w.cards, s.designCard(design, season(float64(i)/float64(len(designs)))))
	}
	w.cards = append(w.cards, &card{
		id: "random", name: "Random", blurb: "A world for every seed.", caption: "Pick a seed", press: s.openRandom,
		paint: func(f *ui.Frame, b *board) { f.Icon("dice", b.Center(), b.W*0.55, ink) },
	}, &card{
		id: "file", name: "Your file", blurb: "Ten lines of text, with S, w and f.", caption: "Pick or drop", press: s.openFileFormat,
		paint: func(f *ui.Frame, b *board) { paintGlyph(f, "semester.upload", b.Center(), b.W*0.55, ink) },
	})
	s.Show(w)
	s.ProtectSaves()
}

func (w *worldsScreen) Update(float64) {}

func (w *worldsScreen) Layout(f *ui.Frame) {
	const leastBanner = 90
	widest := ui.Pick(f, 1180.0, 900, 520)
	gap := ui.Pick(f, 12.0, 6, 6)
	cardHeight := ui.Pick(f, 146.0, 150, 104)
	columns := ui.Pick(f, 4, 4, 2)
	rows := len(w.cards) / columns

	f.Theme = theme()
	room := shell.Room(f)
	room = room.Limit(widest, room.H)
	options, resume := w.cutButtons(f, &room, gap)
	cards := room.CutBottom(min(room.H, float64(rows)*cardHeight), 0)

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
	w.layoutButtons(f, options, resume, gap)
}

// cutButtons takes from the foot of the room a row for the options, and a box for Continue if there is a term.
func (w *worldsScreen) cutButtons(f *ui.Frame, room *geom.Rect, gap float64) (options, resume geom.Rect) {
	const resumeHeight = 50
	rowHeight := ui.Pick(f, 52.0, 46, 46)
	options = room.CutBottom(rowHeight, gap)
	switch half := options.W/2 - gap/2; {
	case f.Form == ui.Tall && w.saved != nil:
		resume = room.CutBottom(resumeHeight, gap)
	case w.saved != nil:
		resume = options.CutRight(half, gap)
	case f.Form != ui.Tall:
		options = options.Limit(half, options.H)
	}
	return options, resume
}

func (w *worldsScreen) layoutButtons(f *ui.Frame, options, resume geom.Rect, gap float64) {
	if w.saved != nil {
		f.Add(ui.Control{
			ID: "continue", Look: ui.Primary, Box: resume, Label: fmt.Sprintf("Continue week %d", w.week), Default: true,
			Hint: "The term in progress: " + w.saved.Value.Name + ".", Press: func() { showTerm(w.session, w.saved) },
		})
	}
	f.Add(ui.Control{ID: "rules", Box: options.Column(0, 2, gap), Label: "How to play", Press: w.openRules})
	events := options.Column(1, 2, gap)
	f.Plate(events)
	f.Checkbox(ui.Control{
		ID: "events", Box: events.Inset(2, 0), Label: "Random events", Selected: !w.Settings().NoSemesterEvents, Press: w.toggleEvents,
		Hint: "Without The Pavol and the Taminator, a new term is a pure puzzle.",
	})
}

func (w *worldsScreen) toggleEvents() {
	w.ChangeSettings(func(s *settings.Settings) { s.NoSemesterEvents = !w.Settings().NoSemesterEvents })
}

// paintBanner paints the game's name and its cast in the view above the cards.
func paintBanner(f *ui.Frame, box geom.Rect) {
	const name = "Semester"
	size := min(box.H*0.32, box.W*0.15)
	title := box.At(0.24, 0.2)
	chase := geom.At(box.At(0.65, 0.95), box.H/125)
	if f.Form == ui.Tall {
		size = min(box.H*0.26, box.W*0.13)
		title = box.At(0.38, 0.2)
		chase = geom.At(box.At(0.42, 0.93), min(box.H/135, box.W/230))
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
