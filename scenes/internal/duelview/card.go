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
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/ui"
)

// A Card is a fighter and its numbers, to be drawn or put into words.
type Card struct {
	play.Card
	Tribe stage.Tribe
	// Caption, if set, goes under the numbers of a recruit who has no power.
	Caption string

	controlID string
	// powers are those of all the masks, for a recruit.
	powers roster.Powers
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
		words += ui.Counted(c.Coins, ", 1 coin", ", %d coins")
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

// Summary returns the fighter's name and numbers as text to be drawn, each with its icon and its word, over any power that it has.
func (c Card) Summary() string {
	labeled := func(icon string, color paint.Color, number int, word string) string {
		return paint.Tint(color, paint.Inline(icon)) + Brief(number) + "\u00a0" + word
	}
	parts := []string{labeled("HP", stage.HPColor, c.HP, "HP")}
	for i, stat := range Stats() {
		parts = append(parts, labeled(stat.String(), stage.StatColor(stat), StatValues(c.Stats)[i], StatName(stat)))
	}
	if c.earnsCoins() {
		parts = append(parts, paint.Tint(stage.CoinColor, paint.Inline("coins"))+ui.Counted(c.Coins, "1\u00a0coin", "%d\u00a0coins"))
	}
	if c.Streak != 0 {
		parts = append(parts, streakWords(c.Streak))
	}
	if c.Status.Poison > 0 {
		parts = append(parts, "poisoned")
	}
	line := paint.Tint(c.Tribe.Ink, string(c.Name)) + ": " + strings.Join(parts, ", ")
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

// DrawMask paints the fighter's mask, faded if it has fallen.
func (c Card) DrawMask(f *ui.Frame, box geom.Rect) {
	figure := c.Figure()
	if c.Defeated() {
		figure.Wash = f.Theme.Panel.Fade(0.7)
	}
	DrawMask(f, box, figure)
}
