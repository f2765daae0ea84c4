package review

import (
	"cmp"
	"slices"

	"tournament-duel/duel"
)

const (
	// clearFavorite is the chance before round 1 from which the teams are said to have decided a match.
	clearFavorite = 0.75
	// leastLeap is the least gain in one round that is not called little by little.
	leastLeap = 0.25
)

// A Course is how a match was decided.
type Course struct {
	Kind   CourseKind
	Winner duel.Side
	// Leap is set for ByLeap.
	Leap Leap
}

// A Leap is a move in the reviewed side's chance within one round.
type Leap struct {
	Round    int
	From, To Chance
}

// A CourseKind is one way for a match to go.
type CourseKind int

const (
	// Undecided means that the record ends before the match does.
	Undecided CourseKind = iota
	// ByTeams means that the winner began as the clear favorite, and is not known to have fallen behind.
	ByTeams
	// ByLeap means that one round brought the winner a large part of the way.
	ByLeap
	// ByDegrees means that none did.
	ByDegrees
)

// course reads how a side won from the report's chances and turning points.
func (r *Report) course(winner duel.Side) Course {
	winners := func(c Chance) float64 { return c.seenBy(r.Side).seenBy(winner).Value }
	gain := func(l Leap) float64 { return winners(l.To) - winners(l.From) }
	leaps := r.leaps()
	neverBehind := !slices.ContainsFunc(leaps, func(l Leap) bool { return winners(l.From) <= 0.5 })
	// Of equal leaps the last is the one that lasted.
	greatest := slices.MaxFunc(leaps, func(a, b Leap) int {
		return cmp.Or(cmp.Compare(gain(a), gain(b)), cmp.Compare(a.Round, b.Round))
	})
	switch {
	case winners(r.Chances[0]) >= clearFavorite && neverBehind:
		return Course{Kind: ByTeams, Winner: winner}
	case gain(greatest) >= leastLeap:
		return Course{Kind: ByLeap, Winner: winner, Leap: greatest}
	default:
		return Course{Kind: ByDegrees, Winner: winner}
	}
}

// leaps returns every move that the report knows of. A chance can swing both
// ways within a round, which the graph does not show and a turning point does.
func (r *Report) leaps() (leaps []Leap) {
	for round := 1; round < len(r.Chances); round++ {
		leaps = append(leaps, Leap{round, r.Chances[round-1], r.Chances[round]})
	}
	for _, p := range r.TurningPoints {
		leaps = append(leaps, Leap{p.Round, p.Before, p.After}, Leap{p.Round, p.After, r.Chances[p.Round]})
	}
	return leaps
}
