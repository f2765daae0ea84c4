package semester

import (
	"bytes"
	"fmt"
	"strings"

	"tournament-duel/internal/extras/semester"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

const sampleFile = "world.txt"

// TakeFile starts a term in a world file that the player has picked or dropped.
func (s *session) TakeFile(_ string, data []byte) {
	world, err := semester.ReadWorld(bytes.NewReader(data))
	if err != nil {
		s.Alert(fmt.Sprintf("That world file cannot be used: %v.", err))
		return
	}
	s.begin(s.newTerm("Your world", world))
}

// openFileFormat describes a world file, with a sample to start from.
func (s *session) openFileFormat() {
	sample := semester.Designs()[0].World
	s.Open(ui.Still(func(f *ui.Frame) {
		const pageSize = 230
		page := func(box geom.Rect) { layoutWorldFile(f, square(box), &sample) }
		s.SheetOf(f, "Your file", shell.WideSheet, f.Illustrated(geom.Pt(pageSize, pageSize), page,
			f.TextBlock(fileFormat(f.Theme.Accent), f.Regular(ui.StoryText)),
			f.ButtonRow(
				ui.Control{ID: "sample", Label: "Save sample", Press: func() { s.SaveFile(sampleFile, sample.String()) }},
				ui.Control{ID: "pick", Look: ui.Primary, Label: "Pick a file", Default: true, Press: s.PickFile},
			)))
	}))
}

func fileFormat(highlight ui.Color) string {
	return strings.Join([]string{
		"A world is a plain text file: up to ten lines of up to ten characters, like this sample.",
		paint.Tint(highlight, "S") + " is the student (exactly one).",
		paint.Tint(highlight, "w") + " is work, and " + paint.Tint(highlight, "f") + " is fun.",
		"A dot or a space is an empty cell.",
		"Pick your file, or drop it on the game.",
	}, "\n")
}

// layoutWorldFile shows a world's file as an editor would, in even columns.
func layoutWorldFile(f *ui.Frame, box geom.Rect, world *semester.World) {
	const margin = 6
	lines := strings.Fields(world.String())
	f.Describe("sample-text", box, "The sample, line by line: "+strings.Join(lines, " "))
	paintPaper(f, box)
	page := board{box.Inset(margin, margin)}
	for _, c := range semester.Cells() {
		color := ink
		if item := world.Item(c); item != semester.Nothing {
			color, _ = colors(item)
		}
		f.Label(page.box(c), string(lines[c.Row][c.Column]), ui.Bold(bodySize).Center().In(color))
	}
}
