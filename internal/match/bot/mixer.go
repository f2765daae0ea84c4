package bot

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/zerosum"
)

const (
	// solverTurns settles the shares of a mix to within a few percent.
	solverTurns = 2000
	// playoutEffort is how much of a leader's effort one playout takes.
	playoutEffort = 160
	// masksPlayoutFactor is how many times more playouts Masks gets, since they are short and have no upgrades to weigh.
	masksPlayoutFactor = 8
	// A cell has from minPlayouts to maxPlayouts, or none: the luck of fewer would drown the estimate.
	minPlayouts, maxPlayouts = 8, 64
	// estimateWeight is how many playouts the estimate counts as.
	estimateWeight = 4
	// shufflesOneIn is how often the chief expects its rival to shuffle.
	shufflesOneIn = 4
)

// A mixer is how the chief orders with powers, when some orders are simply bad
// and any one good order can be answered. It fills the round's table of orders,
// solves that for a mix, and draws from the mix unless it acts on a pattern.
//
// The estimate misses who will fall first, so the mixer also plays the
// match out from each cell, as many times as its effort allows.
type mixer struct {
	orderTable
	playouts   int     // for each cell
	leads      [][]int // each cell's playouts won, less those lost
	runner     playoutRunner
	prediction prediction
	rng        *rand.Rand
	solver     *zerosum.Solver

	// These are set by the last visit.
	mix    []Odds
	hunch  Hunch
	choice duel.Choice
}

func newMixer(view *duel.View, effort int, s prediction, rng *rand.Rand) *mixer {
	table := newOrderTable(view, rivalOrders(view))
	if !slices.Contains(table.rival, duel.Order(s.foreseen...)) { // the rival may have shown another
		s = prediction{}
	}
	var seed uint64
	if view.Rules().Set == duel.Masks {
		effort *= masksPlayoutFactor
		seed = rng.Uint64() // or a rival could work out the playouts' errors, and aim at them
	}
	return &mixer{
		orderTable: table,
		playouts:   playoutsEach(len(table.own)*len(table.rival), effort),
		leads:      table.blank(),
		runner:     newPlayoutRunner(view.Side, seed),
		prediction: s,
		rng:        rng,
		choice:     table.own[0],
	}
}

func playoutsEach(cells, effort int) int {
	if playouts := effort / playoutEffort / cells; playouts >= minPlayouts {
		return min(playouts, maxPlayouts)
	}
	return 0
}

func (m *mixer) visit() {
	switch {
	case !m.runner.finished():
		m.runner.visit()
	case !m.full():
		m.fillCell()
	case m.solver == nil:
		m.weighPlayouts()
		m.solver = zerosum.New(m.payoffs())
	case m.solver.Turns() < solverTurns:
		m.solver.Turn()
	default:
		m.draw()
	}
}

func (m *mixer) fillCell() {
	if m.playOn() {
		row, column := m.cell()
		m.runner.begin(&m.match, m.playouts, &m.leads[row][column])
		m.score()
	}
}

// weighPlayouts turns each score into the mean of its payoff and its playouts.
func (m *mixer) weighPlayouts() {
	for row, scores := range m.scores {
		for column, score := range scores {
			sum := estimateWeight*payoff(score) + certainty*m.leads[row][column]
			scores[column] = sum / (estimateWeight + m.playouts)
		}
	}
}

func (m *mixer) finished() bool { return m.mix != nil }

func (m *mixer) best() duel.Choice { return m.choice }

// payoffs takes the rival to shuffle now and then, and otherwise to play its
// best. A mix that only guards against the best lets a careless rival off.
func (m *mixer) payoffs() [][]int {
	table := m.blank()
	for row, scores := range m.scores {
		sum := 0
		for _, score := range scores {
			sum += score
		}
		for column, score := range scores {
			table[row][column] = (shufflesOneIn-1)*score + sum/len(scores)
		}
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
	m.hunch = m.prediction.decide(m.rng)
	if m.hunch.Expected != nil {
		m.choice = m.counterOrder()
	} else {
		m.choice = drawByWeight(m.mix, func(o Odds) int { return o.Weight }, m.rng).Order
	}
}

// counterOrder returns the best answer to the order that the rival's pattern gives.
func (m *mixer) counterOrder() duel.Choice {
	return m.bestAgainst(slices.Index(m.rival, duel.Order(m.prediction.foreseen...)))
}

// Odds returns the mix that a finished thought about an order with powers drew from. An order may
// appear twice. Of any other thought it returns the choice alone.
func (t *Thought) Odds() []Odds {
	m, mixed := t.work.(*mixer)
	if !mixed {
		return []Odds{{Order: t.choice, Weight: 1}}
	}
	var odds []Odds
	confidence, total := m.prediction.confidence, 0
	for _, o := range m.mix {
		odds = append(odds, Odds{Order: o.Order, Weight: o.Weight * (fullTrust - confidence)})
		total += o.Weight
	}
	if confidence > 0 {
		odds = append(odds, Odds{Order: m.counterOrder(), Weight: total * confidence})
	}
	return odds
}
