package sim

import (
	"fmt"
	"math"

	"tournament-duel/duel"
)

type result struct {
	winner, seatOfA duel.Side
	rounds          int
}

// A Report sums up a [Series].
type Report struct {
	Games, AWins, Team1Wins int
	lengths                 []int // how many games lasted each number of rounds
}

func (r *Report) add(game result) {
	r.Games++
	if game.winner == game.seatOfA {
		r.AWins++
	}
	if game.winner == duel.Team1 {
		r.Team1Wins++
	}
	for len(r.lengths) <= game.rounds {
		r.lengths = append(r.lengths, 0)
	}
	r.lengths[game.rounds]++
}

// Rounds returns the fewest rounds within which at least percent of the games were over.
func (r Report) Rounds(percent int) int {
	over := 0
	for rounds, games := range r.lengths {
		if over += games; 100*over >= percent*r.Games {
			return rounds
		}
	}
	return 0
}

// A Rate is a share of games won, from 0 to 1, with its 95% confidence interval.
type Rate struct {
	Share float64 `json:"share"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Rate returns the rate that a number of wins amounts to. Its interval is
// Wilson's, which stays sound when nearly every game goes one way.
func (r Report) Rate(wins int) Rate {
	const z = 1.96
	n := float64(r.Games)
	share := float64(wins) / n
	centre := share + z*z/(2*n)
	spread := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return Rate{share, max((centre-spread)/scale, 0), min((centre+spread)/scale, 1)}
}

// String returns a rate such as "65.0% (62.0 to 67.9)".
func (r Rate) String() string {
	return fmt.Sprintf("%.1f%% (%.1f to %.1f)", 100*r.Share, 100*r.Low, 100*r.High)
}
