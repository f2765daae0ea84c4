package lineup

import (
	"fmt"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// How upgrades, fatigue, streaks and coins are acted out.

func (a *Animator) upgrade(e duel.Upgraded) float64 {
	if e.Fighter.Coins >= 2*duel.UpgradeCost { // one of a spree, of which only the end is worth a show
		a.sh.Sound.Play(sound.Coins, 1.2)
		return 0.03
	}
	id, color := e.Fighter.ID, stage.StatColor(e.Stat)
	a.ring.Do(id, stage.Flex)
	a.ring.Aura(id, color)
	a.say(callout{kind: notice, on: id, words: fmt.Sprintf("%s buys\n%s", a.name(id), duelview.GainWords(e.Stat, a.Board.Rules.UpgradePoints())), color: color, life: 1})
	a.sh.Sound.Play(sound.Upgrade, 1)
	return 0.45
}

// update shows what a duel or a rest has done to a fighter. Those that come together are shown together.
func (a *Animator) update(e duel.Updated) float64 {
	const usualTime, streakTime = 0.65, 0.3
	seconds := usualTime
	if len(a.queue) > 0 {
		if _, together := a.queue[0].(duel.Updated); together {
			seconds = 0
		}
	}
	if e.Fighter.Defeated() {
		return seconds
	}
	id := e.Fighter.ID
	board := callout{kind: update, on: id, words: updateWords(e), color: stage.Bone, life: 1.6}
	streak := func(color ui.Color, move stage.Move, effect sound.Effect) {
		board.color = color
		a.ring.Do(id, move)
		a.ring.Aura(id, color)
		a.sh.Sound.Play(effect, 1)
		seconds += streakTime
	}
	switch e.Cause {
	case duel.WinStreak:
		streak(stage.CoinColor, stage.Flex, sound.Rise)
	case duel.LossStreak:
		streak(stage.DefenseColor, stage.Slump, sound.Sink)
	}
	if e.Change.Coins > 0 {
		board.words += "\n" + paint.Tint(stage.CoinColor, ui.Counted(e.Change.Coins, "Earns 1 coin", "Earns %d coins"))
		a.ring.Pay(id, e.Change.Coins)
		a.sh.Sound.Play(sound.Coins, 1)
	}
	// The numbers of the duel make way.
	a.sum = sum{}
	a.callouts = slices.DeleteFunc(a.callouts, func(c callout) bool { return c.kind == damage })
	a.say(board)
	return seconds
}

// updateWords says how a fighter's duel went and what that does to it. The amounts are in the log.
func updateWords(e duel.Updated) string {
	var result string
	switch streak := e.Fighter.Streak; {
	case e.Cause == duel.Rest:
		return "Rested" + trendWords(e.Change)
	case e.Cause == duel.WinStreak:
		return "Third win in a row" + trendWords(e.Change)
	case e.Cause == duel.LossStreak:
		return "Third loss in a row" + trendWords(e.Change)
	case e.DefeatedOpponent:
		return "Felled its rival\nTires, but keeps its attack"
	case streak > 1:
		result = "Second win in a row"
	case streak > 0:
		result = "Won: it hit harder"
	case streak < -1:
		result = "Second loss in a row"
	case streak < 0:
		result = "Lost the duel"
	default:
		result = "Tied the duel"
	}
	return result + "\nTires a little"
}

// trendWords returns a line on the stats that have risen, and one on those that have dropped.
func trendWords(c duel.Change) (words string) {
	var up, down []string
	for i, amount := range duelview.ChangeValues(c) {
		if name := duelview.StatName(duelview.Stats()[i]); amount > 0 {
			up = append(up, name)
		} else if amount < 0 {
			down = append(down, name)
		}
	}
	if len(up) > 0 {
		words += fmt.Sprintf("\nMore %s", strings.Join(up, ", "))
	}
	if len(down) > 0 {
		words += fmt.Sprintf("\nLess %s", strings.Join(down, ", "))
	}
	return words
}

// KeepCoins tells the player why a fighter who could pay has not been asked about an upgrade.
func (a *Animator) KeepCoins(id duel.FighterID) {
	a.Explain(fmt.Sprintf("No upgrade could change this duel, so %s keeps its coins for a later one.", a.name(id)))
	a.say(callout{kind: notice, on: id, words: "Keeps its coins", color: stage.CoinColor, life: 1.6})
}
