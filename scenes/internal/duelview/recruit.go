package duelview

import (
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// RecruitCard returns the card of a fighter who is in no match yet, with the power that its mask would give it.
func RecruitCard(controlID string, recruit roster.Recruit, tribe stage.Tribe, powers roster.Powers) Card {
	card := Card{Card: play.NewCard(0, recruit), Tribe: tribe, controlID: controlID, powers: powers}
	card.Power = powers.Of(recruit.Name)
	return card
}

// Show lays out the card on a plate of its own, as something to look at.
func (c Card) Show(f *ui.Frame, box geom.Rect, lit bool) {
	f.Add(c.Picture(box))
	f.Plate(box)
	if lit {
		f.Slab(box, c.Tribe.Palette.Trim.Fade(0.2))
		f.Border(box, 2, c.Tribe.Palette.Main)
	}
	c.fill(f, box)
}

// Offer lays out the card as a control. The control's name, if any, goes before the card's words.
func (c Card) Offer(f *ui.Frame, control ui.Control) {
	control.Look = ui.Card
	f.Add(c.Named(control))
	c.fill(f, control.Box)
}

// fill paints the card's words, and the fighter in whatever room they leave: above them, or beside its numbers.
func (c *Card) fill(f *ui.Frame, box geom.Rect) {
	const leastFigure, leastMask, numbersInEms, leastInEms = 56, 22, 7.3, 6.5
	padding := geom.Clamp(box.H/20, 2, ui.Padding)
	room := box.Inset(max(padding, ui.Gap), padding)
	hint := "The numbers are HP, attack, defense and speed."
	if c.HasPower() {
		hint = c.PowerWords() + "\n" + hint
	}
	f.Explain(c.controlID+"-numbers", box, hint)

	style := f.Bold(ui.CaptionText)
	numbers := c.numbers(f, style)
	if room.W < leastInEms*style.Size {
		numbers = f.LabelBlock(paint.Tint(c.Tribe.Ink, string(c.Name))+"\n"+buildWords(c.Stats), style)
	}
	numbersHeight := numbers.Height(room.W)
	c.cutFoot(f, &room, numbersHeight, leastFigure)
	var picture geom.Rect
	if above := room.H - numbersHeight - ui.Gap; above > leastFigure && above > room.W/2.6 {
		picture = room.CutTop(above, ui.Gap)
	} else if width := min(room.H, room.W-numbersInEms*style.Size-ui.Gap); width >= leastMask {
		picture = room.CutLeft(width, ui.Gap)
	}
	numbers.Center(room)
	if min(picture.W, picture.H) >= leastFigure {
		stage.CloseUp(f.Canvas, picture, new(c.Figure()), f.Ambient()+float64(c.Attack+len(c.Name))) // neighbors do not sway as one
	} else if picture.W > 0 {
		c.DrawMask(f, picture)
	}
}

// numbers returns the fighter's name and HP, over its stats.
func (c *Card) numbers(f *ui.Frame, style ui.Style) ui.Block {
	return ui.Flexible(2*style.Size, 2*style.Size*paint.LineHeight, func(box geom.Rect) {
		top := box.CutTop(box.H/2, 0)
		hp := HPIcon() + strconv.Itoa(c.HP)
		f.Label(top.CutRight(f.TextWidth(hp, style), 2), hp, style)
		f.Label(top, string(c.Name), style.In(c.Tribe.Ink))
		for i, value := range StatValues(c.Stats) {
			f.Label(box.Column(i, statCount, 0), StatIcon(Stats()[i])+strconv.Itoa(value), style)
		}
	})
}

// cutFoot writes the fighter's power at the foot of some room: in full if that leaves room for a figure, or else in brief.
// A full one takes the height of the longest mask's, so that cards side by side agree.
func (c *Card) cutFoot(f *ui.Frame, room *geom.Rect, least, figure float64) {
	style := f.Regular(ui.CaptionText).Top()
	words := paint.Tint(f.Theme.Muted, c.Caption)
	height := f.TextHeight(words, style, room.W)
	if c.HasPower() {
		words, height = c.PowerWords(), f.TextHeight(c.PowerWords(), style, room.W)
		for _, power := range c.powers {
			height = max(height, f.TextHeight(PowerWords(power), style, room.W))
		}
		if room.H-height-ui.TightGap < figure {
			words, height = paint.Tint(stage.EmblemOf(c.Power.Kind).Color, PowerGist(c.Power.Kind)), style.Size
		}
	}
	if (c.HasPower() || c.Caption != "") && room.H-height-ui.TightGap >= least {
		f.Label(room.CutBottom(height, ui.TightGap), words, style)
	}
}
