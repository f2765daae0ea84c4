package sim

import (
	"fmt"
	"math"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A result is how one game went.
type result struct {
	winner, seatOfA   duel.Side
	rounds, firstFall int
	teams             [2]roster.Team
	// fired is whether each fighter's power did, by side and slot.
	fired [2][duel.TeamSize]bool
}

func (r *result) observe(round int, events []duel.Event) {
	for _, event := range events {
		switch e := event.(type) {
		case duel.Triggered:
			r.fired[e.Owner.ID.Side()][e.Owner.ID.Slot()] = true
		case duel.DuelEnded:
			if e.Outcome.Fallen != 0 && r.firstFall == 0 {
				r.firstFall = round
			}
		}
	}
}

// A Report sums up a [Series].
type Report struct {
	Games, AWins, Team1Wins int
	// Masks has an entry for each mask that was worn.
	Masks               map[roster.Name]MaskReport
	lengths, firstFalls histogram
}

// A MaskReport counts the teams that held a mask, and those of them that won and in which its power fired.
type MaskReport struct {
	Teams int `json:"teams"`
	Wins  int `json:"wins"`
	Fired int `json:"fired"`
}

func (r *Report) add(game result) {
	r.Games++
	if game.winner == game.seatOfA {
		r.AWins++
	}
	if game.winner == duel.Team1 {
		r.Team1Wins++
	}
	r.lengths.add(game.rounds)
	r.firstFalls.add(game.firstFall)
	for side := range duel.Side(2) {
		for slot, recruit := range game.teams[side].Recruits() {
			r.addMask(recruit.Name, game.winner == side, game.fired[side][slot])
		}
	}
}

func (r *Report) addMask(name roster.Name, won, fired bool) {
	if r.Masks == nil {
		r.Masks = map[roster.Name]MaskReport{}
	}
	mask := r.Masks[name]
	mask.Teams++
	if won {
		mask.Wins++
	}
	if fired {
		mask.Fired++
	}
	r.Masks[name] = mask
}

// Rounds returns the fewest rounds within which at least percent of the games were over.
func (r Report) Rounds(percent int) int { return r.lengths.percentile(percent, r.Games) }

// FirstFall returns the fewest rounds within which a fighter had fallen in at least percent of the games.
func (r Report) FirstFall(percent int) int { return r.firstFalls.percentile(percent, r.Games) }

// A histogram counts games by a number of rounds.
type histogram []int

func (h *histogram) add(rounds int) {
	for len(*h) <= rounds {
		*h = append(*h, 0)
	}
	(*h)[rounds]++
}

func (h histogram) percentile(percent, games int) int {
	within := 0
	for rounds, n := range h {
		if within += n; 100*within >= percent*games {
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

// Rate returns the rate that a number of wins amounts to in the whole series.
func (r Report) Rate(wins int) Rate { return RateOf(wins, r.Games) }

// RateOf returns the rate of wins in some games. Its interval is Wilson's,
// which stays sound when nearly every game goes one way.
func RateOf(wins, games int) Rate {
	const z = 1.96
	n := float64(games)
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
