package campusscene

import (
	"strconv"

	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
)

// logLength is the number of lines that the log keeps.
const logLength = 150

// An entry is a line of the log.
type entry struct {
	Tick  int
	Text  string
	Alarm bool `json:",omitempty"`
}

// layoutLog shows as many of the last entries as fit, and returns how many that is.
func layoutLog(f *ui.Frame, box geom.Rect, entries []entry) (shown int) {
	const gap = 6
	margin := 0.0 // for the tick, where there is room for it
	if box.W > 220 {
		margin = 34
	}
	style := ui.Regular(ui.Pick(f, 15.0, 14, 15)).Top()
	if len(entries) == 0 {
		f.Text(box.Inset(gap, 0), "Nothing has happened yet.", style.In(f.Theme.Muted))
	}
	height := func(e entry) float64 { return f.TextHeight(e.Text, style, box.W-margin-gap) }
	for room := box.H + gap; shown < len(entries); shown++ {
		if room -= height(entries[len(entries)-1-shown]) + gap; room < 0 {
			break
		}
	}
	entries = entries[len(entries)-shown:]
	for i, e := range entries {
		row := box.CutTop(height(e), gap)
		if tick := row.CutLeft(margin, gap); margin > 0 && (i == 0 || e.Tick != entries[i-1].Tick) {
			f.Label(tick, strconv.Itoa(e.Tick), ui.Bold(14).Top().Right().In(f.Theme.Muted))
		}
		color := f.Theme.Text
		if e.Alarm {
			color = f.Theme.Bad
		}
		f.Text(row, e.Text, style.In(color))
	}
	return shown
}

func (s *session) openLog() {
	s.skip()
	ends := []int{len(s.log)} // of the pages turned so far
	s.sh.Open(ui.Still(func(f *ui.Frame) {
		// A short log gets a short sheet. Each entry is allowed two lines.
		room := s.sh.Sheet(f, "Log", 520, min(460, 90+44*float64(len(s.log))))
		row, end := room.CutBottom(ui.Touch, ui.Gap), ends[len(ends)-1]
		start := end - layoutLog(f, room, s.log[:end])
		f.Buttons(row,
			ui.Control{ID: "earlier", Label: "Earlier", Icon: "back", Disabled: start == 0, Press: func() { ends = append(ends, start) }},
			ui.Control{ID: "later", Label: "Later", Icon: "next", Disabled: len(ends) == 1, Press: func() { ends = ends[:len(ends)-1] }},
		)
	}))
}
