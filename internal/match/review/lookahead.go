package review

import (
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// The log of the odds is steepness × the lead that a search sees × √(all HP left).
// A lead is a share, and the same share is safer when more blows are still to come.
// The constant is fitted to simulated matches; "balance calibration" checks it on others.
const steepness = 0.24

// A lookahead rates a position under Arena with the chief's search.
type lookahead struct {
	thought  *bot.Thought
	side     duel.Side
	health   int
	finished bool
}

func newLookahead(m duel.Match, effort int) rater {
	// A leader does not think about a choice that is forced.
	for only := m.AppendChoices(nil); len(only) == 1; only = m.AppendChoices(nil) {
		advance(&m, only[0])
	}
	if winner, over := m.Winner(); over {
		return solved(certain(winner))
	}
	view := m.View(m.Next().Side)
	l := &lookahead{thought: bot.New(bot.Chief, 0).WithEffort(effort).Think(&view), side: view.Side}
	for id := duel.FighterID(1); id <= 2*duel.TeamSize; id++ {
		l.health += m.Fighter(id).HP
	}
	return l
}

func (l *lookahead) step(positions int) int {
	before := l.thought.Positions()
	_, l.finished = l.thought.Step(positions)
	return l.thought.Positions() - before
}

func (l *lookahead) done() bool { return l.finished }

func (l *lookahead) result() (Chance, float64) {
	lead, proven := l.thought.Lead()
	chance := estimate(1 / (1 + math.Exp(-steepness*lead*math.Sqrt(float64(l.health)))))
	if proven {
		chance = Chance{Value: (1 + lead) / 2, Certain: true}
	}
	return chance.seenBy(l.side), 0
}
