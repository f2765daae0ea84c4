package duel

import (
	"math/rand/v2"
	"testing"
)

// BenchmarkAdvancedRounds plays whole matches between random full-budget teams,
// with shuffled orders and random upgrades.
func BenchmarkAdvancedRounds(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	var openings [64]Match
	for i := range openings {
		teams := [2]Team{randomTeam(rng), randomTeam(rng)}
		for slot := range TeamSize {
			teams[Team1][slot].HP += Budget - teams[Team1][slot].Cost()
			teams[Team2][slot].HP += Budget - teams[Team2][slot].Cost()
		}
		openings[i] = start(b, Advanced.Rules(), teams[Team1], teams[Team2])
	}
	upgrades := [...]Choice{Buy(Attack), Buy(Defense), Buy(Speed), Decline()}
	dice := rand.NewPCG(2, 0)

	rounds := 0
	for i := 0; b.Loop(); i++ {
		m := openings[i%len(openings)]
		for m.Next().Phase != Over {
			var err error
			if roll := dice.Uint64(); m.Next().Phase == Upgrading {
				err = m.Advance(upgrades[roll%4])
			} else {
				order := m.Standing(m.Next().Side)
				for i := 1; i < len(order); i++ {
					j := (roll >> (16 * i) & 0xffff) * uint64(i+1) >> 16
					order[i], order[j] = order[j], order[i]
				}
				err = m.Advance(Order(order...))
			}
			if err != nil {
				b.Fatal(err)
			}
		}
		rounds += m.Round()
	}
	b.ReportMetric(float64(rounds)/b.Elapsed().Seconds(), "rounds/s")
}
