package review

import (
	"cmp"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	// maxMoves is about the most calls, answers and upgrades of one round that are looked into.
	maxMoves = 40
	// maxSuspects is how many alternatives get a second look.
	maxSuspects = 4
)

// An Inquiry is the work of finding a round's [Story]. It rates every alternative
// briefly, and then the most promising again, with more effort and fresh dice.
type Inquiry struct {
	graph *Graph
	// sound is the story if no alternative holds up.
	sound        Story
	alternatives []alternative
	pass         pass
	confirming   bool
}

// An alternative is something else that could have been chosen.
type alternative struct {
	story Story
	// It holds up if it is clearly better in each of its comparisons. The first says by how much.
	comparisons []comparison
	// The choices lead from the match to what the story imagines.
	match   duel.Match
	choices []duel.Choice
}

type comparison struct{ played, instead *rating }

func (a *alternative) gain() float64 {
	return gain(a.comparisons[0].played, a.comparisons[0].instead, a.story.Side)
}

func (a *alternative) isBetter(test func(from, to *rating, side duel.Side) bool) bool {
	return !slices.ContainsFunc(a.comparisons, func(c comparison) bool { return !test(c.played, c.instead, a.story.Side) })
}

// Inquire begins to look into a round of a graph that is ready, or into its [Teams]. It looks into the
// choices of the side that lost ground there, unless one side was shown the other's order.
func (g *Graph) Inquire(round int) *Inquiry {
	q := &Inquiry{graph: g, sound: Story{Round: round, At: Moment{Draft: true}}}
	chances := slices.Insert(g.Chances(duel.Team1), 0, estimate(0.5))
	if chances[round+1].Value > chances[round].Value {
		q.sound.Side = duel.Team2
	}
	if round == Teams {
		q.addPicks()
	} else {
		q.addRound(&g.points[round-1], g.points[round].index)
	}
	q.beginPass()
	return q
}

// addRound adds the alternatives to the choices from a point up to an index.
func (q *Inquiry) addRound(from *point, end int) {
	q.sound.At = Moment{Index: from.index}
	m := from.match
	if m.Next().Phase == duel.Ordering {
		second := after(m, q.graph.choice(&m, from.index))
		if len(shownOrder(&second)) > 0 {
			q.sound.Side = second.Next().Side
		}
		q.addOrders(&m, &second, from.index)
	}
	every := stride(end-from.index, maxMoves)
	for index := from.index; index < end; index++ {
		played := q.graph.choice(&m, index)
		if next := m.Next(); next.Phase != duel.Ordering && next.Side == q.sound.Side && index%every == 0 {
			q.addMoves(&m, played, index)
		}
		advance(&m, played)
	}
	q.sound.AsPlayed = q.graph.account(from.match, from.index)
}

func (q *Inquiry) addMoves(m *duel.Match, played duel.Choice, index int) {
	story := q.sound
	story.Kind = Move
	story.At, story.Chosen = Moment{Index: index}, index
	story.Decision, story.Played = m.Next(), played
	asPlayed := &rating{match: after(*m, played)}
	for _, story.Better = range m.AppendChoices(nil) {
		if story.Better != played {
			compared := comparison{asPlayed, &rating{match: after(*m, story.Better)}}
			q.alternatives = append(q.alternatives, alternative{story, []comparison{compared}, *m, []duel.Choice{story.Better}})
		}
	}
}

