package duelview

import (
	"fmt"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// A Card shows a fighter and its numbers, arranged to suit whatever box it is given.
type Card struct {
	play.Card
	Tribe stage.Tribe
	// Caption, if set, takes the place of the HP bar. A recruit's power takes the place of both.
	Caption string

	controlID string
	// rules may be zero for a fighter who is in no match yet.
	rules duel.Rules
}

// FighterCard returns the card of a fighter in a match.
func FighterCard(b *play.Board, id duel.FighterID) Card {
	return Card{
		Card: *b.Card(id), Tribe: stage.TribeOf(id.Side()),
		controlID: "fighter-" + strconv.Itoa(int(id)), rules: b.Rules,
	}
}

// Figure returns the fighter as the stage draws it.
func (c Card) Figure() stage.Figure { return figureOf(&c.Card, c.Tribe, c.rules) }

// Under returns the card of a recruit who will fight under some rules.
func (c Card) Under(rules duel.Rules) Card {
	c.rules = rules
	return c
}

func (c *Card) earnsCoins() bool { return c.ID != 0 && c.rules.HasUpgrades() }

// HasPower reports whether the fighter's mask gives it one.
func (c Card) HasPower() bool { return c.Power != duel.Power{} }

// PowerText returns the sentence of the fighter's power.
func (c Card) PowerText() string {
	if c.Status.Risen && c.Power.Kind.Effect() == duel.Revives {
		return "It has risen once, and cannot again."
	}
	return c.Power.Text()
}

// PowerWords returns that sentence after the power's icon and name.
func (c Card) PowerWords() string { return PowerName(c.Power.Kind) + ": " + c.PowerText() }

// words returns all that the card shows, for a screen reader.
func (c *Card) words() string {
	if c.Defeated() {
		return string(c.Name) + ", defeated"
	}
	words := fmt.Sprintf("%s: HP %d, attack %d, defense %d, speed %d", c.Name, c.HP, c.Attack, c.Defense, c.Speed)
	if c.earnsCoins() {
		words += ", " + Plural(c.Coins, "coin")
	}
	if c.Streak != 0 {
		words += ", " + streakWords(c.Streak)
	}
	if c.Status.Poison > 0 {
		words += ", poisoned"
	}
	if c.HasPower() {
		words += ". " + strings.TrimSuffix(c.PowerWords(), ".") // whoever goes on from here adds a stop
	}
	return words
}

// Summary returns the fighter's name and numbers as a line to be drawn, over any power that it has.
func (c Card) Summary() string {
	line := paint.Tint(c.Tribe.Ink, string(c.Name)) + "  " + buildWords(c.Stats)
	if c.earnsCoins() {
		line += " " + CoinIcon() + Brief(c.Coins)
	}
	if c.Streak != 0 {
		line += ", " + streakWords(c.Streak)
	}
	if c.Status.Poison > 0 {
		line += ", poisoned"
	}
	if c.HasPower() {
		line += "\n" + c.PowerWords()
	}
	return line
}

// Block returns the fighter's mask beside its [Card.Summary].
func (c Card) Block(f *ui.Frame) ui.Block {
	const maskSize = 44
	describe := func(box geom.Rect) { f.Add(c.Picture(box)) }
	mask := func(box geom.Rect) { c.DrawMask(f, box.Limit(maskSize, maskSize)) }
	return ui.Framed(0, describe, ui.Beside(geom.Pt(maskSize, maskSize), mask, f.LabelBlock(c.Summary(), f.Regular(ui.BodyText))))
}

// Picture returns the control that stands for the fighter where it is only to be looked at.
func (c Card) Picture(box geom.Rect) ui.Control {
	return ui.Control{ID: c.controlID, Role: ui.RoleImage, Look: ui.Bare, Box: box, Name: c.Tribe.Name + " " + c.words()}
}

// Named returns a control with the fighter's ID, and with the card's words after any name that it has.
func (c Card) Named(control ui.Control) ui.Control {
	control.ID = c.controlID
	control.Name = strings.TrimSpace(control.Name + " " + c.words())
	return control
}

// Show lays out the card on a plate of its own, as something to look at.
func (c Card) Show(f *ui.Frame, box geom.Rect, lit bool) {
	f.Add(c.Picture(box))
	f.Slab(box, f.Theme.Panel)
	if lit {
		f.Slab(box, c.Tribe.Palette.Trim.Fade(0.2))
		f.Border(box, 2, c.Tribe.Palette.Main)
	} else {
		f.Border(box, 1, c.Tribe.Palette.Trim.Mix(f.Theme.Edge, 0.5))
	}
	c.fill(f, box)
}

// Offer lays out the card as a control. The control's name, if any, goes before the card's words.
func (c Card) Offer(f *ui.Frame, control ui.Control) {
	c.add(f, control)
	c.fill(f, control.Box)
}

func (c *Card) add(f *ui.Frame, control ui.Control) {
	control.Look = ui.Card
	f.Add(c.Named(control))
}

// fill paints the card's contents: as much of a portrait as there is room for, and the numbers.
func (c *Card) fill(f *ui.Frame, box geom.Rect) {
	// The room that the numbers keep for themselves, beside a whole figure or only its mask.
	const (
		belowFigure, besideFigure, mostBesideFigure = 64, 130, 200
		belowMask, besideMask                       = 56, 108
		leastMask, mostMask                         = 26, 54
	)
	if c.ID == 0 && c.fillRecruit(f, box) {
		return
	}
	room := box.Inset(5, 3)
	var (
		narrow           = room.W < 68 || room.W < 80 && room.H >= 100
		fitsFigureAbove  = room.H >= 150 && room.W < 1.5*room.H
		fitsFigureBeside = room.W >= 190 && room.H >= 74
		fitsMaskBeside   = room.W >= 126 && room.H < 0.7*room.W
		fitsMaskAbove    = room.H >= 84
	)
	switch {
	case narrow:
		c.layoutColumn(f, box.Inset(2, 3))
		return
	case fitsFigureAbove:
		room = box.Inset(7, 7)
		c.layoutNiche(f, room.CutTop(room.H-belowFigure, 4))
	case fitsFigureBeside:
		room = box.Inset(7, 6)
		c.layoutNiche(f, room.CutLeft(min(room.H*0.9, room.W-besideFigure), 8))
		room.W = min(room.W, mostBesideFigure)
	case fitsMaskBeside:
		c.layoutMask(f, room.CutLeft(min(room.H, max(room.W-besideMask, leastMask), mostMask), 3))
	case fitsMaskAbove:
		c.layoutMask(f, room.CutTop(room.H-belowMask, 0))
	default:
		c.layoutNumbers(f, room, true)
		return
	}
	c.layoutNumbers(f, room, false)
}

func (c *Card) layoutNiche(f *ui.Frame, box geom.Rect) {
	figure := c.Figure()
	clock := f.Ambient() + float64(len(c.Name)) + float64(c.ID) // so that neighbors do not sway as one
	stage.CloseUp(f.Canvas, box, &figure, clock)
	c.layoutBadge(f, box)
}

func (c *Card) layoutMask(f *ui.Frame, box geom.Rect) {
	c.DrawMask(f, box)
	c.layoutBadge(f, box.Limit(box.H, box.W*1.4))
}

// layoutBadge puts the fighter's power in the corner of its portrait.
func (c *Card) layoutBadge(f *ui.Frame, portrait geom.Rect) {
	const share, leastRadius, mostRadius = 0.2, 8, 13
	if !c.HasPower() || c.Defeated() {
		return
	}
	radius := geom.Clamp(portrait.W*share, leastRadius, mostRadius)
	f.Explain(c.controlID+"-power", portrait, c.PowerWords())
	DrawPowerBadge(f, c.Power.Kind, portrait.At(0, 1).Add(geom.Pt(radius-1, -radius)), radius)
}

// DrawMask paints the fighter's mask, faded if it has fallen.
func (c Card) DrawMask(f *ui.Frame, box geom.Rect) {
	figure := c.Figure()
	if c.Defeated() {
		figure.Wash = f.Theme.Panel.Fade(0.7)
	}
	DrawMask(f, box, figure)
}
