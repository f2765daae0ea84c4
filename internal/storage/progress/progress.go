// Package progress holds what a player has earned: lessons, stars, solved
// puzzles and personal bests. It keeps each as a named score among the
// [Bests], which only ever rise, so the names must never change.
package progress

import "tournament-duel/internal/storage/store"

// Progress is what was earned when it was loaded, and has been through it since.
type Progress struct {
	store  *store.Store
	scores Bests
}

// Load reads the progress that a store holds now.
func Load(s *store.Store) *Progress { return &Progress{store: s, scores: Stored(s).Get()} }

func (p *Progress) has(name string) bool { return p.scores[name] > 0 }

// achieve stores each of the scores that is the best so far.
func (p *Progress) achieve(scores Bests) {
	bests := Stored(p.store)
	bests.Update(func(held Bests) { held.raise(scores) })
	p.scores = bests.Get()
}

// Count returns how many things have a score.
func (p *Progress) Count() int { return len(p.scores) }

// A Lesson is something that is taught until the player has been through it.
type Lesson string

// The lessons.
const (
	FirstLesson    Lesson = "first-lesson"
	BuildingLesson Lesson = "building-lesson"
	ArenaLesson    Lesson = "arena-lesson"
	FatigueLesson  Lesson = "fatigue-lesson"
	// UpgradeLesson has the name of a drill that once taught the same.
	UpgradeLesson Lesson = "lesson-speed"
)

// guidedMatch is the first release's one lesson, which taught playing and building together.
const guidedMatch = "lesson"

// Learned reports whether the player has finished or skipped a lesson.
func (p *Progress) Learned(lesson Lesson) bool {
	return p.has(string(lesson)) || (lesson == FirstLesson || lesson == BuildingLesson || lesson == UpgradeLesson) && p.has(guidedMatch)
}

// Learn marks a lesson as learned.
func (p *Progress) Learn(lesson Lesson) { p.achieve(Bests{string(lesson): 1}) }
