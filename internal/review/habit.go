package review

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
)

// repeats counts the rounds in which each side gave the same order as before.
type repeats struct {
	last  duel.RoundBegan
	count [2]int
}

func (r *repeats) observe(events ...duel.Event) {
	for _, event := range events {
		if round, ok := event.(duel.RoundBegan); ok {
			for side, order := range round.Orders {
				if slices.Equal(order, r.last.Orders[side]) {
					r.count[side]++
				}
			}
			r.last = round
		}
	}
}

func (r *repeats) sentence(side duel.Side) string {
	return fmt.Sprintf("In %d of %d rounds you repeated your last order, which a rival can foresee.", r.count[side], r.last.Round)
}
