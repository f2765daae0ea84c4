package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
)

const secondsPerDecision = 10

// minutes estimates how long a run takes a person who skips nothing.
func minutes(run *gauntlet.Run) float64 {
	total := float64(secondsPerDecision * len(run.Moves))
	for _, fight := range run.Fights {
		for _, event := range play.Events(fight.Record) {
			total += seconds(event)
		}
	}
	return total / 60
}

// seconds returns about how long the battle scene shows an event at normal speed.
func seconds(event duel.Event) float64 {
	switch e := event.(type) {
	case duel.Struck:
		if e.Target.Defeated() {
			return 1.4
		}
		return 0.55
	case duel.Triggered:
		return 0.55
	case duel.DuelEnded:
		return 0
	}
	return 0.3
}
