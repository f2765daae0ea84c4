package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// addPicks adds an alternative for each pick of the side, and each recruit that it then passed over for good.
func (q *Inquiry) addPicks() {
	r := q.graph.record.Before(0)
	whole, _ := r.Draft() // the match began, so the draft was legal
	asPlayed := &rating{match: q.graph.points[0].match}
	for turn, pick := range r.Picks {
		story := q.sound
		story.Kind = Pick
		story.At, story.Chosen = Moment{Draft: true, Index: turn}, turn
		story.Picked = r.Pool[pick]
		earlier := story.At.Rewind(r)
		draft, _ := earlier.Draft()
		if side, _ := draft.Next(); side != story.Side {
			continue
		}
		for _, other := range draft.Left() {
			if story.Passed = r.Pool[other]; !slices.Contains(whole.Picked(story.Side), story.Passed) {
				instead := &rating{match: redraft(r, turn, other)}
				q.alternatives = append(q.alternatives, alternative{story: story, comparisons: []comparison{{asPlayed, instead}}})
			}
		}
	}
}

// redraft returns the match that a draft opens with another pick at one turn.
// Later picks stay as they were, but whoever finds a recruit gone takes the chief's choice.
func redraft(r record.Record, changed, other int) duel.Match {
	r = r.Before(0)
	r.Picks[changed] = uint8(other)
	draft := roster.Draft{Pool: r.Pool, Powers: r.Powers()}
	for turn, pick := range r.Picks {
		if !slices.Contains(draft.Left(), int(pick)) {
			r.Picks[turn] = uint8(bot.New(bot.Chief, 0).Pick(r.Rules, &draft))
		}
		if err := draft.Pick(int(r.Picks[turn])); err != nil {
			panic(err)
		}
	}
	m, err := r.Replay(nil)
	if err != nil {
		panic(err)
	}
	return m
}
