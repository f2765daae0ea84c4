package campus

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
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
	const leastGoalHeight, mostGoalHeight = 105, 126
	size := ui.Pick(f, geom.Pt(1060, 590), geom.Pt(820, 330), geom.Pt(420, 680))
	room := m.sh.Sheet(f, fmt.Sprintf("Map, tick %d", m.now().Tick), size.X, size.Y)
	var side geom.Rect
	if f.Form == ui.Tall {
		side = room.CutBottom(leastGoalHeight+ui.Touch+ui.Gap, ui.Gap)
	} else {
		sideWidth := ui.Pick(f, 250.0, 230, 0)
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
