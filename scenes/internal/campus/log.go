package campus

import (
	"slices"
	"strconv"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// logLength is the number of lines that the log keeps.
const logLength = 150

// lastOfLog returns the entries that a log keeps.
func lastOfLog[T any](entries []T) []T { return entries[max(0, len(entries)-logLength):] }

// record gives an event its line in the log, and reports whether it was in the avatar's sight.
func (s *session) record(e campus.Event) (near bool) {
	view := s.game.Look()
	near = e.Actor == s.name || e.Near(view.Place)
	if text := s.narrate(e, near); text != "" {
		s.log = append(s.log, library.LogLine{Tick: view.Tick, Text: text, Alarm: s.alarming(e)})
	}
	return near
}

// layoutLog shows as many of the last entries as fit, and returns how many that is.
func layoutLog(f *ui.Frame, box geom.Rect, entries []library.LogLine) (shown int) {
	const leastWidthForTicks = 220
	tickWidth := 0.0
	if box.W > leastWidthForTicks {
		tickWidth = 34
	}
	style := logText(f).Top()
	if len(entries) == 0 {
		f.Text(box.Inset(ui.Gap, 0), "Nothing has happened yet.", style.In(f.Theme.Muted))
	}
	width := box.W - tickWidth - ui.Gap
	words := func(e library.LogLine) string { return wrappable(f, e.Text, style, width) }
	height := func(e library.LogLine) float64 { return f.TextHeight(words(e), style, width) }
	room := box.H + ui.Gap
	for _, e := range slices.Backward(entries) {
		room -= height(e) + ui.Gap
		if room < 0 {
			break
		}
		shown++
	}
	if shown == 0 && len(entries) > 0 {
		f.Text(box.Inset(ui.Gap, 0), "Open the log to read the last line.", style.In(f.Theme.Muted))
	}
	entries = entries[len(entries)-shown:]
	for i, e := range entries {
		row := box.CutTop(height(e), ui.Gap)
		tick := row.CutLeft(tickWidth, ui.Gap)
		if tickWidth > 0 && (i == 0 || e.Tick != entries[i-1].Tick) {
			f.Label(tick, strconv.Itoa(e.Tick), ui.Bold(smallSize).Top().Right().In(f.Theme.Muted))
		}
		color := f.Theme.Text
		if e.Alarm {
			color = f.Theme.Bad
		}
		f.Text(row, words(e), style.In(color))
	}
	return shown
}

func (s *session) openLog() {
	s.skip()
	ends := []int{len(s.log)} // of the pages turned so far
	s.sh.Open(ui.Still(func(f *ui.Frame) {
		// A short log gets a short sheet. Each entry is allowed two lines.
		const entryHeight = 44
		end := ends[len(ends)-1]
		entries := ui.Flexible(entryHeight+ui.Touch, entryHeight*float64(len(s.log)+1)+ui.Touch, func(room geom.Rect) {
			row := room.CutBottom(ui.Touch, ui.Gap)
			start := end - layoutLog(f, room, s.log[:end])
			f.Buttons(row,
				ui.Control{ID: "earlier", Label: "Earlier", Icon: "back", Disabled: start == 0, Press: func() { ends = append(ends, start) }},
				ui.Control{ID: "later", Label: "Later", Icon: "next", Disabled: len(ends) == 1, Press: func() { ends = ends[:len(ends)-1] }},
			)
		})
		s.sh.SheetOf(f, "Log", shell.MediumSheet, entries)
	}))
}
