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
	// luckWeight is how much a gain counts for that only hindsight shows.
	luckWeight = 0.25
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
	// It holds up if each of its comparisons shows a clear gain. The first says how much.
	comparisons []comparison
	// The choices lead from the match to what the story imagines.
	match   duel.Match
	choices []duel.Choice
}

// A comparison has the positions after two choices, as the story would rank them.
type comparison struct{ worse, better *rating }

func (a *alternative) gain() float64 {
	return gain(a.comparisons[0].worse, a.comparisons[0].better, a.story.Side)
}

func (a *alternative) holdsUp(test func(from, to *rating, side duel.Side) bool) bool {
	return !slices.ContainsFunc(a.comparisons, func(c comparison) bool { return !test(c.worse, c.better, a.story.Side) })
}

// Inquire begins to look into a round of a graph that is ready, or into its [Teams]. It looks for mistakes
// by the side that lost ground there, or by one that was shown the other's order, and for good choices by its rival.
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
		round := q.graph.ordersAt(m, from.index)
		if second := &round.asked[1]; len(shownOrder(second)) > 0 {
			q.sound.Side = second.Next().Side
		} else {
			q.addWorseOrders(round)
		}
		q.addOrders(round)
	}
	every := stride(end-from.index, maxMoves)
	for index := from.index; index < end; index++ {
		switch next := m.Next(); {
		case next.Phase == duel.Ordering || index%every != 0:
		case next.Side == q.sound.Side:
			q.addMoves(&m, index)
		default:
			q.addPlainMove(&m, index)
		}
		advance(&m, q.graph.choice(&m, index))
	}
	q.sound.AsPlayed = q.graph.account(from.match, from.index)
}

// storyOf begins the story of the choice at an index, given the match that asked for it.
func (q *Inquiry) storyOf(kind Kind, asked *duel.Match, index int) Story {
	story := q.sound
	story.Kind, story.Chosen = kind, index
	story.Decision, story.Played = asked.Next(), q.graph.choice(asked, index)
	story.Side = story.Decision.Side
	if kind.OfOneDuel() {
		story.At = Moment{Index: index}
	}
	return story
}

func (q *Inquiry) addMoves(m *duel.Match, index int) {
	story := q.storyOf(Move, m, index)
	asPlayed := &rating{match: after(*m, story.Played)}
	for _, story.Other = range m.AppendChoices(nil) {
		if story.Other != story.Played {
			compared := comparison{asPlayed, &rating{match: after(*m, story.Other)}}
			q.alternatives = append(q.alternatives, alternative{story, []comparison{compared}, *m, []duel.Choice{story.Other}})
		}
	}
}

// addPlainMove adds the move that the previews suggest, since the chances before it took that one for granted.
func (q *Inquiry) addPlainMove(m *duel.Match, index int) {
	story := q.storyOf(GoodMove, m, index)
	view := m.View(story.Side)
	if story.Other = bot.Quick(&view, nil); story.Other != story.Played {
		compared := comparison{&rating{match: after(*m, story.Other)}, &rating{match: after(*m, story.Played)}}
		q.alternatives = append(q.alternatives, alternative{story, []comparison{compared}, *m, []duel.Choice{story.Other}})
	}
}

// beginPass rates everything that the alternatives compare, each once.
func (q *Inquiry) beginPass() {
	q.pass = pass{effort: passEffort, seed: q.pass.seed + 1}
	if q.graph.record.Rules.Set == duel.Masks { // whose rounds are slow to play, and whose playouts are short
		q.pass.effort /= 4
	}
	for _, a := range q.alternatives {
		for _, c := range a.comparisons {
			for _, r := range []*rating{c.worse, c.better} {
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
	var suspects []alternative
	for _, a := range q.alternatives { // the best of each kind keeps a place, in case none before it holds up
		if len(suspects) < maxSuspects || !slices.ContainsFunc(suspects, func(s alternative) bool { return s.story.Kind == a.story.Kind }) {
			suspects = append(suspects, a)
		}
	}
	q.alternatives = suspects
	q.confirming = true
	q.beginPass()
	return false
}

// keepBest keeps the alternatives that pass a test, with the best first. A choice comes before luck, unless luck moved far more.
func (q *Inquiry) keepBest(test func(from, to *rating, side duel.Side) bool) {
	q.alternatives = slices.DeleteFunc(q.alternatives, func(a alternative) bool { return !a.holdsUp(test) })
	rank := func(a alternative) float64 {
		if a.story.Kind.ofLuck() {
			return a.gain() * luckWeight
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
		story.ForcesWin = best.comparisons[0].better.chance == certain(story.Side) && !story.Kind.Good()
		story.AsPlayed = q.graph.account(best.match, story.At.Index)
		story.Instead = playOn(best.match, best.choices...)
	}
	if duels := story.AsPlayed.Duels(); story.Kind.OfOneDuel() && len(duels) > 0 {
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
