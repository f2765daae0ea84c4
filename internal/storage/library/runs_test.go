package library

import (
	"slices"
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

func TestOnlyTheOldestFinishedRunsMakeRoom(t *testing.T) {
	var clock time.Time
	s := store.New(store.Memory{}, func() time.Time { return clock })
	for id := range uint32(runsKept + 3) {
		clock = time.Unix(int64(id), 0)
		attempt := newAttempt(t, id)
		if id > 0 {
			attempt.Run.Abandon()
			attempt.Closed = true
		}
		NewRun(s, attempt).Save()
	}
	var kept []uint32
	for _, save := range Runs(s) {
		kept = append(kept, save.Value.ID)
	}
	if len(kept) != runsKept+1 || !slices.Equal(kept[runsKept-1:], []uint32{3, 0}) || LastOpenRun(s).Value.ID != 0 {
		t.Errorf("the runs kept are %v", kept)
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
