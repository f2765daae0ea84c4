package gauntlet

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

const (
	// shortlist is how many of a round's orders are played out, and guesses how often each is.
	shortlist = 6
	guesses   = 4
	// rehearsals is how many fights of each sort are imagined for a choice between fights.
	rehearsals = 3
	// winWorth is the HP that a win is worth, besides what it leaves.
	winWorth = 60
	// comfort is what a fight with the hard rival must be expected to be worth, for its prize to be.
	comfort = 250
	// coinsPerHP values the coins of a fight that is not the last.
	coinsPerHP = 2
	// laterHP and laterAttack are what rivals are expected to gain.
	laterHP, laterAttack = 25, 4
)

// search plays fights out in its head, against orders and rivals that it imagines with dice of its own.
type search struct{ rng *rand.Rand }

func (p search) order(view *duel.View) duel.Choice {
	var worlds [guesses]duel.Match
	for i := range worlds {
		worlds[i] = p.guess(view)
	}
	sum := func(order duel.Choice, value func(*duel.Match, int) int) int {
		total := 0
		for i, m := range worlds {
			_ = m.Advance(order) // it is legal
			total += value(&m, i)
		}
		return total
	}
	orders := view.AppendChoices(nil)
	leads := map[duel.Choice]int{}
	for _, order := range orders {
		leads[order] = sum(order, func(m *duel.Match, _ int) int { return lead(m) })
	}
	slices.SortStableFunc(orders, func(a, b duel.Choice) int { return cmp.Compare(leads[b], leads[a]) })
	seed := p.rng.Uint32()
	return best(orders[:min(len(orders), shortlist)], func(order duel.Choice) int {
		return sum(order, func(m *duel.Match, world int) int { return playOut(m, seed+uint32(world)) })
	})
}

// guess returns the match with the rival's secret places filled at random.
func (p search) guess(view *duel.View) duel.Match {
	shown := view.ShownOrder()
	secret := slices.DeleteFunc(view.Standing(gauntlet.RivalSide), func(id duel.FighterID) bool { return slices.Contains(shown, id) })
	p.rng.Shuffle(len(secret), func(i, j int) { secret[i], secret[j] = secret[j], secret[i] })
	m := view.BeforeOrders()
	_ = m.Advance(duel.Order(slices.Concat(shown, secret)...)) // it names each of them once
	return m
}

// playOut finishes a fight greedily, and returns what its end is worth.
func playOut(m *duel.Match, seed uint32) int {
	for m.Next().Phase != duel.Over {
		_ = m.Advance(gauntlet.RivalOrder(seed, m)) // both are legal
		view := m.View(gauntlet.PlayerSide)
		_ = m.Advance(bestPreview(&view.Match))
	}
	if winner, _ := m.Winner(); winner == gauntlet.PlayerSide {
		return lead(m) + winWorth
	}
	return lead(m)
}

func (p search) choose(run *gauntlet.Run, options []option) option {
	seed := p.rng.Uint32()
	if run.Phase == gauntlet.Scouting && options[0].stat == 0 {
		boldest := options[len(options)-1]
		if len(options) > 1 && rehearse(run, run.Rivals[boldest.index:], seed) < comfort*rehearsals {
			return options[0]
		}
		return boldest
	}
	if run.Phase == gauntlet.Scouting {
		options = p.forCheapest(run, options)
	}
	next := p.imagineRivals(run, options[0])
	return best(options, func(o option) int { return outlook(o.tried(run), next, seed) })
}

// forCheapest keeps the upgrades of one of the members whose price is lowest.
func (p search) forCheapest(run *gauntlet.Run, options []option) []option {
	slot := best(p.rng.Perm(len(run.Team)), func(slot int) int { return -run.Team[slot].Price() })
	return slices.DeleteFunc(options, func(o option) bool { return o.slot != slot })
}

// imagineRivals returns the rivals on offer or, before they are, some that might be.
func (p search) imagineRivals(run *gauntlet.Run, o option) []gauntlet.Rival {
	var rivals []gauntlet.Rival
	imagined := run.Clone()
	for i := range rehearsals {
		imagined.Seed = p.rng.Uint32()
		offered := o.tried(imagined).Rivals
		rivals = append(rivals, offered[i%len(offered)])
	}
	return rivals
}

// outlook values a team by its next fight, with its wounds, and by later ones without. It heals the team.
func outlook(run *gauntlet.Run, next []gauntlet.Rival, seed uint32) int {
	now := rehearse(run, next, seed)
	later := min(gauntlet.Length-1-run.Cleared(), 2)
	if later == 0 {
		return now
	}
	for slot := range run.Team {
		run.Team[slot].Wounds = 0
	}
	return now + later*rehearse(run, []gauntlet.Rival{grown(run.Boss), grown(next[0]), grown(next[1])}, seed+rehearsals)
}

// grown returns a rival as strong as later ones may be.
func grown(rival gauntlet.Rival) gauntlet.Rival {
	rival.Team = slices.Clone(rival.Team)
	for i := range rival.Team {
		rival.Team[i].HP += laterHP
		rival.Team[i].Attack += laterAttack
	}
	return rival
}

// rehearse sums the worth of a few fights, against the rivals in turn.
func rehearse(run *gauntlet.Run, rivals []gauntlet.Rival, seed uint32) int {
	total := 0
	for i := range rehearsals {
		fight := run.Against(rivals[i%len(rivals)])
		m, _ := fight.Start() // a run offers only fights that can be fought
		total += playOut(&m, seed+uint32(i))
		if run.Cleared() < gauntlet.Length-1 {
			total += purse(&m) / coinsPerHP
		}
	}
	return total
}

func purse(m *duel.Match) int {
	coins := 0
	for _, id := range gauntlet.PlayerSide.Fighters() {
		coins += m.Fighter(id).Coins
	}
	return coins
}
