package bot

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/zerosum"
)

// solverTurns settles the shares of a mix to within a few percent.
const solverTurns = 2000

// A mixer is how the chief orders with powers, when some orders are simply bad
// and any one good order can be answered. It fills the round's table of orders,
// solves that for a mix, and draws from the mix unless it acts on a pattern.
type mixer struct {
	orderTable
	suspicion suspicion
	rng       *rand.Rand
	solver    *zerosum.Solver

	// These are set by the last visit.
	mix    []Odds
	hunch  Hunch
	choice duel.Choice
}

func newMixer(view *duel.View, s suspicion, rng *rand.Rand) *mixer {
	table := newOrderTable(view, rivalOrders(view))
	if !slices.Contains(table.rival, duel.Order(s.foreseen...)) { // the rival may have shown another
		s = suspicion{}
	}
	return &mixer{orderTable: table, suspicion: s, rng: rng, choice: table.own[0]}
}

func (m *mixer) visit() {
	switch {
	case !m.full():
		m.orderTable.visit()
	case m.solver == nil:
		m.solver = zerosum.New(m.payoffs())
	case m.solver.Turns() < solverTurns:
		m.solver.Turn()
	default:
		m.draw()
	}
}

func (m *mixer) finished() bool { return m.mix != nil }

func (m *mixer) best() duel.Choice { return m.choice }

// payoffs takes the rival to shuffle half the time, and otherwise to play its
// best. A mix that only guards against the best lets a careless rival off.
func (m *mixer) payoffs() [][]int {
	var table [][]int
	for _, scores := range m.scores {
		row, sum := make([]int, len(scores)), 0
		for column, score := range scores {
			row[column] = payoff(score)
			sum += row[column]
		}
		for column := range row {
			row[column] += sum / len(row)
		}
		table = append(table, row)
	}
	return table
}

func (m *mixer) draw() {
	shares, _ := m.solver.Percentages()
	for row, share := range shares {
		if share > 0 {
			m.mix = append(m.mix, Odds{Order: m.own[row], Weight: share})
		}
	}
	m.hunch = m.suspicion.decide(m.rng)
	if m.hunch.Expected != nil {
		m.choice = m.punishment()
	} else {
		m.choice = drawByWeight(m.mix, func(o Odds) int { return o.Weight }, m.rng).Order
	}
}

// punishment returns the best answer to the order that the rival's pattern gives.
func (m *mixer) punishment() duel.Choice {
	return m.bestAgainst(slices.Index(m.rival, duel.Order(m.suspicion.foreseen...)))
}

// Odds returns all that a rival who knew the chief's method, but not its dice,
// could know of a finished thought about an order with powers. An order may
// appear twice. Of any other thought it returns the choice alone.
func (t *Thought) Odds() []Odds {
	m, mixed := t.work.(*mixer)
	if !mixed {
		return []Odds{{Order: t.choice, Weight: 1}}
	}
	var odds []Odds
	faith, total := m.suspicion.faith, 0
	for _, o := range m.mix {
		odds = append(odds, Odds{Order: o.Order, Weight: o.Weight * (fullTrust - faith)})
		total += o.Weight
	}
	if faith > 0 {
		odds = append(odds, Odds{Order: m.punishment(), Weight: total * faith})
	}
	return odds
}
