// Package duelview holds what several of the duel's screens draw and say:
// cards, the words for events, the log, hints and the rules pages.
package duelview

import (
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
)

const statCount = 3

// Stats returns the three that can be upgraded, in the order in which they are always shown.
func Stats() [statCount]duel.Stat { return [...]duel.Stat{duel.Attack, duel.Defense, duel.Speed} }

// StatValues returns a fighter's numbers in the order of [Stats].
func StatValues(s duel.Stats) [statCount]int { return [...]int{s.Attack, s.Defense, s.Speed} }

// ChangeValues is [StatValues] for what an update changes.
func ChangeValues(c duel.Change) [statCount]int { return [...]int{c.Attack, c.Defense, c.Speed} }

// StatName returns the word shown for a stat. Controls and the art know it by its String.
func StatName(stat duel.Stat) string {
	return [...]string{duel.Attack: "attack", duel.Defense: "defense", duel.Speed: "speed"}[stat]
}

// StatIcon returns a stat's icon in its color, as text that is read as its name.
func StatIcon(stat duel.Stat) string {
	return paint.Tint(stage.StatColor(stat), paint.Symbol(stat.String(), StatName(stat)))
}

// GainWords returns a gain in a stat, in its color and with its icon after it.
func GainWords(stat duel.Stat, points int) string {
	return paint.Tint(stage.StatColor(stat), Signed(points)+" "+StatName(stat)+" "+paint.Inline(stat.String()))
}

// HPIcon is [StatIcon] for HP.
func HPIcon() string { return paint.Tint(stage.HPColor, paint.Symbol("HP", "HP")) }

// CoinIcon is [StatIcon] for coins.
func CoinIcon() string { return paint.Tint(stage.CoinColor, paint.Symbol("coins", "coins")) }

// Brief writes a number of up to four digits in full, and a larger one to the nearest thousand.
func Brief(n int) string { return inThousandsFrom(10_000, n) }

// BriefStat is [Brief] where there is room for only three digits.
func BriefStat(n int) string { return inThousandsFrom(1000, n) }

func inThousandsFrom(least, n int) string {
	if n >= least {
		return strconv.Itoa((n+500)/1000) + "k"
	}
	return strconv.Itoa(n)
}

// Signed writes a number with its sign.
func Signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

// buildWords returns a fighter's four numbers, each after its icon.
func buildWords(s duel.Stats) string {
	words := HPIcon() + strconv.Itoa(s.HP)
	for i, value := range StatValues(s) {
		words += " " + StatIcon(Stats()[i]) + strconv.Itoa(value)
	}
	return words
}

// ChangeWords returns what an update changes, leaving out what it does not.
func ChangeWords(c duel.Change) string {
	var parts []string
	for i, value := range ChangeValues(c) {
		if value != 0 {
			parts = append(parts, Signed(value)+"\u00a0"+StatName(Stats()[i]))
		}
	}
	if c.Coins != 0 {
		parts = append(parts, Signed(c.Coins)+"\u00a0coins")
	}
	if len(parts) == 0 {
		return "no change"
	}
	return strings.Join(parts, ", ")
}

// InColorOf returns text in a side's color.
func InColorOf(side duel.Side, text string) string { return paint.Tint(stage.TribeOf(side).Ink, text) }

// TribeName returns a side's name in its color.
func TribeName(side duel.Side) string { return InColorOf(side, stage.TribeOf(side).Name) }

// FighterName returns a name in its tribe's color, and with its tribe if the rival has the name too.
func FighterName(b *play.Board, id duel.FighterID) string {
	name := b.Card(id).Name
	if slices.ContainsFunc(b.Cards[:], func(c play.Card) bool { return c.Name == name && c.ID != id }) {
		return InColorOf(id.Side(), stage.TribeOf(id.Side()).Name+" "+string(name))
	}
	return InColorOf(id.Side(), string(name))
}

// NamesOn gives explanations each fighter's [FighterName].
func NamesOn(b *play.Board) explain.Names {
	return func(id duel.FighterID) string { return FighterName(b, id) }
}

// LossWords returns the number that stands beside a fighter, wherever one does: the change in its HP.
func LossWords(loss int) string {
	if loss == 0 {
		return "0"
	}
	return Signed(-loss)
}

// OrderWords lists fighters by name.
func OrderWords(b *play.Board, order []duel.FighterID) string {
	names := make([]string, len(order))
	for i, id := range order {
		names[i] = string(b.Card(id).Name)
	}
	return strings.Join(names, ", ")
}
