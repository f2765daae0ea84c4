package review

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// answerCost is the positions that it is worth to answer a shown order.
const answerCost = 30

// playouts estimates a position by playing it out many times, as [bot.Quick] would, but answering any order that is shown.
type playouts struct {
	from   *rating
	effort int // positions left
	seed   uint64
	source rand.PCG
	dice   *rand.Rand

	view         duel.View // the playout under way
	played, wins int
}

func newPlayouts(from *rating, effort int, seed uint64) *playouts {
	p := &playouts{from: from, effort: effort, seed: seed, view: duel.View{Match: from.match}}
	p.dice = rand.New(&p.source)
	return p
}

func (p *playouts) done() bool { return p.effort <= 0 }

func (p *playouts) step(positions int) int {
	before := p.effort
	for !p.done() && before-p.effort < positions {
		p.effort--
		advance(&p.view.Match, p.choose())
		if winner, over := p.view.Winner(); over {
			p.played++
			if winner == duel.Team1 {
				p.wins++
			}
			p.view.Match = p.from.match
		}
	}
	return before - p.effort
}

func (p *playouts) choose() duel.Choice {
	next := p.view.Next()
	if next.Phase != duel.Ordering {
		return bot.Quick(&p.view, p.dice)
	}
	// Every position of a match meets the same dice in the same playout and
	// round, so that most of the noise cancels when two are compared.
	const spread = 0x9e3779b97f4a7c15
	p.source.Seed(uint64(p.played)*spread+p.seed, uint64(2*p.view.Round()+int(next.Side))*spread)

	if known := p.from.orders[next.Side]; len(known) > 0 && p.view.Round() == p.from.match.Round() {
		return p.complete(known)
	}
	view := p.view.View(next.Side)
	if shown := view.ShownOrder(); len(shown) > 0 {
		p.effort -= answerCost
		return bot.Counter(&view, p.complete(shown))
	}
	return bot.Quick(&p.view, p.dice)
}

// complete fills an order's last places at random.
func (p *playouts) complete(known []duel.FighterID) duel.Choice {
	rest := slices.DeleteFunc(p.view.Standing(known[0].Side()), func(id duel.FighterID) bool { return slices.Contains(known, id) })
	p.dice.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	return duel.Order(slices.Concat(known, rest)...)
}

// result adds half a win and half a loss, so that few playouts never pass for certainty.
func (p *playouts) result() (Chance, float64) {
	n := float64(p.played + 1)
	share := (float64(p.wins) + 0.5) / n
	return estimate(share), share * (1 - share) / n
}
