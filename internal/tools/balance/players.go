package main

import (
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/match/sim"
)

// miser is a warrior who never upgrades.
type miser struct{ *bot.Leader }

func newMiser(seed uint64) sim.Player { return miser{bot.New(bot.Warrior, seed)} }

func (m miser) Choose(view *duel.View) duel.Choice {
	if view.Next().Phase == duel.Upgrading {
		return duel.Decline()
	}
	return m.Leader.Choose(view)
}

// newcomer drafts like a warrior, and then reads the previews and nothing else.
type newcomer struct {
	*bot.Leader
	rng *rand.Rand
}

func newNewcomer(seed uint64) sim.Player {
	return newcomer{bot.New(bot.Warrior, seed), rand.New(rand.NewPCG(seed, 0))}
}

func (n newcomer) Choose(view *duel.View) duel.Choice { return bot.Quick(view, n.rng) }

// drafter is a warrior with another way of picking.
type drafter struct {
	*bot.Leader
	pick func(duel.Rules, *roster.Draft) int
}

func (d drafter) Pick(rules duel.Rules, draft *roster.Draft) int { return d.pick(rules, draft) }

// A stat selects one of a fighter's four numbers.
type stat func(*duel.Stats) *int

func pickingAtRandom(seed uint64) sim.Player {
	return drafter{bot.New(bot.Warrior, seed), bot.New(bot.Random, seed).Pick}
}

// pickingMost takes the recruit with the most of a stat, whatever else it lacks.
func pickingMost(of stat) sim.Entrant {
	return func(seed uint64) sim.Player {
		return drafter{bot.New(bot.Warrior, seed), func(_ duel.Rules, draft *roster.Draft) int {
			return slices.MaxFunc(draft.Left(), func(i, j int) int {
				return *of(&draft.Pool[i].Stats) - *of(&draft.Pool[j].Stats)
			})
		}}
	}
}

// pickingBlind drafts as if every recruit had the pool's average of a stat.
func pickingBlind(to stat) sim.Entrant {
	return func(seed uint64) sim.Player {
		warrior := bot.New(bot.Warrior, seed)
		return drafter{warrior, func(rules duel.Rules, draft *roster.Draft) int {
			blurred, total := *draft, 0
			for i := range blurred.Pool {
				total += *to(&blurred.Pool[i].Stats)
			}
			for i := range blurred.Pool {
				*to(&blurred.Pool[i].Stats) = total / roster.PoolSize
			}
			return warrior.Pick(rules, &blurred)
		}}
	}
}

// baitEffort holds both sides' search for upgrades, to keep the trials short. Orders take no search.
const baitEffort = 2000

// baiter shows the chief the same order for some rounds, then counters the
// chief's best reply to it, and begins again. It upgrades as the chief does.
type baiter struct {
	*bot.Leader
	rounds int
}

func baiting(rounds int) sim.Entrant {
	return func(seed uint64) sim.Player { return baiter{bot.New(bot.Chief, seed).WithEffort(baitEffort), rounds} }
}

func (b baiter) Choose(view *duel.View) duel.Choice {
	if view.Next().Phase != duel.Ordering {
		return b.Leader.Choose(view)
	}
	bait := duel.Order(view.Standing(view.Side)...)
	if view.Round()%(b.rounds+1) != 0 {
		return bait
	}
	chiefsView := duel.View{Match: view.BeforeOrders(), Side: view.Side.Rival()}
	return bot.Counter(view, bot.Counter(&chiefsView, bait))
}
