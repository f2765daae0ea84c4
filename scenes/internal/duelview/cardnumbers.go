package duelview

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
)

// The height of a line on a card: the least, the least for larger text, and the most.
const leastLine, roomyLine, mostLine = 14.5, 19, 26

// layoutColumn lays out a card that is too narrow for two numbers side by side.
func (c *Card) layoutColumn(f *ui.Frame, room geom.Rect) {
	const lines, linesWithCoins = 5, 9 // the latter leaves two for the mask
	style := ui.Bold(ui.MinTextSize).Center()
	column := room.CutBottom(lines*leastLine, 0)
	c.layoutMask(f, room)
	f.Label(column.Row(0, lines, 0), string(c.Name), style.In(c.Tribe.Ink))
	c.layoutHP(f, column.Row(1, lines, 0), style)
	for i, stat := range Stats() {
		c.layoutStat(f, column.Row(2+i, lines, 0), stat, StatValues(c.Stats)[i], style)
	}
}

// layoutNumbers lays out two to four lines: the name, the HP bar, the stats, and the round's update.
func (c *Card) layoutNumbers(f *ui.Frame, room geom.Rect, withMask bool) {
	const roomyWidth, widthForCoins, maskWidth = 130, 80, 20
	lines := min(int(room.H/leastLine), 3)
	room = room.Limit(room.W, float64(lines)*mostLine)
	style := ui.Bold(ui.MinTextSize)
	if room.H >= float64(lines)*roomyLine && room.W >= roomyWidth {
		style = ui.Bold(16)
	}
	top, second := room.Row(0, lines, 0), room.Row(1, lines, 0)
	if withMask {
		c.layoutSign(f, top.CutLeft(maskWidth, 2).Inset(0, -4))
	}
	if c.Defeated() {
		f.Label(top, string(c.Name), style.In(f.Theme.Muted))
		f.Label(second, paint.Inline("falls")+" Round "+strconv.Itoa(c.FellIn), ui.Regular(ui.MinTextSize).In(f.Theme.Muted))
		return
	}
	numberWidth := style.Size * 3
	third := room.Row(2, lines, 0)
	statLine := third
	if lines == 2 || c.Caption != "" {
		statLine = second
		c.layoutHP(f, top.CutRight(numberWidth, 0), style.Right())
		if lines > 2 {
			f.Label(third, c.Caption, ui.Regular(style.Size).In(f.Theme.Muted))
		}
	} else {
		c.layoutHealth(f, second, style)
	}
	f.Label(top, string(c.Name), style.In(c.Tribe.Ink))
	c.layoutStats(f, statLine, style)
}

// layoutSign fills a box too small for both a mask and a power. The name tells the mask, so the power comes first.
func (c *Card) layoutSign(f *ui.Frame, box geom.Rect) {
	if c.HasPower() && !c.Defeated() {
		c.layoutBadge(f, box.Limit(box.W, box.W))
	} else {
		c.DrawMask(f, box)
	}
}

func (c *Card) layoutHP(f *ui.Frame, box geom.Rect, style ui.Style) {
	f.Explain(c.controlID+"-hp", box, HPHint)
	f.Label(box, HPIcon()+strconv.Itoa(c.HP), style)
}

// layoutHealth lays out HP as a number and a bar, followed by any streak.
func (c *Card) layoutHealth(f *ui.Frame, row geom.Rect, style ui.Style) {
	const streakWidth, barHeight = 24, 8
	c.layoutHP(f, row.CutLeft(style.Size*2.9, 2), style)
	full := float64(c.StartHP)
	if c.ID == 0 { // beside others like it, the bar compares their bulk
		full = max(full, 0.5*duel.Budget)
	}
	bar := row.Limit(row.W, barHeight)
	f.Bar(bar, float64(c.HP)/full, stage.HPColor)
}

// layoutStats lays out the three side by side. A defense below zero borrows the room for its sign from the speed.
func (c *Card) layoutStats(f *ui.Frame, row geom.Rect, style ui.Style) {
	const signWidth, digitWidth = 5, 3
	boxes := [statCount]geom.Rect{row.Column(0, statCount, 0), row.Column(1, statCount, 0), row.Column(2, statCount, 0)}
	switch {
	case c.Defense < 0:
		boxes[1] = boxes[1].Union(boxes[2].CutLeft(signWidth, 0))
	case c.Defense < 10: // its spare room keeps a long attack off its icon
		boxes[0] = boxes[0].Union(boxes[1].CutLeft(digitWidth, 0))
	case c.Speed < 10: // and so does the speed's, passed along
		boxes[1] = boxes[1].Union(boxes[2].CutLeft(digitWidth, 0))
		boxes[0] = boxes[0].Union(boxes[1].CutLeft(digitWidth, 0))
	}
	for i, stat := range Stats() {
		c.layoutStat(f, boxes[i], stat, StatValues(c.Stats)[i], style)
	}
}

func (c *Card) layoutStat(f *ui.Frame, box geom.Rect, stat duel.Stat, value int, style ui.Style) {
	f.Explain(c.controlID+"-"+stat.String(), box, StatHint(stat, c.rules))
	f.Label(box, StatIcon(stat)+BriefStat(value), style)
}
