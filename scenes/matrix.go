package scenes

import (
	"fmt"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// A matrix previews every pairing: a row for each of a side's fighters, and a column for each rival.
type matrix struct {
	view   duel.View
	board  *play.Board
	rivals []duel.FighterID
	// live reports whether a pairing can still come about.
	live func(own, rival duel.FighterID) bool

	gap       float64
	headWidth float64
	rows      geom.Rect
}

// layoutTop divides a box, and lays out the key and the rivals along its top.
func (m *matrix) layoutTop(f *ui.Frame, box geom.Rect, lit func(rival duel.FighterID) bool) {
	m.gap, m.headWidth = ui.Pick(f, 6.0, 3, 3), box.W*ui.Pick(f, 0.29, 0.29, 0.365)
	m.rivals = m.view.Standing(m.view.Side.Rival())
	top := box.CutTop(ui.Pick(f, geom.Clamp(box.H-4*104, 130, 196), geom.Clamp(box.H-4*60, 56, 96), geom.Clamp(box.H*0.27, 102, 160)), m.gap)
	m.rows = box
	m.layoutKey(f, top.CutLeft(m.headWidth, m.gap))
	for i, id := range m.rivals {
		fighterCard(m.board, id).show(f, m.column(top, i), lit(id))
	}
}

func (m *matrix) layoutKey(f *ui.Frame, box geom.Rect) {
	key := paint.Tint(f.Theme.Good, "You deal") + "\n" + paint.Tint(f.Theme.Bad, "You take") + "\n" +
		paint.Inline("first") + " hits first\n" + paint.Inline("falls") + " fatal blow"
	duels, upgrades := "the exact duel", m.board.Rules.HasUpgrades()
	if upgrades {
		duels = "the duel, before upgrades,"
	}
	switch f.Form {
	case ui.Wide:
		key = "Each square is " + duels + " of the fighter on its left with the rival above. Bars show the share of HP lost, and " +
			paint.Inline("first") + " who is first."
	case ui.Tall:
		if upgrades && box.H >= 120 {
			key = "Before upgrades\n" + key
		}
	case ui.Short:
		key = paint.Tint(f.Theme.Good, "You deal") + " over " + paint.Tint(f.Theme.Bad, "take") + "\n" + paint.Inline("first") + "first  " + paint.Inline("falls") + "fatal"
	}
	f.Slab(box, f.Theme.Shadow.Fade(0.75))
	f.Label(box.Inset(ui.Pick(f, 14.0, 5, 7), 2), key, ui.Regular(ui.Pick(f, 17.0, 14, 14)).In(f.Theme.Muted))
}

// column and row spread out as fighters fall.
func (m *matrix) column(box geom.Rect, i int) geom.Rect { return box.Column(i, len(m.rivals), m.gap) }

func (m *matrix) row(i int) geom.Rect {
	return m.rows.Row(i, max(len(m.view.Standing(m.view.Side)), duel.TeamSize-1), m.gap)
}

// layoutRow lays out a fighter as a control that spans its row of previews.
// The tag stands before its card, and has its meaning as a hint.
func (m *matrix) layoutRow(f *ui.Frame, id duel.FighterID, control ui.Control, tag, meaning string) {
	c, row := fighterCard(m.board, id), control.Box
	control.ID, control.Look, control.Name = c.id, ui.Card, control.Name+" "+c.words()
	f.Add(control)
	head := row.CutLeft(m.headWidth, m.gap)
	box := head.CutLeft(ui.Pick(f, 30.0, 15, 15), -4).Shift(2, 0)
	if f.Form == ui.Tall { // level with the mask, since the name would touch it
		box.H = min(box.H, 36)
	}
	f.Explain(c.id+"-tag", box, meaning)
	f.Label(box, tag, ui.Bold(ui.Pick(f, 22.0, 16, 16)).Center().In(f.Theme.Accent))
	c.fill(f, head)
	for i, rival := range m.rivals {
		m.layoutCell(f, m.column(row, i).Inset(0, ui.Pick(f, 6.0, 3, 3)).Shift(-m.gap, 0), id, rival)
	}
}

// layoutCell shows the damage each way, with bars of how much of its target's HP each blow would take.
func (m *matrix) layoutCell(f *ui.Frame, box geom.Rect, own, rival duel.FighterID) {
	o, roomy := m.view.Preview(own, rival), box.W >= 100 && box.H >= 72
	words := m.words(own, rival, o)
	if m.view.Fighter(rival).Coins >= duel.UpgradeCost {
		words += " " + fighterName(m.board, rival) + " can afford an upgrade first."
	}
	f.Add(ui.Control{ID: fmt.Sprintf("duel-%d-%d", own, rival), Look: ui.Bare, Box: box, Name: words, Hint: words})
	inks, face := [2]ui.Color{f.Theme.Good, f.Theme.Bad}, f.Theme.Shadow
	switch {
	case !m.live(own, rival):
		inks, face = [2]ui.Color{0xA08EA8FF, 0xA08EA8FF}, f.Theme.Panel
	case o.Fallen == rival:
		face = 0x1F3A2EFF
	case o.Fallen == own:
		face = 0x4A1A2CFF
	}
	f.Slab(box, face)
	lines := box.Inset(1, 2).Limit(box.W, 54)
	if roomy {
		lines = box.Inset(5, 4).Limit(box.W, 84)
		f.Label(lines.CutBottom(lines.H*0.3, 0), m.verdict(own.Side(), o), ui.Regular(15).Center().In(f.Theme.Muted))
	} else if box.H >= 72 {
		lines = box.Inset(1, 2).Limit(box.W, 76)
		if last := lines.CutBottom(20, 0); o.Fallen == 0 {
			f.Label(last, m.verdict(own.Side(), o), ui.Regular(14).Center().In(f.Theme.Muted))
		}
	}
	for i, target := range [2]duel.FighterID{rival, own} {
		by, line := target.Side().Rival(), lines.Row(i, 2, 1)
		bar := f.Snap(line.CutBottom(3, 0).Inset(line.W*0.1, 0))
		f.Fill(bar, f.Theme.Raised)
		bar.W *= min(1, float64(o.Damage[by])/float64(m.view.Fighter(target).HP))
		f.Fill(bar, inks[i])
		text := brief(o.Damage[by])
		if roomy {
			text = [...]string{"Deal ", "Take "}[i] + text
		} else if o.Fallen == target {
			text += paint.Inline("falls")
		}
		if o.First == by {
			text = paint.Inline("first") + text
		}
		f.Label(line, text, ui.Bold(ui.Pick(f, 19.0, 16, 16)).Center().In(inks[i]))
	}
}

// verdict names who would fall or, where streaks make that matter, who would win the duel.
func (m *matrix) verdict(side duel.Side, o duel.Outcome) string {
	switch winner, decided := o.Winner(); {
	case o.Fallen != 0:
		return paint.Inline("falls") + " " + string(m.board.Card(o.Fallen).Name) + " falls"
	case !m.board.Rules.HasUpgrades():
		return ""
	case !decided:
		return "tie"
	case winner == side:
		return paint.Inline("wins") + " win"
	}
	return paint.Inline("losses") + " loss"
}

func (m *matrix) words(own, rival duel.FighterID, o duel.Outcome) string {
	first, second := own, rival
	if o.First != own.Side() {
		first, second = rival, own
	}
	words := fighterName(m.board, first) + " would strike first for " + strconv.Itoa(o.Damage[o.First])
	if o.Fallen == second {
		return words + ", and " + fighterName(m.board, second) + " would fall."
	}
	words += ", and " + fighterName(m.board, second) + " back for " + strconv.Itoa(o.Damage[o.First.Rival()]) + "."
	if o.Fallen == first {
		words += " " + fighterName(m.board, first) + " would fall."
	}
	return words
}

// splitForMatrix divides the room of a screen into the matrix, notes, and rows of buttons.
func splitForMatrix(f *ui.Frame, room geom.Rect, buttons, noteLines int) (grid, notes, controls geom.Rect) {
	height := float64(buttons)*ui.Pick(f, 56.0, 50, 50) - 4
	if f.Form == ui.Tall {
		controls = room.CutBottom(height, ui.Gap)
		notes = room.CutBottom(geom.Clamp(room.H-560, 2*18, float64(noteLines)*20)+10, ui.Gap)
		return room, notes, controls
	}
	notes = room.CutRight(ui.Pick(f, min(290, room.W*0.24), min(210, room.W*0.27), 0), ui.Pick(f, 14.0, 6, 0))
	controls = notes.CutBottom(height, ui.Gap)
	return room, notes, controls
}
