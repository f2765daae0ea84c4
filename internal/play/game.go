// Package play runs a match for the screens: who sits where, what is decided
// for them, and saving after every decision.
package play

import (
	"cmp"
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
	"tournament-duel/internal/record"
	"tournament-duel/internal/roster"
	"tournament-duel/internal/store"
)

const gameKind = "match"

// A Game is a match as this device keeps it: its record, and what is nobody else's business.
type Game struct {
	Record record.Record `json:"record"`
	// Seed fixes the computer leaders' habits and dice.
	Seed  uint64                  `json:"seed,string"`
	Plans [2 * duel.TeamSize]Plan `json:"plans"`
	// Remote marks a side whose choices arrive by link.
	Remote [2]bool `json:"remote"`
	// Sketch is the team being built, which need not be legal yet.
	Sketch roster.Team `json:"sketch,omitzero"`
	// Quest names what the match is played for, if anything.
	Quest string `json:"quest,omitzero"`
}

// A Plan is a standing answer to a fighter's upgrade questions. Saves hold its number.
type Plan int

// The plans. Those for a stat have that stat's number.
const (
	Ask         Plan = 0
	BuyAttack        = Plan(duel.Attack)
	BuyDefense       = Plan(duel.Defense)
	BuySpeed         = Plan(duel.Speed)
	KeepCoins   Plan = 4
	BuyWhatWins Plan = 5
)

// Validate returns an error if the game cannot be played on.
func (g Game) Validate() error {
	if slices.Min(g.Plans[:]) < Ask || slices.Max(g.Plans[:]) > BuyWhatWins {
		return errors.New("it has an unknown upgrade plan")
	}
	for _, r := range g.Sketch {
		inRange := min(r.HP-1, r.Attack, r.Defense, r.Speed) >= 0 && max(r.HP, r.Attack, r.Defense, r.Speed) <= duel.Budget
		if g.Sketch.Built() && (!inRange || !slices.Contains(roster.Names(), r.Name)) {
			return errors.New("the team being built is garbled")
		}
	}
	return g.Record.Validate()
}

// Local reports whether a person at this device leads the side.
func (g *Game) Local(side duel.Side) bool {
	return g.Record.Levels[side] == record.Person && !g.Remote[side]
}

// Attended reports whether anyone at this device leads a side.
func (g *Game) Attended() bool { return g.Local(duel.Team1) || g.Local(duel.Team2) }

// Shared reports whether two people play at this device, and so keep secrets from each other.
func (g *Game) Shared() bool { return g.Local(duel.Team1) && g.Local(duel.Team2) }

// Finished reports whether the match has a winner.
func (g *Game) Finished() bool {
	m, err := g.Record.Replay(nil)
	_, won := m.Winner()
	return err == nil && won
}

// Rematch returns the same contest with the seats swapped. Teams built by hand
// stay with their leaders, and a pool is drafted again.
func (g *Game) Rematch(seed uint64) Game {
	r := g.Record
	return Game{
		Record: record.Record{
			Rules: r.Rules, Pool: r.Pool, Levels: swap(r.Levels), Built: swap(r.Built),
		},
		Seed: seed, Remote: swap(g.Remote), Plans: [2 * duel.TeamSize]Plan(slices.Concat(g.Plans[duel.TeamSize:], g.Plans[:duel.TeamSize])),
	}
}

// TakeOver returns a new game that goes on from a record's first few choices,
// with people leading the given sides. An elder stands in for anyone else.
func TakeOver(r record.Record, choices int, sides ...duel.Side) Game {
	r = r.Before(choices)
	for side, level := range r.Levels {
		r.Levels[side] = cmp.Or(level, bot.Elder)
	}
	for _, side := range sides {
		r.Levels[side] = record.Person
	}
	return Game{Record: r}
}

func swap[T any](pair [2]T) [2]T { return [2]T{pair[1], pair[0]} }

// A Save is a game in a store.
type Save = store.Item[Game]

// NewSave returns a save that is not written yet.
func NewSave(s *store.Store, g Game) *Save { return store.NewItem(s, gameKind, g) }

// Saves returns the stored games, finished or not, the last played first.
func Saves(s *store.Store) []*Save { return store.List[Game](s, gameKind) }
