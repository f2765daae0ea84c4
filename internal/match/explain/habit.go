package explain

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// Habit reveals in one sentence how a leader chooses its secret orders.
func Habit(leader *bot.Leader, rules duel.Rules) string {
	level := strings.ToLower(leader.Level().String())
	switch h, ok := leader.Habit(); {
	case leader.Level() == bot.Chief && rules.HasPowers():
		return "The chief has no habit, and mixes the best orders until there is a pattern to punish."
	case leader.Level() == bot.Elder && rules.Set == duel.Masks:
		return fmt.Sprintf("The elder expects a warrior's order and answers that, but shuffles about %d rounds in 5.", bot.MasksElderShufflesInFive)
	case leader.Level() == bot.Novice && rules.Set == duel.Masks:
		return fmt.Sprintf("The novice wastes all the powers that it can, and otherwise %s.", habit(h))
	case leader.Level() == bot.Elder && rules.HasPowers():
		return "The elder always gives the order that does best against a shuffle."
	case leader.Level() == bot.Warrior && rules.HasPowers():
		return fmt.Sprintf("The warrior sets up all the powers that it can, and otherwise %s.", habit(h))
	case leader.Level() == bot.Chief:
		return "The chief has no habit, and shuffles until there is a pattern to punish."
	case leader.Level() == bot.Elder:
		return fmt.Sprintf("The elder %s, but shuffles about one round in %d.", habit(h), bot.ElderShufflesOneIn)
	case ok:
		return fmt.Sprintf("The %s %s.", level, habit(h))
	default:
		return fmt.Sprintf("The %s leader has no habit.", level)
	}
}

// habit tells what a leader with the habit does.
func habit(h bot.Habit) string {
	return [bot.HabitCount]string{
		bot.Steady:          "keeps the same order every round",
		bot.Reversing:       "reverses its order every round",
		bot.FirstToBack:     "moves its first fighter to the back every round",
		bot.LastToFront:     "moves its last fighter to the front every round",
		bot.Alternating:     "switches between two orders",
		bot.Copying:         "copies its rival's order from the round before",
		bot.LeastHurtFirst:  "sends first the fighters who lost the least HP the round before",
		bot.HardestFirst:    "sends its fighters out by attack, highest first",
		bot.HealthiestFirst: "sends its fighters out by HP, highest first",
		bot.WeakestFirst:    "sends its fighters out by HP, lowest first",
		bot.SturdiestFirst:  "sends its fighters out by defense, highest first",
		bot.FastestFirst:    "sends its fighters out by speed, highest first",
	}[h]
}
