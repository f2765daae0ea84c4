package semester

import (
	"fmt"
	"math"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

const parHint = "Par is the best letter grade, and then the most fun, that this world allows when no event happens."

// scoreRows divides the panel of scores among the grade, the fun and par.
func scoreRows(panel geom.Rect) (grade, fun, par geom.Rect) {
	margin := geom.Clamp(panel.H/16, 6, 14)
	room := panel.Inset(margin, margin)
	par = room.CutBottom(room.H*0.17, margin/2)
	return room.Row(0, 2, margin), room.Row(1, 2, margin), par
}

// emblemBox returns where the panel of scores has its picture of work or fun.
func emblemBox(panel geom.Rect, item semester.Item) geom.Rect {
	row, fun, _ := scoreRows(panel)
	if item == semester.Fun {
		row = fun
	}
	return square(row.CutLeft(min(row.H, row.W*0.21), 0))
}

// layoutScores shows the points so far, and par once it is known.
func layoutScores(f *ui.Frame, panel geom.Rect, score semester.Score, par *semester.Par) {
	f.Slab(panel.Shift(0, 4), f.Theme.Shadow.Fade(0.4))
	f.Plate(panel)
	gradeRow, funRow, parRow := scoreRows(panel)
	size := geom.Clamp(math.Round(gradeRow.H*0.28), smallSize, 18)
	// meter lays out a row's picture and words, and returns the room for its gauge.
	meter := func(row geom.Rect, item semester.Item, c ui.Control) geom.Rect {
		c.Look = ui.Bare
		c.Box = row
		f.Add(c)
		emblem := emblemBox(panel, item)
		_, pale := colors(item)
		paintMark(f, emblem, item, pale)
		paintEmblem(f, emblem.Inset(emblem.W/12, emblem.W/12), item)
		row.CutLeft(emblem.W, size/2)
		row = row.Limit(row.W, size*3.2)
		f.Label(row.CutTop(size+2, size*0.35), c.Label, ui.Bold(size))
		return row
	}

	points := fmt.Sprintf("Grade points: %d", score.Grade)
	ladder := meter(gradeRow, semester.Work, ui.Control{
		ID: "work", Label: points, Name: points + ", letter grade " + score.Letter(),
		Hint: fmt.Sprintf("Each piece of work is a grade point and a better letter, up to an A at %d.", semester.TopGrade),
	})
	paintLadder(f, score, ladder)
	gauge := meter(funRow, semester.Fun, ui.Control{
		ID: "fun", Label: fmt.Sprintf("Fun points: %d", score.Fun), Hint: "Each bit of fun is a point. Between equal letter grades, more fun wins.",
	})
	if par == nil {
		return
	}
	paintPips(f, gauge, score.Fun, par.Score.Fun)
	goal := "Par: " + par.Score.String()
	f.Add(ui.Control{ID: "par", Look: ui.Bare, Box: parRow, Name: goal, Hint: parHint})
	f.Label(parRow, goal, ui.Bold(size).Center().In(f.Theme.Accent))
}

// paintLadder paints the letters from F to A, lit as far as the score has climbed.
func paintLadder(f *ui.Frame, score semester.Score, box geom.Rect) {
	for points := range semester.TopGrade + 1 {
		rung := box.Column(points, semester.TopGrade+1, 2)
		letter := semester.Score{Grade: points}.Letter()
		face, color := f.Theme.Shadow, f.Theme.Muted
		if letter == score.Letter() {
			face, color = workTint, ink
			rung = rung.Inset(0, -2)
		} else if points < score.Grade {
			face, color = workBlue, paper
		}
		f.Slab(rung, face)
		f.Label(rung, letter, ui.Carved(max(smallSize, math.Round(box.H*0.6))).Center().In(color))
	}
}

// paintPips paints a disc for each point of fun, and an empty one for each that par has more.
func paintPips(f *ui.Frame, box geom.Rect, fun, par int) {
	const leastPlaces = 5
	count := max(fun, par, leastPlaces)
	margin := box.W / float64(count) / 10
	for i := range max(fun, par, 1) {
		pip := square(box.Column(i, count, 0)).Inset(margin, margin)
		if i < fun {
			f.Oval(pip, 0xFF6FA8FF)
		} else {
			f.Oval(pip, f.Theme.Shadow)
			f.Ring(pip, 1, f.Theme.Edge)
		}
	}
}
