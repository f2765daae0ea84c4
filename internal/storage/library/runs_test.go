package library

import (
	"math/rand/v2"
	"testing"
	"time"

	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/storage/store"
)

func newAttempt(t *testing.T, id uint32) Attempt {
	t.Helper()
	run, err := gauntlet.New(gauntlet.Terms{Tier: gauntlet.FirstTier})
	if err != nil {
		t.Fatal(err)
	}
	return Attempt{ID: id, Run: *run}
}

func TestNoNumberOfNewRunsDeletesAnOldOne(t *testing.T) {
	s := store.New(store.Memory{}, time.Now)
	const count = 100
	for id := range uint32(count) {
		attempt := newAttempt(t, id)
		if id > 0 {
			attempt.Run.Abandon()
			attempt.Closed = true
		}
		Runs(s).New(attempt).Write()
	}
	if got := len(Runs(s).Entries()); got != count || OpenRun(s, func(gauntlet.Terms) bool { return true }).Value.ID != 0 {
		t.Errorf("%d runs are left", got)
	}
}

func TestAnAttemptWithAGarbledPlaceIsRefused(t *testing.T) {
	for name, garble := range map[string]func(*Attempt){
		"closed before its end":   func(a *Attempt) { a.Closed = true },
		"an ending with no fight": func(a *Attempt) { a.ResumePoint.Status = play.EndingDue },
		"less than none unseen":   func(a *Attempt) { a.ResumePoint.Unseen = -1 },
	} {
		attempt := newAttempt(t, 1)
		garble(&attempt)
		if attempt.Validate() == nil {
			t.Errorf("an attempt passes with %s", name)
		}
	}
}

// playRun makes the next move of a run that gives up in its first fight.
func playRun(a *Attempt, dice *rand.Rand) {
	offer := min(len(a.Run.Team), 2) + len(a.Run.Team)/2*dice.IntN(2) // the third recruit is one of two
	if a.Run.Play(gauntlet.Buy(offer, 0)) != nil && a.Run.Play(gauntlet.Challenge(0)) != nil {
		a.Run.Abandon()
	}
}