// addOrders takes the match before each of a round's two orders, and the index of the first.
func (q *Inquiry) addOrders(first, second *duel.Match, index int) {
	side := q.sound.Side
	given := []duel.Choice{q.graph.choice(first, index), q.graph.choice(second, index+1)}
	own, asked := 0, first
	if second.Next().Side == side {
		own, asked = 1, second
	}
	inHindsight := func(order duel.Choice) ([]duel.Choice, *rating) {
		orders := slices.Clone(given)
		orders[own] = order
		return orders, &rating{match: after(after(*first, orders[0]), orders[1])}
	}
	story := q.sound
	story.Chosen = index + own
	story.Decision, story.Played = asked.Next(), given[own]
	_, asPlayed := inHindsight(story.Played)
	asPlanned := asForeseen(asked, side, story.Played)
	shown, rivals := len(shownOrder(asked)), len(first.Standing(side.Rival()))
	// Without powers, equal teams have nothing to choose but who meets whom.
	skillTells := shown > 0 || first.Rules().HasPowers() || len(first.Standing(side)) > rivals

	for _, story.Better = range bot.Orders(first, side) {
		if story.Better == story.Played {
			continue
		}
		orders, instead := inHindsight(story.Better)
		add := func(kind Kind, comparisons ...comparison) {
			story.Kind = kind
			q.alternatives = append(q.alternatives, alternative{story, append(comparisons, comparison{asPlayed, instead}), *first, orders})
		}
		foreseen := comparison{asPlanned, asForeseen(asked, side, story.Better)}
		switch {
		case shown == rivals:
			add(ShownOrder)
			continue
		case shown > 0:
			add(ShownOrder, foreseen)
		case skillTells:
			add(SecretOrder, foreseen)
		}
		if rivals > 1 {
			add(Guess)
		}
	}
}

// beginPass rates everything that the alternatives compare, each once.
func (q *Inquiry) beginPass() {
	q.pass = pass{seed: q.pass.seed + 1}
	for _, a := range q.alternatives {
		for _, c := range a.comparisons {
			for _, r := range []*rating{c.played, c.instead} {
				if !slices.Contains(q.pass.ratings, r) {
					q.pass.ratings = append(q.pass.ratings, r)
				}
			}
		}
	}
}

// Step looks at about so many more positions, and reports whether the story is ready.
func (q *Inquiry) Step(positions int) (done bool) {
	if done = q.pass.step(positions); !done || q.confirming {
		return done
	}
	q.keepBest(func(from, to *rating, side duel.Side) bool { return gain(from, to, side) > 0 })
	// The best guess keeps a place, in case no real mistake holds up.
	guess := slices.IndexFunc(q.alternatives, func(a alternative) bool { return a.story.Kind == Guess })
	if guess >= maxSuspects {
		q.alternatives[maxSuspects-1] = q.alternatives[guess]
	}
	q.alternatives = q.alternatives[:min(len(q.alternatives), maxSuspects)]
	q.confirming = true
	q.beginPass()
	return false
}

// keepBest keeps the alternatives that pass a test, with the best first and the guesses last.
func (q *Inquiry) keepBest(test func(from, to *rating, side duel.Side) bool) {
	q.alternatives = slices.DeleteFunc(q.alternatives, func(a alternative) bool { return !a.isBetter(test) })
	rank := func(a alternative) float64 {
		if a.story.Kind == Guess {
			return a.gain() - 1
		}
		return a.gain()
	}
	slices.SortStableFunc(q.alternatives, func(a, b alternative) int { return cmp.Compare(rank(b), rank(a)) })
}

// Story returns the round's story, once [Inquiry.Step] has reported it ready.
func (q *Inquiry) Story() Story {
	q.keepBest(clearGain)
	if len(q.alternatives) == 0 {
		return q.sound
	}
	best := q.alternatives[0]
	story := best.story
	if story.Kind != Pick {
		story.ForcesWin = best.comparisons[0].instead.chance == certain(story.Side)
		story.AsPlayed = q.graph.account(best.match, story.At.Index)
		story.Instead = playOn(best.match, best.choices...)
	}
	if duels := story.AsPlayed.Duels(); story.Kind == Move && len(duels) > 0 {
		story.AsPlayed = duels[0]
	}
	return story
}

// account returns what the record holds from an index to the end of that round, given the match that leads up to it.
func (g *Graph) account(m duel.Match, index int) (account duel.Account) {
	for end := g.points[m.Round()].index; index < end; index++ {
		events, _ := m.Apply(g.choice(&m, index)) // the record is valid
		account = append(account, events...)
	}
	return account
}
