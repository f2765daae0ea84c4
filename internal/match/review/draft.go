package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// maxSuspectPicks is how many other drafts get a second look.
const maxSuspectPicks = 2

// A WrongPick is a pick in place of which another recruit gives a better chance before round 1.
type WrongPick struct {
	Picked, Better roster.Recruit
	// Lost and Gained are the powers of Picked and of Better, or zero.
	Lost, Gained duel.PowerKind
	// Picks is the whole draft that was rated in its place. Later picks stay as
	// they were, but whoever finds a recruit gone takes the chief's choice.
	Picks []uint8
	// RivalTook is whether Better went to the rival in the match. Otherwise nobody picked it.
	RivalTook bool
}

// A redraft is the draft with one of the reviewed side's picks changed.
type redraft struct {
	WrongPick
	at        Moment
	delegated bool
	// The real draft is rated beside the other, since ratings compare fairly only at equal effort.
	outcome, asPlayed *rating
}

// draftBefore returns the record's draft with so many picks made.
func (a *Analysis) draftBefore(turn int) roster.Draft {
	r := Moment{Draft: true, Index: turn}.Rewind(a.record)
	draft, err := r.Draft()
	if err != nil {
		panic(err) // the match began, so the draft was legal
	}
	return draft
}

// ownPicks returns the reviewed side's turns in the draft, if there was one.
func (a *Analysis) ownPicks() (turns []int) {
	for turn := range a.record.Picks {
		draft := a.draftBefore(turn)
		if side, _ := draft.Next(); side == a.side {
			turns = append(turns, turn)
		}
	}
	return turns
}

// otherDrafts returns one for each pick of the side and each recruit that it then passed over for good.
func (a *Analysis) otherDrafts() (redrafts []*redraft) {
	played := &rating{position: a.opening.position}
	turns := a.ownPicks()
	for _, turn := range turns {
		draft := a.draftBefore(turn)
		at := Moment{Draft: true, Index: turn}
		for _, other := range draft.Left() {
			takenAt := slices.Index(a.record.Picks, uint8(other))
			if slices.Contains(turns, takenAt) {
				continue
			}
			picks, opening := a.draftWith(turn, other)
			wrong := WrongPick{Picked: draft.Pool[a.record.Picks[turn]], Better: draft.Pool[other], Picks: picks, RivalTook: takenAt >= 0}
			wrong.Lost = draft.Powers.Of(wrong.Picked.Name).Kind
			wrong.Gained = draft.Powers.Of(wrong.Better.Name).Kind
			redrafts = append(redrafts, &redraft{
				WrongPick: wrong, at: at, delegated: a.options.delegated(at),
				outcome: &rating{position: position{match: opening}}, asPlayed: played,
			})
		}
	}
	return redrafts
}

// draftWith drafts again with another pick at one turn, and returns the picks and the match that they open.
func (a *Analysis) draftWith(changed, other int) ([]uint8, duel.Match) {
	r := a.record.Before(0)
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
	return r.Picks, m
}

// suspectPicks returns the other drafts that look best for the side.
func (a *Analysis) suspectPicks() []*redraft { return a.bestDrafts(a.redrafts, maxSuspectPicks) }

func (a *Analysis) bestDrafts(redrafts []*redraft, n int) []*redraft {
	chance := func(r *redraft) float64 { return a.chance(r.outcome).Value }
	return largest(redrafts, n, chance, func(r *redraft) bool { return !r.delegated })
}

// worstPick wants another draft to beat both ratings of the real one, and quotes the one that the graph has.
func (a *Analysis) worstPick() *TurningPoint {
	beats := func(better, worse *rating) bool {
		return a.chance(better).Value > a.chance(worse).Value && swung(better, worse)
	}
	better := slices.DeleteFunc(slices.Clone(a.redrafts), func(r *redraft) bool {
		return !beats(r.outcome, r.asPlayed) || !beats(r.outcome, a.opening)
	})
	if len(better) == 0 {
		return nil
	}
	best := a.bestDrafts(better, 1)[0]
	return &TurningPoint{
		At:        best.at,
		Side:      a.side,
		Delegated: best.delegated,
		Before:    a.chance(best.outcome),
		After:     a.chance(a.opening),
		Reason:    best.WrongPick,
	}
}
