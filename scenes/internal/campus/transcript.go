package campus

import (
	"slices"
	"strings"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
)

// mostExchanges is how many commands a transcript remembers.
const mostExchanges = 30

// An exchange is a typed command, and the last lines of its answer.
type exchange struct {
	command string
	lines   []string
	refused bool
	// ticked is set if the last line is the clock's.
	ticked bool
}

// A transcript is what the command line has been asked and has answered.
type transcript struct {
	// exchanges come newest first.
	exchanges []exchange
	// starts are the first lines of the pages turned to so far.
	starts []int
}

// begin starts the answer to a command, or to none.
func (t *transcript) begin(command string) {
	earlier := t.exchanges[:min(len(t.exchanges), mostExchanges-1)]
	t.exchanges = append([]exchange{{command: command}}, earlier...)
	t.starts = []int{0}
}

func (t *transcript) answer(text string) {
	e := &t.exchanges[0]
	e.lines = append(e.lines, strings.FieldsFunc(text, func(c rune) bool { return c == '\n' })...)
	e.lines = lastOfLog(e.lines)
	e.ticked = false
}

func (t *transcript) refuse(apology string) {
	t.answer(apology)
	t.exchanges[0].refused = true
}

// tell adds an event. Of ticks with nothing between them, only the last is kept.
func (t *transcript) tell(event campus.Event) {
	e := &t.exchanges[0]
	if e.ticked && event.Kind == campus.Ticked {
		e.lines = e.lines[:len(e.lines)-1]
	}
	t.answer(event.String())
	e.ticked = event.Kind == campus.Ticked
}

// latest returns the last answer, for a screen reader.
func (t *transcript) latest() string { return strings.Join(t.exchanges[0].lines, "\n") }

// commands returns what was typed, newest first.
func (t *transcript) commands() []string {
	var commands []string
	for _, e := range t.exchanges {
		if e.command != "" {
			commands = append(commands, e.command)
		}
	}
	return slices.Compact(commands)
}

// A line is one of a transcript's, as it is shown.
type line struct {
	text  string
	color ui.Color
}

// lines returns the whole transcript, with the latest answer the brightest.
func (t *transcript) lines(theme *ui.Theme) []line {
	var lines []line
	for i, e := range t.exchanges {
		color := theme.Text
		if e.refused {
			color = theme.Bad
		} else if i > 0 {
			color = theme.Muted
		}
		if e.command != "" {
			lines = append(lines, line{"> " + paint.Literal(e.command), theme.Accent})
		}
		for _, text := range e.lines {
			lines = append(lines, line{tintColumn(text, theme.Good), color})
		}
	}
	return lines
}

// tintColumn tells the columns of help's indented table apart by color, since spaces cannot align them here.
func tintColumn(text string, color ui.Color) string {
	row, indented := strings.CutPrefix(text, "  ")
	if !indented {
		return text
	}
	form, note, _ := strings.Cut(row, "  ")
	return paint.Tint(color, form) + " " + strings.TrimSpace(note)
}

// layout shows a page of the transcript, with buttons to turn it.
func (t *transcript) layout(f *ui.Frame, box geom.Rect) {
	const lineGap, buttonsWidth = 3, 100
	var back, more geom.Rect
	if f.Form == ui.Short { // which has no height to spare
		column := box.CutRight(buttonsWidth, ui.Gap)
		back, more = column.Row(0, 2, ui.Gap), column.Row(1, 2, ui.Gap)
	} else {
		row := box.CutBottom(ui.Touch, ui.Gap)
		back, more = row.Column(0, 2, ui.Gap), row.Column(1, 2, ui.Gap)
	}
	f.Slab(box, f.Theme.Well)
	box = box.Inset(10, 6)
	style := logText(f).Top()
	lines := t.lines(&f.Theme)
	start := t.starts[len(t.starts)-1]
	end := start
	for ; end < len(lines); end++ {
		text := wrappable(f, lines[end].text, style, box.W)
		height := f.TextHeight(text, style, box.W)
		if height > box.H && end > start {
			break
		}
		f.Text(box.CutTop(min(height, box.H), lineGap), text, style.In(lines[end].color))
	}
	f.Add(ui.Control{ID: "page-back", Box: back, Label: "Back", Disabled: start == 0, Press: func() { t.starts = t.starts[:len(t.starts)-1] }})
	f.Add(ui.Control{ID: "page-more", Box: more, Label: "More", Disabled: end == len(lines), Press: func() { t.starts = append(t.starts, end) }})
}
