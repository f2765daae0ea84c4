// Package campaign holds the Road to Chief: nine rivals, each with one idea to teach.
// internal/tools/road checks by simulation that the idea is what beats each.
package campaign

import (
	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/play"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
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

// Quest returns the [play.Game.Quest] of a match against the rival.
func (r Rival) Quest() string { return "rival-" + r.Key }

// Game returns a new match against the rival, with the player's team still to be built or drafted.
func (r Rival) Game() play.Game {
	match := record.Record{Rules: r.Rules, Pool: r.Pool}
	match.Levels[Player.Rival()], match.Built[Player.Rival()] = r.Level, r.Team
	return play.Game{Record: match, Seed: r.Seed, Quest: r.Quest()}
}

// Stars reports which goals a match against the rival has met. Only a win meets any.
func (r Rival) Stars(match record.Record) (stars [3]bool) {
	d := tally(match)
	for i, goal := range r.Goals {
		stars[i] = d.won && goal.met(&d)
	}
	return stars
}
