package explain

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// maskPowers returns those that masks give, or gave.
func maskPowers() []duel.PowerKind {
	return append(retiredKinds(), duel.Filch, duel.Kick, duel.Stalk, duel.Rebirth)
}

func retiredKinds() (kinds []duel.PowerKind) {
	for kind := duel.Charge; kind <= duel.SecondLife; kind++ {
		kinds = append(kinds, kind)
	}
	return kinds
}

// retiredPowers stands for what a stored match from before Masks holds.
func retiredPowers() (powers roster.Powers) {
	for i, kind := range retiredKinds() {
		powers[i] = duel.Power{Kind: kind, Amount: 20}
	}
	return powers
}

// gauntletFight returns the scenario of a fight like the Gauntlet's: totems, against a boss's rule and a shown order.
func gauntletFight(dice *rand.Rand) *record.Scenario {
	var s record.Scenario
	for range 4 {
		totem := duel.Torch + duel.PowerKind(dice.IntN(int(duel.Mud-duel.Torch)))
		s.Sides[duel.Team1].Powers = append(s.Sides[duel.Team1].Powers, totem.Usual())
	}
	s.Sides[duel.Team2].OwnPowers[0] = (duel.Mud + duel.PowerKind(dice.IntN(int(duel.Storm-duel.Mud)+1))).Usual()
	s.Sides[duel.Team2].Shown = 1 + dice.IntN(duel.TeamSize)
	return &s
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

// sureFirings fights an order against each that the rival may have given, and returns
// the side's powers of place that fire in all of those rounds.
func (a *audit) sureFirings(m *duel.Match, order duel.Choice) map[firing]bool {
	view := m.View(m.Next().Side)
	start, shown := view.BeforeOrders(), view.ShownOrder()
	counts, rounds := map[firing]int{}, 0
	for _, reply := range bot.Orders(&start, view.Side.Rival()) {
		if !slices.Equal(reply.Fighters()[:len(shown)], shown) {
			continue
		}
		rounds++
		orders := map[duel.Side]duel.Choice{view.Side: order, view.Side.Rival(): reply}
		fired := map[firing]bool{}
		for next := start; next.Round() == start.Round() && next.Next().Phase != duel.Over; {
			choice := duel.Decline()
			if next.Next().Phase == duel.Ordering {
				choice = orders[next.Next().Side]
			}
			events, err := next.Apply(choice)
			a.must(err)
			for _, event := range events {
				if e, ok := event.(duel.Triggered); ok && e.Owner.ID.Side() == view.Side && e.Target.ID.Side() == view.Side && e.Power.Kind.Placed() {
					fired[firing{e.Power.Kind, e.Owner.ID, e.Target.ID}] = true
				}
			}
		}
		for f := range fired {
			counts[f]++
		}
	}
	sure := map[firing]bool{}
	for f, count := range counts {
		if count == rounds {
			sure[f] = true
		}
	}
	return sure
}

func (a *audit) lineup(m *duel.Match, thought *bot.Thought, l bot.Lineup, words string, past []pastRound) {
	order, _ := thought.Step(math.MaxInt)
	claimed := map[firing]bool{}
	var named []duel.FighterID
	for i, cue := range l.Cues {
		claimed[firing{cue.Power.Kind, cue.Owner, cue.Fighter}] = true
		named = append(named, cue.Fighter)
		if i < duel.TeamSize {
			a.saysIf(true, words, fmt.Sprintf("%v for %s", cue.Power.Kind, longName(cue.Fighter)))
		}
	}
	a.want(maps.Equal(claimed, a.sureFirings(m, order)), "the order sets up just those", l)
	a.saysIf(len(l.Cues) == 0, words, "sets up no power")
	var numbers []int
	switch odds := thought.Odds(); {
	case l.Hunch.Expected != nil && !l.Shown:
		a.seen["pattern in a lineup"]++
		a.run(l.Hunch, m.Next().Side.Rival(), past)
		numbers = []int{l.Hunch.Run}
	case l.Shown:
		a.seen["shown order"]++
	default:
		drawn := slices.ContainsFunc(odds[:l.Orders], func(o bot.Odds) bool { return o.Order == order })
		a.want(drawn && (l.Hunch.Found || len(odds) == l.Orders), "the order is drawn from so many", l, odds)
		if l.Orders > 1 {
			numbers = []int{l.Orders}
		}
	}
	a.says(words, numbers, named...)
}
