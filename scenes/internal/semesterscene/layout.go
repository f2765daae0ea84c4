package semesterscene

import (
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
)

// places are where the parts of the term's screen go.
type places struct {
	quad, scores, news, keypad geom.Rect
	calendar                   calendar
	// sky is the clear view of the clock tower, where The Pavol comes down.
	sky geom.Rect
}

func arrange(f *ui.Frame, room geom.Rect) *places {
	if f.Form == ui.Tall {
		return stack(room)
	}
	p := new(places)
	gap := ui.Pick(f, 22.0, 8, 0)
	side := min(room.H, room.W-2*(gap+ui.Pick(f, 200.0, 170, 0)))
	room = room.Limit(side+2*(gap+ui.Pick(f, 290.0, 230, 0)), side)
	flank := (room.W-side)/2 - gap
	left, right := room.CutLeft(flank, gap), room.CutRight(flank, gap)
	p.quad = room

	left = left.Inset(0, 2).Shift(0, ui.Pick(f, 2.0, 0, 0))
	p.scores = left.CutBottom(ui.Pick(f, flank*0.7, left.H/2, 0), 10)
	p.calendar = newCalendar(left.CutTop(min(left.H, flank*0.76), 0))

	right.H -= 2
	p.keypad = right.CutBottom(ui.Pick(f, max(flank*0.7, 160), min(right.H*0.52, 170), 0), ui.Pick(f, 10.0, 6, 0))
	p.news = right.CutBottom(ui.Pick(f, 72.0, 56, 0), 0)
	p.sky = right
	return p
}

// stack arranges an upright screen. What the board does not need goes to the keys, and then to the view.
func stack(room geom.Rect) *places {
	const gap, leastNews, leastCalendar = 5, 38, 30
	p := new(places)
	spare := room.H - room.W - leastKeypad - leastNews - leastCalendar - 3*gap
	grow := func(least, most float64) float64 {
		extra := geom.Clamp(spare, 0, most-least)
		spare -= extra
		return least + extra
	}
	bottom := room.CutBottom(grow(leastKeypad, min(room.W*0.45, 190)), gap)
	bottom = bottom.Limit(480, bottom.H)
	p.keypad, p.scores = bottom.CutRight(bottom.H, gap+2), bottom
	p.scores.H -= 3
	p.news = room.CutBottom(grow(leastNews, 44), gap)
	p.quad = room.CutBottom(min(room.W, room.H-leastCalendar-gap), gap)
	p.calendar = newCalendar(room.CutBottom(leastCalendar, 0))
	p.sky = room
	if room.H < 70 { // with no sky to speak of, The Pavol comes briefly in front of the scores
		p.sky = p.scores
	}
	return p
}
