package duelview

import (
	"math"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// RecruitCard returns the card of a fighter who is in no match yet, with the power that its mask would give it.
func RecruitCard(controlID string, recruit roster.Recruit, tribe stage.Tribe, powers roster.Powers) Card {
	card := Card{Card: play.NewCard(0, recruit), Tribe: tribe, controlID: controlID}
	card.Power = powers.Of(recruit.Name)
	return card
}

// fillRecruit paints a recruit as a character: in its own stance, over its power's sentence if that fits.
// It reports false, and paints nothing, if the box has no room for a figure.
func (c *Card) fillRecruit(f *ui.Frame, box geom.Rect) bool {
	const (
		leastWidth, leastHeight, leastUpright = 136, 54, 162
		besideFigure, belowFigure             = 98, 62
	)
	padding := ui.Pick(f, 7.0, 4, 4)
	room := box.Inset(padding, padding)
	if room.W < leastWidth || room.H < leastHeight {
		return false
	}
	if c.HasPower() {
		c.Caption = PowerName(c.Power.Kind)
		f.Explain(c.controlID+"-power", box, c.PowerWords())
		c.layoutSentence(f, &room, leastHeight)
	}
	var portrait geom.Rect
	if room.H >= leastUpright && room.W < 1.6*room.H {
		portrait = room.CutTop(room.H-belowFigure, ui.TightGap)
	} else {
		portrait = room.CutLeft(min(room.H*1.1, room.W-besideFigure), ui.TightGap)
	}
	clock := f.Ambient() + float64(c.Attack+len(c.Name)) // so that neighbors do not sway as one
	stage.CloseUp(f.Canvas, portrait, new(c.Figure()), clock)
	if c.HP < c.StartHP {
		c.DrawHealth(f, portrait)
	}
	c.layoutNumbers(f, room, false)
	return true
}

// DrawHealth paints a bar of the fighter's HP across the foot of a picture of it.
func (c Card) DrawHealth(f *ui.Frame, picture geom.Rect) {
	const height, mostWidth = 9, 90
	bar := picture.CutBottom(height, 0).Shift(0, -2).Inset(ui.Gap, 0).Limit(mostWidth, height)
	f.Slab(bar, f.Theme.Shadow)
	f.Gauge(bar.Inset(1.5, 1.5), float64(c.HP)/float64(c.StartHP), stage.HPColor)
}

// layoutSentence cuts the power's sentence from the foot of some room, unless that would leave too little.
// It takes the height of the longest, so that cards side by side agree.
func (c *Card) layoutSentence(f *ui.Frame, room *geom.Rect, keep float64) {
	const longestInEms = 33
	style := f.Regular(ui.CaptionText).Top()
	height := math.Ceil(longestInEms*style.Size/room.W) * style.Size * paint.LineHeight
	if room.H-height >= keep {
		f.Label(room.CutBottom(height, 2).Inset(2, 0), c.PowerText(), style)
	}
}
