// Package sim plays many matches between two computer leaders and sums them up.
package sim

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// A Player takes one seat for one game. [bot.Leader] is one.
type Player interface {
	Enlist(rules duel.Rules, rival roster.Team, rng *rand.Rand) roster.Team
	Pick(duel.Rules, *roster.Draft) int
	Observe(...duel.Event)
	Choose(*duel.View) duel.Choice
}

// An Entrant makes a new player for each game.
type Entrant func(seed uint64) Player

// Leader enters a level, held to an effort unless that is zero.
func Leader(level bot.Level, effort int) Entrant {
	return func(seed uint64) Player { return bot.New(level, seed).WithEffort(effort) }
}

// A Series is a number of games between A and B. A is Team 1 in the first, and the seats alternate.
type Series struct {
	Rules duel.Rules
	A, B  Entrant
	Games int
	Seed  uint64
	// Mirror gives both sides the same four fighters from a draft pool, new for
	// each game. Otherwise they draft under Arena and Masks, and build under the classic rules.
	Mirror bool
	// Deal, if set, gives each game's teams instead.
	Deal func(seed uint64) [2]roster.Team
}

// Play plays the series on all cores, and the report does not depend on how
// many there are. It calls progress, unless that is nil, as each game ends. Once ctx is
// done no more games begin, and the report is that of the series' first so many.
func (s Series) Play(ctx context.Context, progress func(played int)) (Report, error) {
	var (
		report  Report
		failure error
		ending  sync.Mutex // held while a game is added to those two
		begun   atomic.Int64
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for ctx.Err() == nil {
				game := int(begun.Add(1)) - 1
				if game >= s.Games {
					return
				}
				r, err := s.play(game)
				ending.Lock()
				report.add(r)
				if err != nil && failure == nil {
					failure = fmt.Errorf("game %d: %w", game+1, err)
				}
				if progress != nil {
					progress(report.Games)
				}
				ending.Unlock()
			}
		})
	}
	workers.Wait()
	return report, failure
}

func (s Series) play(game int) (result, error) {
	seeds := rand.New(rand.NewPCG(s.Seed, uint64(game)))
	seatOfA := duel.Side(game % 2)
	var players [2]Player
	players[seatOfA], players[seatOfA.Rival()] = s.A(seeds.Uint64()), s.B(seeds.Uint64())

	draft := roster.DraftFor(s.Rules.Set, seeds.Uint64())
	teams, err := s.formTeams(players, draft, seeds)
	if err != nil {
		return result{}, err
	}
	match, err := duel.Start(draft.Powers.Setup(s.Rules, teams))
	if err != nil {
		return result{}, err
	}
	r := result{seatOfA: seatOfA, teams: teams}
	for next := match.Next(); next.Phase != duel.Over; next = match.Next() {
		view := match.View(next.Side)
		events, err := match.Apply(players[next.Side].Choose(&view))
		if err != nil {
			return result{}, err
		}
		for _, player := range players {
			player.Observe(events...)
		}
		r.observe(view.Round(), events)
	}
	r.winner, _ = match.Winner()
	r.rounds = match.Round()
	return r, nil
}

func (s Series) formTeams(players [2]Player, draft roster.Draft, rng *rand.Rand) ([2]roster.Team, error) {
	var teams [2]roster.Team
	switch {
	case s.Deal != nil:
		return s.Deal(rng.Uint64()), nil
	case s.Mirror:
		team := roster.Team(draft.Pool[:duel.TeamSize])
		return [2]roster.Team{team, team}, nil
	case s.Rules.HasCallOuts(), s.Rules.Set == duel.Masks:
		for side, open := draft.Next(); open; side, open = draft.Next() {
			if err := draft.Pick(players[side].Pick(s.Rules, &draft)); err != nil {
				return teams, err
			}
		}
		return draft.Teams(), nil
	}
	for side := range duel.Side(2) {
		teams[side] = players[side].Enlist(s.Rules, teams[side.Rival()], rng)
		if err := teams[side].Validate(); err != nil {
			return teams, err
		}
	}
	return teams, nil
}

// PlayOut returns who wins a match if both sides go on by [bot.Quick].
func PlayOut(match duel.Match, rng *rand.Rand) duel.Side {
	for match.Next().Phase != duel.Over {
		view := match.View(match.Next().Side)
		if err := match.Advance(bot.Quick(&view, rng)); err != nil {
			panic(err) // a quick choice is always legal
		}
	}
	winner, _ := match.Winner()
	return winner
}
