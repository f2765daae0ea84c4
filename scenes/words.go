package scenes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/campaign"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui/paint"
)

// stats returns the three that can be upgraded, in the order in which they are always shown.
func stats() [3]duel.Stat { return [...]duel.Stat{duel.Attack, duel.Defense, duel.Speed} }

func statValues(s duel.Stats) [3]int { return [...]int{s.Attack, s.Defense, s.Speed} }

func changeValues(c duel.Change) [3]int { return [...]int{c.Attack, c.Defense, c.Speed} }

func statIcon(stat duel.Stat) string {
	return paint.Tint(stage.StatColor(stat), paint.Inline(stat.String()))
}

func hpIcon() string { return paint.Tint(stage.HPColor, paint.Inline("HP")) }

func coinIcon() string { return paint.Tint(stage.CoinColor, paint.Inline("coins")) }

// brief writes a number in at most three characters, or four past a hundred thousand.
func brief(n int) string {
	if n >= 1000 {
		return strconv.Itoa(n/1000) + "k"
	}
	return strconv.Itoa(n)
}

func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return "+" + strconv.Itoa(n)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// buildWords returns a fighter's four numbers, each after its icon.
func buildWords(s duel.Stats) string {
	words := hpIcon() + strconv.Itoa(s.HP)
	for i, value := range statValues(s) {
		words += " " + statIcon(stats()[i]) + strconv.Itoa(value)
	}
	return words
}

// changeWords returns what an update changes, leaving out what it does not.
func changeWords(c duel.Change) string {
	var parts []string
	for i, value := range changeValues(c) {
		if value != 0 {
			parts = append(parts, statIcon(stats()[i])+signed(value))
		}
	}
	if c.Coins != 0 {
		parts = append(parts, coinIcon()+signed(c.Coins))
	}
	if len(parts) == 0 {
		return "no change"
	}
	return strings.Join(parts, " ")
}

// tribeName returns a side's name in its color.
func tribeName(side duel.Side) string {
	tribe := stage.TribeOf(side)
	return paint.Tint(tribe.Ink, tribe.Name)
}

// leaderName returns, in its side's color, a rival of the road or a computer leader, or else the tribe.
func leaderName(game *play.Game, side duel.Side) string {
	tribe, levels := stage.TribeOf(side), game.Record.Levels
	switch rival, _, onTheRoad := questRival(game.Quest); {
	case onTheRoad && side != campaign.Player:
		return paint.Tint(tribe.Ink, rival.Name)
	case levels[side] != record.Person && levels[side] != levels[side.Rival()]:
		return paint.Tint(tribe.Ink, levels[side].String())
	}
	return tribeName(side)
}

// matchWords names a match by its leaders.
func matchWords(game *play.Game) string {
	return leaderName(game, duel.Team1) + " v " + leaderName(game, duel.Team2)
}

// fighterName returns a name in its tribe's color, and with its tribe if the rival has the name too.
func fighterName(b *play.Board, id duel.FighterID) string {
	name, tribe := b.Card(id).Name, stage.TribeOf(id.Side())
	if slices.ContainsFunc(b.Cards[:], func(c play.Card) bool { return c.Name == name && c.ID != id }) {
		return paint.Tint(tribe.Ink, tribe.Name+" "+string(name))
	}
	return paint.Tint(tribe.Ink, string(name))
}

// rulesWords names a match's rules, with the coins if they are not the usual.
func rulesWords(rules duel.Rules) string {
	if rules.HasUpgrades() && rules.Coins != rules.Set.Rules().Coins {
		return fmt.Sprintf("%v, %s", rules.Set, plural(rules.Coins, "coin"))
	}
	return rules.Set.String()
}

// ruleSetGist says in a few words what sets a rule set apart.
func ruleSetGist(set duel.RuleSet) string {
	return [...]string{duel.Basic: "no coins, no fatigue", duel.Advanced: "coins and fatigue", duel.Arena: "open call-outs"}[set]
}
