package semester

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
)

// A termLayout is where the parts of the term's screen go.
type termLayout struct {
	board, scores, news, keypad geom.Rect
	calendar                    calendar
	// sky is the clear view of the clock tower, where The Pavol comes down.
	sky geom.Rect
}

func arrange(f *ui.Frame, room geom.Rect) *termLayout {
	switch f.Form {
	case ui.Wide:
		return arrangeWide(room)
	case ui.Short:
		return arrangeShort(room)
	default:
		return arrangeTall(room)
	}
}

func arrangeWide(room geom.Rect) *termLayout {
	const boardGap, leastFlank, mostFlank = 22, 200, 290
	const gap, keypadHeight, newsHeight, panelShape = 10, 160, 72, 0.7
	left, middle, right := flanked(room, boardGap, leastFlank, mostFlank)
	left = left.Shift(0, 2)
	l := &termLayout{board: middle}
	l.scores = left.CutBottom(left.W*panelShape, gap)
	l.calendar = hangCalendar(left)
	l.keypad = right.CutBottom(max(right.W*panelShape, keypadHeight), gap)
	l.news = right.CutBottom(newsHeight, 0)
	l.sky = right
	return l
}

func arrangeShort(room geom.Rect) *termLayout {
	const boardGap, leastFlank, mostFlank = 8, 170, 230
	const scoresGap, keypadShare, mostKeypad, newsHeight = 10, 0.52, 170, 56
	left, middle, right := flanked(room, boardGap, leastFlank, mostFlank)
	l := &termLayout{board: middle}
	l.scores = left.CutBottom(left.H/2, scoresGap)
	l.calendar = hangCalendar(left)
	l.keypad = right.CutBottom(min(right.H*keypadShare, mostKeypad), ui.Gap)
	l.news = right.CutBottom(newsHeight, 0)
	l.sky = right
	return l
}

// flanked divides a room into the largest square that leaves a column on each side, and those columns.
func flanked(room geom.Rect, gap, leastFlank, mostFlank float64) (left, middle, right geom.Rect) {
	const shadow = 2
	side := min(room.H, room.W-2*(gap+leastFlank))
	middle = room.Limit(side+2*(gap+mostFlank), side)
	flank := (middle.W-side)/2 - gap
	left = middle.CutLeft(flank, gap).Inset(0, shadow)
	right = middle.CutRight(flank, gap)
	right.H -= shadow
	return left, middle, right
}

// hangCalendar places the calendar at the top of a column.
func hangCalendar(column geom.Rect) calendar {
	const tallestShape = 0.76
	return newCalendar(column.CutTop(min(column.H, column.W*tallestShape), 0))
}

// arrangeTall gives what the board does not need to the keys, and then to the view.
func arrangeTall(room geom.Rect) *termLayout {
	const gap, leastNews, mostNews, leastCalendar, leastSky = 5, 38, 44, 30, 70
	const keypadShare, mostKeypad, widestBottom, scoresShadow = 0.45, 190, 480, 3
	spare := room.H - room.W - leastKeypad - leastNews - leastCalendar - 3*gap
	grow := func(least, most float64) float64 {
		extra := geom.Clamp(spare, 0, most-least)
		spare -= extra
		return least + extra
	}
	bottom := room.CutBottom(grow(leastKeypad, min(room.W*keypadShare, mostKeypad)), gap)
	bottom = bottom.Limit(widestBottom, bottom.H)
	l := new(termLayout)
	l.keypad = bottom.CutRight(bottom.H, gap+2)
	l.scores = bottom
	l.scores.H -= scoresShadow
	l.news = room.CutBottom(grow(leastNews, mostNews), gap)
	l.board = room.CutBottom(min(room.W, room.H-leastCalendar-gap), gap)
	l.calendar = newCalendar(room.CutBottom(leastCalendar, 0))
	l.sky = room
	if room.H < leastSky { // The Pavol then comes briefly in front of the scores
		l.sky = l.scores
	}
	return l
}
