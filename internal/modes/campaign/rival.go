// Package campaign holds the Road to Chief: nine rivals, each with one idea to teach.
// The tool "balance road" checks by simulation that the idea is what beats each.
package campaign

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/roster"
)

// Player is the side that the player leads against every rival.
const Player = duel.Team1

// A Rival is one stop on the road.
type Rival struct {
	// Key names the rival in saves, so it must never change.
	Key  string
	Name string
	Look Look
	// Idea is what the rival teaches, in a word or two.
	Idea string
	// The rival says Greeting before the match, and Beaten or Gloat after it.
	Greeting, Beaten, Gloat string
	// Hint is for a player who has lost.
	Hint string
	// Goals earn a star each. The first is to win.
	Goals [3]Goal

	Rules duel.Rules
	Level bot.Level
	// The rival leads Team or, if that is not built, drafts from Pool.
	Team roster.Team
	Pool [roster.PoolSize]roster.Recruit
	// Seed fixes the leader's habit. It is zero if the habit does not matter.
	Seed uint64
}

// A Look is how a rival is drawn.
type Look struct {
	Mask   roster.Name
	Figure duel.Stats
	// Main and Trim are colours, as 0xRRGGBBAA.
	Main, Trim uint32
}

// ModeKey returns the [play.Game.ModeKey] of a match against the rival.
func (r Rival) ModeKey() string { return "rival-" + r.Key }

// Game returns a new match against the rival, with the player's team still to be built or drafted.
func (r Rival) Game() play.Game {
	game := play.Versus(r.Rules, r.Level, r.Team)
	game.Record.Pool = r.Pool
	game.Seed = r.Seed
	game.ModeKey = r.ModeKey()
	return game
}

// Stars says which of a rival's goals have been met.
type Stars [3]bool

// Won reports whether the rival has been beaten, which is the first goal.
func (s Stars) Won() bool { return s[0] }

// Count returns the number of goals met.
func (s Stars) Count() int {
	count := 0
	for _, earned := range s {
		if earned {
			count++
		}
	}
	return count
}

// Stars returns those that a match against the rival has earned. Only a win earns any,
// and only the player's own choices earn more than the first.
func (r Rival) Stars(game *play.Game) Stars {
	d := tally(game.Record)
	if game.Delegation.ByFinish {
		return Stars{d.won}
	}
	var stars Stars
	for i, goal := range r.Goals {
		stars[i] = d.won && goal.met(&d)
	}
	return stars
}
