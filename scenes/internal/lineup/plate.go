package lineup

import (
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// plateHint explains a plate.
func plateHint(offersUpgrades bool) string {
	const hp = "HP now, and what it would lose: the pale end of the bar."
	if offersUpgrades {
		return hp + " A coin marks a fighter who can buy an upgrade first."
	}
	return hp
}

// A Bite is what a preview would take from one fighter's HP. It is zero for a fighter with nothing in view.
type Bite struct {
	shown bool
	duel.Fate
}

// Words returns the loss as a number to be drawn, or nothing without a duel.
func (b Bite) Words() string {
	if !b.shown {
		return ""
	}
	return duelview.LossWords(b.Loss)
}

// DrawBar paints a fighter's HP, with the bite out of it.
func (b Bite) DrawBar(f *ui.Frame, bar geom.Rect, card *duelview.Card) {
	bar = f.Snap(bar)
	share := func(hp int) geom.Rect {
		part := bar
		part.W *= min(1, float64(hp)/float64(card.StartHP))
		return part
	}
	f.Fill(bar.Inset(-1, -1), f.Theme.Shadow)
	f.Fill(bar, f.Theme.Raised)
	f.Fill(share(card.HP), stage.Bone)
	left := share(card.HP - b.Loss)
	f.Fill(left, barColor)
	if b.Loss > 0 { // a notch, so that color is not the only sign
		f.Fill(geom.Rect{X: left.Right(), Y: bar.Y, W: 1, H: bar.H}, f.Theme.Shadow)
	}
}

// barColor is deeper than HP's own, so that the bite stands out beside it.
const barColor ui.Color = 0xF0587EFF

// A plate is a fighter's name and HP, with the bite that its duel would take.
type plate struct {
	card duelview.Card
	bite Bite
	// marked is set for the fighter that the player has in hand.
	marked bool
	// canBuy is set if it may buy an upgrade before its duel.
	canBuy bool
	// sign is an icon to put after the name, if any.
	sign string
}

func (p *plate) layout(f *ui.Frame, box geom.Rect) {
	const widthForHeart, roomyWidth, iconSize = 78, 112, 13
	edge, edgeWidth := p.card.Tribe.Palette.Trim, 1.0
	if p.marked {
		edge, edgeWidth = f.Theme.Accent, 2
	}
	f.Slab(box, f.Theme.Well)
	f.Border(box, edgeWidth, edge)

	room := box.Inset(5, 3)
	style := ui.Bold(ui.MinTextSize)
	if room.W >= roomyWidth {
		room = room.Inset(3, 0)
		style = f.Bold(ui.DamageText)
	}
	room.CutBottom(2, 0)
	p.bite.DrawBar(f, room.CutBottom(box.H*0.14, 1), &p.card)
	name, numbers := room.Row(0, 2, 0).Inset(0, -1), room.Row(1, 2, 0).Inset(0, -1)
	style.Size = min(style.Size, max(ui.MinTextSize, numbers.H/paint.LineHeight-1))
	f.Label(name, string(p.card.Name), style.In(p.card.Tribe.Ink))
	if p.sign != "" {
		f.Icon(p.sign, name.CutRight(iconSize, 1).Center(), iconSize, f.Theme.Muted)
	}
	if p.canBuy {
		f.Icon("coins", name.CutRight(iconSize, 0).Center(), iconSize, stage.CoinColor)
	}
	hp := strconv.Itoa(p.card.HP)
	if room.W >= widthForHeart {
		hp = duelview.HPIcon() + hp
	}
	f.Label(numbers, hp, style.In(stage.HPColor))
	f.Label(numbers, p.bite.Words(), style.Right())
}

// LayoutRow lays out a bite in a line: the fighter's mask, an arrow if it strikes
// first, and its bar. The loss is in green if it is not the usual one.
func (b Bite) LayoutRow(f *ui.Frame, row geom.Rect, card duelview.Card, first bool, usual Bite) {
	const iconSize, barHeight = 14, 8
	style := f.Bold(ui.CaptionText).Right()
	if b.Loss != usual.Loss {
		style = style.In(f.Theme.Good)
	}
	card.DrawMask(f, row.CutLeft(row.H, 1).Inset(-2, -2))
	arrow := row.CutLeft(iconSize, 3)
	if first {
		f.Icon("first", arrow.Center(), iconSize-2, card.Tribe.Ink)
	}
	f.Label(row.CutRight(style.Size*2.5, 3), b.Words(), style)
	b.DrawBar(f, row.Limit(row.W, barHeight), &card)
	if b.Falls {
		duelview.DrawBadge(f, "falls", row.At(1, 0.5).Sub(geom.Pt(barHeight, 0)), barHeight, dangerColor, stage.Bone)
	}
}
