package bot

import (
	"slices"

	"tournament-duel/duel"
)

// A Watcher counts how often each side's secret orders fit each habit that the chief looks for.
type Watcher struct {
	memory    memory
	sightings [2][HabitCount]Sighting
	// overlooked marks the sides whose order for this round is not to be counted.
	overlooked [2]bool
}

// A Sighting is the evidence for one habit.
type Sighting struct {
	Habit Habit
	// Fits and Misses count orders, by the number of fighters in them.
	Fits, Misses [duel.TeamSize + 1]int
}

// Observe shows the watcher what happened. It must see each event of the match once, in order.
func (w *Watcher) Observe(events ...duel.Event) {
	for _, event := range events {
		past := w.memory.history
		w.memory.observe(event)
		if _, roundOver := event.(duel.RestBegan); roundOver {
			for side, order := range w.memory.last {
				if !w.overlooked[side] {
					w.count(&w.sightings[side], order, &past)
				}
			}
			w.overlooked = [2]bool{}
		}
	}
}

// Overlook leaves a side's order for the current round out of the counts.
func (w *Watcher) Overlook(side duel.Side) { w.overlooked[side] = true }

func (w *Watcher) count(sightings *[HabitCount]Sighting, order []duel.Fighter, past *history) {
	for h := range HabitCount {
		s := &sightings[h]
		s.Habit = h
		if foreseen, ok := h.order(order, past); ok && slices.Equal(foreseen, ids(order)) {
			s.Fits[len(order)]++
		} else if ok {
			s.Misses[len(order)]++
		}
	}
}

// Sightings returns the evidence for each habit in a side's orders.
func (w *Watcher) Sightings(side duel.Side) []Sighting { return slices.Clone(w.sightings[side][:]) }
