package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// A round is one that is examined. Under secret orders the chances move in three
// steps: by the choice of who rests, from start to fielded; by luck, from there
// to paired; and by the choice of upgrades, from there to end.
type round struct {
	number, index               int
	start, fielded, paired, end *rating
	// ordered takes the place of fielded where powers make a whole order a choice.
	// It has each side's order against a rival who has yet to give one.
	ordered   []*rating
	decisions []*decision
	duels     []duel.Summary
}

// replay goes through a round again, up to the choice at index end. Of its
// calls, answers and upgrades it keeps one in every so many.
func (s *survey) replay(from *start, end, every int, known ratings) *round {
	m := from.match
	r := &round{number: m.Round(), index: from.index, start: known.of(position{match: m})}
	r.fielded, r.paired = r.start, r.start
	var orders [2]duel.Choice
	for index := from.index; index < end; index++ {
		choice, _ := s.choice(&m, index)
		next := m.Next()
		if next.Phase != duel.Ordering && index%every == 0 {
			r.noteOpenChoice(&m, index, choice)
		}
		r.duels = append(r.duels, duelsIn(apply(&m, choice))...)
		if next.Phase == duel.Ordering {
			orders[next.Side] = choice
			if index > from.index {
				r.paired = known.of(position{match: m})
				r.noteOrders(orders, known)
			}
		}
	}
	r.end = known.of(position{match: m})
	for _, d := range r.decisions {
		d.delegated = s.options.delegated(Moment{Index: d.choiceIndex()})
	}
	return r
}

func (r *round) noteOpenChoice(m *duel.Match, index int, played duel.Choice) {
	others := slices.DeleteFunc(m.AppendChoices(nil), func(c duel.Choice) bool { return c == played })
	if len(others) == 0 {
		return
	}
	d := &decision{round: r, index: index, duel: len(r.duels), side: m.Next().Side, match: *m, options: slices.Insert(others, 0, played)}
	for _, option := range d.options {
		outcome := &rating{position: position{match: *m}}
		advance(&outcome.match, option)
		d.outcomes = append(d.outcomes, outcome)
	}
	r.decisions = append(r.decisions, d)
}

// noteOrders finds the only choice that secret orders hold without powers: whom the larger
// team rests. Who meets whom is luck, since either side can make it so by shuffling.
func (r *round) noteOrders(orders [2]duel.Choice, known ratings) {
	m := &r.start.match
	side, duels := larger(m)
	if duels > 1 && m.Rules().HasPowers() {
		r.noteLineups(orders, known)
		return
	}
	played := orders[side]
	if duels == 1 { // there is only one way to pair two fighters
		r.fielded = r.paired
	}
	if len(played.Fighters()) == duels {
		return
	}
	if duels > 1 {
		r.fielded = known.of(position{*m, played})
	}
	others := slices.DeleteFunc(fieldings(m), func(order duel.Choice) bool {
		_, differs := spared(order, played, duels)
		return !differs
	})
	r.noteOrder(side, played, others)
}

// noteOrder adds the decision between the order that a side played and some others.
func (r *round) noteOrder(side duel.Side, played duel.Choice, others []duel.Choice) {
	m := r.start.match
	d := &decision{round: r, index: r.index, side: side, match: m, options: slices.Insert(others, 0, played)}
	for _, order := range d.options {
		d.outcomes = append(d.outcomes, &rating{position: position{m, order}})
	}
	r.decisions = append(r.decisions, d)
}

// larger returns the side with more fighters, or Team 1 if neither has, and the duels of a round.
func larger(m *duel.Match) (side duel.Side, duels int) {
	if len(m.Standing(duel.Team2)) > len(m.Standing(duel.Team1)) {
		side = duel.Team2
	}
	return side, len(m.Standing(side.Rival()))
}

// fieldings returns one order of the larger side for each way to choose who rests.
func fieldings(m *duel.Match) []duel.Choice {
	side, duels := larger(m)
	return slices.DeleteFunc(bot.Orders(m, side), func(order duel.Choice) bool {
		return !slices.IsSorted(order.Fighters()[:duels]) || !slices.IsSorted(order.Fighters()[duels:])
	})
}

// spared returns a fighter whom one order rests and the other sends to a duel.
func spared(one, other duel.Choice, duels int) (duel.FighterID, bool) {
	for _, id := range one.Fighters()[duels:] {
		if slices.Contains(other.Fighters()[:duels], id) {
			return id, true
		}
	}
	return 0, false
}

// duelsIn returns the duels that end among the events of one choice.
func duelsIn(events []duel.Event) []duel.Summary {
	var duels []duel.Summary
	for _, account := range duel.Account(events).Duels() {
		duels = append(duels, account.Summary())
	}
	return duels
}
