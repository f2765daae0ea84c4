package lineup

import (
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// A Dock is what lies along the foot of the stage: a note, and the controls.
type Dock struct {
	Note ui.Block
	// NoteLines is how many lines the note has room for at least, so that the lanes stay put as it changes.
	NoteLines int
	// Answers, if any, get the full width.
	Answers  ui.Block
	Controls ui.Block
}

// Words returns a text of a note, which tests and tips know by its ID.
func Words(f *ui.Frame, id, text string, style ui.Style) ui.Block {
	return ui.Framed(0, func(box geom.Rect) { f.Add(ui.Control{ID: id, Look: ui.Bare, Box: box, Name: text}) }, f.LabelBlock(text, style))
}

// split divides the room below the header.
func (d Dock) split(f *ui.Frame) (lanes, note, answers, controls geom.Rect) {
	const mostWidth, controlsShare = 1180, 0.5
	noteHeight := func(width float64) float64 {
		return max(d.Note.Height(width-2*ui.Padding), float64(d.NoteLines)*f.Size(ui.AdviceText)*paint.LineHeight) + 2*ui.Gap
	}
	lanes = shell.Room(f)
	cutAnswers := func(width float64) geom.Rect {
		height := d.Answers.Height(width)
		return lanes.CutBottom(height, min(height, ui.Gap)).Limit(width, height)
	}
	if f.Form == ui.Tall {
		controls = lanes.CutBottom(d.Controls.Height(lanes.W), ui.Gap)
		answers = cutAnswers(lanes.W)
		note = lanes.CutBottom(noteHeight(lanes.W), ui.Gap)
		return lanes, note, answers, controls
	}
	width := min(lanes.W, mostWidth)
	controlsHeight := d.Controls.Height(width * controlsShare)
	height := max(controlsHeight, noteHeight(width*(1-controlsShare)-ui.Gap))
	note = lanes.CutBottom(height, ui.Gap).Limit(width, height)
	controls = note.CutRight(width*controlsShare, ui.Gap)
	answers = cutAnswers(width)
	return lanes, note, answers, controls.Limit(controls.W, controlsHeight)
}

// lanes returns the room that the dock leaves for the lanes.
func (d Dock) lanes(f *ui.Frame) geom.Rect {
	lanes, _, _, _ := d.split(f)
	return lanes
}

func (d Dock) layout(f *ui.Frame) {
	_, note, answers, controls := d.split(f)
	f.Plate(note)
	d.Note.Center(note.Inset(ui.Padding, ui.Gap))
	d.Answers.Layout(answers)
	d.Controls.Layout(controls)
}
