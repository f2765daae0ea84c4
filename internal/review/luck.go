package review

import (
	"fmt"
	"math"
)

// luckSentence adds up the moves in the chances that the pairings made, and those that choices made.
func (a *Analysis) luckSentence() string {
	var luck, all float64
	for _, r := range a.rounds {
		luck += r.paired.chance.seenBy(a.side).Value - r.fielded.chance.seenBy(a.side).Value
		all += r.end.chance.seenBy(a.side).Value - r.start.chance.seenBy(a.side).Value
	}
	span := "In all"
	if len(a.survey.starts) > maxRounds {
		span = fmt.Sprintf("In %d sampled rounds", len(a.rounds))
	}
	return fmt.Sprintf("%s, luck in the pairings %s, and both sides' choices %s.", span, effect(luck, " points"), effect(all-luck, ""))
}

// effect words a move in the chances, no more finely than the estimates allow.
func effect(move float64, unit string) string {
	const grain = 5
	switch points := grain * int(math.Round(100*move/grain)); {
	case points > 0:
		return fmt.Sprintf("raised your chances by %d%s", points, unit)
	case points < 0:
		return fmt.Sprintf("cut your chances by %d%s", -points, unit)
	}
	return "changed little"
}
