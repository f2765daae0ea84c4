package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// maskPowers returns those that masks give, or gave.
func maskPowers() []duel.PowerKind {
	var kinds duel.PowerSet
	for _, name := range roster.Names() {
		for _, set := range []duel.RuleSet{duel.Masks, duel.Arena.WithPowers()} {
			kinds = kinds.With(roster.UsualPowers(set).Of(name).Kind)
		}
	}
	return kinds.Kinds()
}

// names wants words to name no power but these, and all of them that there is room for.
func (a *audit) names(words string, powers duel.PowerSet) {
	a.Helper()
	named := 0
	for _, kind := range maskPowers() {
		if strings.Contains(words, kind.String()) {
			a.seen["named "+kind.String()]++
			a.want(slices.Contains(powers.Kinds(), kind), "that power fires", words, kind)
			named++
		}
	}
	a.want(named == min(len(powers.Kinds()), mostPowers), "the powers are named", words, powers.Kinds())
}

// A firing is a power, whose it is, and whom it acts on.
type firing struct {
	kind          duel.PowerKind
	owner, target duel.FighterID
}

// placedFirings plays an order against each of the rival's, and counts the rounds in which
// each of the side's powers of place fires. It returns how many rounds that was.
func (a *audit) placedFirings(m duel.Match, order duel.Choice) (firings map[firing]int, rounds int) {
	side := order.Fighters()[0].Side()
	view := m.View(side)
	start := view.BeforeOrders()
	firings = map[firing]int{}
	for _, reply := range bot.Orders(&start, side.Rival()) {
		both := [2][]duel.FighterID{reply.Fighters(), reply.Fighters()}
		both[side] = order.Fighters()
		round, err := start.PreviewRound(both)
		a.must(err)
		for _, d := range round.Duels {
			for _, e := range d.Triggers {
				if e.Owner.ID.Side() == side && e.Power.Kind.Placed() {
					firings[firing{e.Power.Kind, e.Owner.ID, e.Target.ID}]++
				}
			}
		}
		rounds++
	}
	return firings, rounds
}

// setsUp wants each cue to fire whatever the rival's order is, unless it needs a win.
func (a *audit) setsUp(m duel.Match, order duel.Choice, cues []duel.Cue) (others map[firing]int) {
	others, rounds := a.placedFirings(m, order)
	for _, cue := range cues {
		f := firing{cue.Power.Kind, cue.Owner, cue.Fighter}
		a.want(others[f] == rounds || cue.NeedsWin && order.Fighters()[0] != cue.Fighter, "the order sets that up", order.Fighters(), cue)
		delete(others, f)
	}
	return others
}

func (a *audit) lineup(m *duel.Match, thought *bot.Thought, l bot.Lineup, words string, past []pastRound) {
	order, _ := thought.Step(math.MaxInt)
	a.want(len(a.setsUp(*m, order, l.Cues)) == 0, "the order sets up nothing else", l)
	a.saysIf(len(l.Cues) == 0, words, "sets up no power")
	for _, cue := range l.Cues {
		a.saysIf(true, words, fmt.Sprintf("%v for %s", cue.Power.Kind, longName(cue.Fighter)))
	}
	var numbers []int
	switch odds := thought.Odds(); {
	case l.Hunch.Expected != nil:
		a.seen["pattern in a lineup"]++
		a.run(l.Hunch, m.Next().Side.Rival(), past)
		numbers = []int{l.Hunch.Run}
	default:
		drawn := slices.ContainsFunc(odds[:l.Orders], func(o bot.Odds) bool { return o.Order == order })
		a.want(drawn && (l.Hunch.Found || len(odds) == l.Orders), "the order is drawn from so many", l, odds)
		if l.Orders > 1 {
			numbers = []int{l.Orders}
		}
	}
	a.says(words, numbers, order.Fighters()...)
}
