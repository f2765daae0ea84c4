package gauntlet

import (
	"errors"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// ErrMove is wrapped by every error about a decision that a run cannot take. The run is then unchanged.
var ErrMove = errors.New("illegal move")

// A Phase is what a run is waiting for, or how it ended.
type Phase string

// The phases.
const (
	// Shopping takes any number of purchases and sales, and then a [Challenge].
	Shopping Phase = "shopping"
	// Fighting waits for [Run.Finish].
	Fighting Phase = "fighting"

	Won       Phase = "won"
	Lost      Phase = "lost"
	Abandoned Phase = "abandoned"
)

// A Run is the Gauntlet at any point. Its JSON is its save, which holds every number that the
// player has seen, so that a retune changes only what is yet to come. Change it only by its methods.
type Run struct {
	Terms
	Phase Phase         `json:"phase"`
	Rules duel.Rules    `json:"rules"`
	Masks roster.Powers `json:"masks"`

	Team   []Member     `json:"team,omitempty"`
	Totems []duel.Power `json:"totems,omitempty"`
	Coins  int          `json:"coins"`

	// Offers and Rerolls are those of the present market.
	Offers  []Offer `json:"offers,omitempty"`
	Rerolls int     `json:"rerolls,omitzero"`
	// Rivals are an easier band and a harder one, or the boss alone. While [Fighting] there is only the one chosen.
	Rivals []Rival `json:"rivals,omitempty"`
	// Boss waits at the end of the stage.
	Boss Rival `json:"boss,omitzero"`

	// Fights are those that have ended.
	Fights []Fight `json:"fights,omitempty"`
	// Moves are the player's decisions, a byte each, for a link to replay.
	Moves []byte `json:"moves,omitempty"`
}

// New begins a run, at the market where its first fighters are hired.
func New(terms Terms) (*Run, error) {
	if err := terms.Validate(); err != nil {
		return nil, err
	}
	r := &Run{Terms: terms, Rules: duel.Masks.Rules(), Masks: roster.UsualPowers(duel.Masks)}
	r.Boss = r.drawBoss()
	r.openMarket()
	return r, nil
}

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.Phase != Shopping && r.Phase != Fighting }

// Cleared counts the fights won. Until the run is over, that is the index of the fight at hand or to come.
func (r *Run) Cleared() int {
	if last := r.LastFight(); last != nil && !last.Won() {
		return len(r.Fights) - 1
	}
	return len(r.Fights)
}

// LastFight returns the last that has ended, or nil if none has.
func (r *Run) LastFight() *Fight {
	if len(r.Fights) == 0 {
		return nil
	}
	return &r.Fights[len(r.Fights)-1]
}

// Stage returns the stage that the run has reached, counting from 0.
func (r *Run) Stage() int { return min(r.Cleared()/StageLength, Stages-1) }

// Clone returns a copy on which to try a move. It shares the slices inside members,
// rivals and fights, so never change one of those in place.
func (r *Run) Clone() *Run {
	c := *r
	c.Team = slices.Clone(r.Team)
	c.Totems = slices.Clone(r.Totems)
	c.Offers = slices.Clone(r.Offers)
	c.Fights = slices.Clip(r.Fights)
	c.Moves = slices.Clip(r.Moves)
	return &c
}
