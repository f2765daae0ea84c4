package campus

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A mapSheet shows the map large. Time can pass there, for a deity to watch everyone move.
type mapSheet struct{ *session }

func (s *session) openMap() {
	s.skip()
	s.sh.Open(mapSheet{s})
}

func (m mapSheet) Update(dt float64) {
	if m.advance(dt) {
		m.sh.Surface().Refresh()
	}
	if m.over() && !m.busy() {
		m.sh.Close()
	}
}

func (m mapSheet) Layout(f *ui.Frame) {
	m.sh.FilledSheet(f, fmt.Sprintf("Map, tick %d", m.now().Tick), shell.FullSheet, func(room geom.Rect) { m.fill(f, room) })
}

func (m mapSheet) fill(f *ui.Frame, room geom.Rect) {
	const leastGoalHeight, mostGoalHeight, sideWidth = 105, 126, 240
	var side geom.Rect
	if f.Form == ui.Tall {
		side = room.CutBottom(leastGoalHeight+ui.Touch+ui.Gap, ui.Gap)
	} else {
		side = room.CutRight(sideWidth, 12)
	}
	m.layoutMap(f, room, detailed)
	f.Buttons(side.CutBottom(ui.Touch, ui.Gap), m.deityToggle(), m.waitButton())
	layoutGoal(f, side.CutTop(min(side.H, mostGoalHeight), 10), m.now())
	if f.Form != ui.Tall {
		layoutLog(f, side, m.shownLog())
	}
	if m.busy() {
		f.Animate()
	}
}
