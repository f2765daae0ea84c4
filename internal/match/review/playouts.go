package review

import (
	"math/rand/v2"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// playouts estimates a position under secret orders by playing it out many
// times, with the orders and upgrades of [bot.Quick].
type playouts struct {
	from   *position
	effort int // positions left
	seed   uint64
	source rand.PCG
	dice   *rand.Rand

	view         duel.View // the playout under way
	played, wins int
}

func newPlayouts(from *position, effort int, seed uint64) *playouts {
	p := &playouts{from: from, effort: effort, seed: seed, view: duel.View{Match: from.match}}
	p.dice = rand.New(&p.source)
	return p
}

func (p *playouts) done() bool { return p.effort == 0 }

func (p *playouts) step(positions int) int {
	positions = min(positions, p.effort)
	p.effort -= positions
	for range positions {
		advance(&p.view.Match, p.choose())
		if winner, over := p.view.Winner(); over {
			p.played++
			if winner == duel.Team1 {
				p.wins++
			}
			p.view.Match = p.from.match
		}
	}
	return positions
}

func (p *playouts) choose() duel.Choice {
	next := p.view.Next()
	if next.Phase == duel.Ordering {
		if p.from.hasOrder() && p.view.Round() == p.from.match.Round() && p.from.order.Fighters()[0].Side() == next.Side {
			return p.from.order
		}
		// Every position of a match meets the same dice in the same playout and
		// round, so that most of the noise cancels when two are compared.
		const spread = 0x9e3779b97f4a7c15
		p.source.Seed(uint64(p.played)*spread+p.seed, uint64(2*p.view.Round()+int(next.Side))*spread)
	}
	return bot.Quick(&p.view, p.dice)
}

// result adds half a win and half a loss, so that few playouts never pass for certainty.
func (p *playouts) result() (Chance, float64) {
	n := float64(p.played + 1)
	share := (float64(p.wins) + 0.5) / n
	return estimate(share), share * (1 - share) / n
}
