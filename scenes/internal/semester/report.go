package semester

import (
	"math"
	"strconv"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// When the grade lands on the report card, and when all is still, in seconds.
const (
	stampTime  = 0.6
	settleTime = 1.6
)

// reportScreen is the report card, beside the way that the student went.
type reportScreen struct {
	*session
	saved *savedTerm
	score semester.Score
	par   semester.Par
	// bestNote compares the score with the personal best.
	bestNote        string
	trail, parTrail []semester.Cell
	showingPar      bool
	age             float64
	pause           shell.ReadingPause
}

// showReport shows how a term ended. The term stays open until that has been read.
func showReport(s *session, saved *savedTerm, end *playback, par semester.Par) {
	world := saved.Value.World
	r := &reportScreen{session: s, saved: saved, score: end.Score, par: par, trail: end.trail, bestNote: "A new personal best!"}
	if best, _ := progress.Load(s.Store).BestTerm(world); !saved.Value.NewBest || best.Compare(r.score) > 0 {
		r.bestNote = "Your best is " + best.String() + "."
	}
	r.parTrail = []semester.Cell{world.Student}
	for i, key := range par.Keys {
		r.parTrail = append(r.parTrail, r.parTrail[i].Step(key))
	}
	s.Show(r)
	s.Announce("Report card. " + r.score.Stats() + par.Verdict(r.score) + " " + r.bestNote)
}

func (r *reportScreen) madePar() bool { return r.score.Compare(r.par.Score) >= 0 }

func (r *reportScreen) Update(dt float64) {
	if r.age < stampTime && r.age+dt >= stampTime {
		r.Sound.Play(sound.Hit, 0.9)
		if r.score.Letter() == r.par.Score.Letter() || r.madePar() {
			r.Sound.Play(sound.Victory, 1.25)
		} else {
			r.Sound.Play(sound.Defeat, 1.25)
		}
	}
	r.age += dt
	if r.pause.Advance(dt) {
		r.markRead()
		r.Surface().Refresh()
	}
}

func (r *reportScreen) markRead() {
	r.saved.Value.Closed = true
	r.saved.Write()
}

func (r *reportScreen) leave() {
	r.markRead()
	showWorlds(r.session)
}

func (r *reportScreen) Layout(f *ui.Frame) {
	f.Theme = theme()
	horizon := f.Bounds.H * ui.Pick(f, 0.56, 0.56, 0.3)
	unit := ui.Pick(f, f.Bounds.H/520, 0.7, 0.8)
	view := backdrop(f, horizon, f.Bounds.W*0.957, unit)
	view.season = 1
	view.paint(f)
	view.season.paintWeather(f)
	room := r.Header(f, shell.Header{Title: "Report card", Back: r.leave})
	largest := ui.Pick(f, geom.Pt(1060, 550), geom.Pt(760, 400), geom.Pt(440, 780))
	room = room.Limit(largest.X, largest.Y)

	gap := ui.Pick(f, 18.0, 8, 8)
	buttonsHeight := ui.Pick(f, 54.0, 46, 2*46+ui.Gap)
	buttons := room.CutBottom(buttonsHeight, gap)
	if f.Form == ui.Tall {
		const cardShare, leastCard = 0.44, 200
		r.layoutCard(f, room.CutTop(max(room.H*cardShare, leastCard), gap))
		r.layoutRoute(f, room)
	} else {
		lawn := room.CutRight(room.H, gap)
		room.H -= 4 // for the card's shadow
		r.layoutCard(f, room)
		r.layoutRoute(f, lawn)
	}
	r.layoutButtons(f, buttons)
}

func (r *reportScreen) layoutButtons(f *ui.Frame, box geom.Rect) {
	route := ui.Control{
		ID: "par-route", Role: ui.RoleToggle, Label: "Par route", Selected: r.showingPar, Press: func() { r.showingPar = !r.showingPar },
	}
	save := ui.Control{ID: "save", Label: "Save " + semester.StatsFile, Press: func() { r.SaveFile(semester.StatsFile, r.score.Stats()) }}
	worlds := ui.Control{ID: "worlds", Label: "Worlds", Press: r.leave}
	again := ui.Control{ID: "again", Look: ui.Primary, Label: "Play again", Default: true, Press: func() { r.begin(afresh(r.saved.Value)) }}
	switch {
	case !r.pause.Over():
		r.pause.Layout(f, box)
	case f.Form == ui.Tall:
		f.Buttons(box.Row(0, 2, ui.Gap), route, save)
		f.Buttons(box.Row(1, 2, ui.Gap), worlds, again)
	default:
		f.Buttons(box, worlds, save, route, again)
	}
}

func (r *reportScreen) layoutRoute(f *ui.Frame, box geom.Rect) {
	words := "The way you went:"
	trail := r.trail
	color := paper
	if r.showingPar {
		words = "The way to par:"
		trail = r.parTrail
		color = gold
	}
	for _, c := range trail {
		words += " " + c.String()
	}
	f.Describe("route", box, words)
	world := r.saved.Value.World
	world.Student = trail[len(trail)-1]
	b := paintBoard(f, box, 0.3, edgeFor(box))
	b.paintRoute(f, trail, color)
	b.paintMap(f, &world)
}

func (r *reportScreen) layoutCard(f *ui.Frame, box geom.Rect) {
	paintPaper(f, box)
	line := box.H / 9.4 // the card is ruled, and everything on it is sized by its lines
	size := geom.Clamp(math.Round(line*0.5), smallSize, 21)
	f.Fill(f.Snap(geom.Rect{X: box.X + line*0.7, Y: box.Y, W: 1.5, H: box.H}), redPen.Fade(0.4))
	room := box.Inset(line*0.5, line*0.2)
	room.CutLeft(line*0.5, 0)
	ruledLine := func(from *geom.Rect, lines float64) geom.Rect {
		row := from.CutTop(line*lines, 0)
		f.Fill(f.Snap(geom.Rect{X: row.X, Y: row.Bottom(), W: row.W, H: 1}), workTint)
		return row
	}

	f.Text(ruledLine(&room, 1.4), r.saved.Value.Name, ui.Carved(math.Round(size*1.45)).In(ink))
	marks := room.CutTop(3.6*line, 0)
	r.layoutGrade(f, square(marks.CutRight(marks.H, line/4)))
	tally := func(id string, item semester.Item, label string, points int) {
		row := ruledLine(&marks, 1.8)
		f.Add(ui.Control{ID: id, Look: ui.Bare, Box: row, Name: label + ": " + strconv.Itoa(points)})
		strong, _ := colors(item)
		paintEmblem(f, row.CutLeft(line*1.1, line/4), item)
		f.Label(row.CutRight(line, 0), strconv.Itoa(points), ui.Carved(math.Round(size*1.7)).Right().In(strong))
		f.Label(row, label, ui.Bold(size).In(ink))
	}
	tally("work", semester.Work, "Grade points", r.score.Grade)
	tally("fun", semester.Fun, "Fun points", r.score.Fun)

	verdict := ruledLine(&room, 1.8)
	f.Add(ui.Control{ID: "par", Look: ui.Bare, Box: verdict, Name: r.par.Verdict(r.score), Hint: parHint})
	f.Label(verdict, r.par.Verdict(r.score), ui.Bold(size).In(ink))
	f.Text(ruledLine(&room, 1.1), r.bestNote, ui.Regular(size).In(ink))
	f.Text(room, remark(r.score, r.par.Score), ui.Bold(size).In(redPen))
}

// layoutGrade has the letter come down on the card like a stamp, with a star if it made par.
func (r *reportScreen) layoutGrade(f *ui.Frame, box geom.Rect) {
	f.Describe("letter", box, "Letter grade: "+r.score.Letter())
	age := r.age
	if f.ReducedMotion {
		age = settleTime
	} else if age < settleTime {
		f.Animate()
	}
	fall := geom.EaseIn(geom.Progress(age, 0.2, stampTime))
	t := geom.At(box.Center(), box.W/108*(2-fall)).Turn(-0.14 * fall)
	color := redPen.Fade(fall)
	f.Sprite("semester.ring", t, paint.Solid(color))
	f.Lettering(r.score.Letter(), paint.Carved, box.W*0.7, t.Scale(74, 74), color, paint.Clear)
	if r.madePar() && age > stampTime {
		after := geom.Progress(age, stampTime, settleTime)
		star := t.Move(geom.Pt(40, -36))
		paintSparks(f, star.Scale(2, 2), after, gold)
		paintStar(f, star.Origin, 34*t.Unit()*geom.Overshoot(min(1, 3*after)))
	}
}
