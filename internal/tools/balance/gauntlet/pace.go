package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
)

// How long a person is taken to need.
const (
	secondsPerOrder      = 12
	secondsPerMarketMove = 10
)

// minutes estimates how long a run takes a person who skips nothing.
func minutes(h history) float64 {
	total := float64(secondsPerMarketMove * h.marketMoves)
	for _, fight := range h.Fights {
		for _, event := range play.Events(fight.Record) {
			total += seconds(event)
		}
	}
	return total / 60
}

// seconds returns about how long an event takes, at the battle's first speed.
func seconds(event duel.Event) float64 {
	switch e := event.(type) {
	case duel.RoundBegan:
		if len(e.Orders[duel.Team1]) > 1 {
			return secondsPerOrder
		}
	case duel.Struck:
		if e.Target.Defeated() {
			return 1.2
		}
		return 0.55
	case duel.Triggered:
		return 0.35
	case duel.DuelBegan:
		return 0.3
	}
	return 0
}
