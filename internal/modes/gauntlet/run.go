package gauntlet

import (
	"errors"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// ErrMove is wrapped by every error about a decision that a run cannot take. The run is then unchanged.
var ErrMove = errors.New("illegal move")

// A Phase is what a run is waiting for, or how it ended.
type Phase string

// The phases. Any that is not an end can also be answered with [Run.Abandon].
const (
	// Starting is answered with [Run.Start].
	Starting Phase = "starting"
	// Scouting is answered with any number of [Run.Buy], and then [Run.Challenge].
	Scouting Phase = "scouting"
	// Fighting is answered with [Run.Follow] or [Run.Order].
	Fighting Phase = "fighting"
	// Rewarding is answered with [Run.Take].
	Rewarding Phase = "rewarding"

	Won       Phase = "won"
	Lost      Phase = "lost"
	Abandoned Phase = "abandoned"
)

// starterCount is how many a run offers, of which it starts with two.
const starterCount = 3

// A Run is the Gauntlet at any point. Its JSON is its save, which holds every
// number that the player has seen. Read its fields, and change it by its methods.
type Run struct {
	Version int `json:"version"`
	Terms
	Phase Phase         `json:"phase"`
	Rules duel.Rules    `json:"rules"`
	Masks roster.Powers `json:"masks"`

	Team   []Member     `json:"team,omitempty"`
	Totems []duel.Power `json:"totems,omitempty"`
	Coins  int          `json:"coins"`
	// Boss waits at the end of the stage.
	Boss Rival `json:"boss"`

	// Starters, Rivals and Rewards are on offer while [Starting], [Scouting] and [Rewarding].
	// The rivals are an easy one and a hard one, or else the boss alone.
	Starters []roster.Recruit `json:"starters,omitempty"`
	Rivals   []Rival          `json:"rivals,omitempty"`
	Rewards  []Reward         `json:"rewards,omitempty"`

	// Fights include the one under way.
	Fights []Fight `json:"fights,omitempty"`
	// Moves are the player's decisions, for a link to replay.
	Moves []byte `json:"moves,omitempty"`
}

// New begins a run.
func New(terms Terms) (*Run, error) {
	if err := terms.Validate(); err != nil {
		return nil, err
	}
	rules := usualRules()
	r := &Run{Version: Version, Terms: terms, Phase: Starting, Rules: rules, Masks: roster.UsualPowers(rules.Set)}
	r.Boss = r.drawBoss()
	for _, name := range shuffle(r.dice(forStarters), terms.Unlocks.Starters())[:starterCount] {
		r.Starters = append(r.Starters, r.recruit(name))
	}
	return r, nil
}

// Start takes two of the starters, by their indexes.
func (r *Run) Start(first, second int) error {
	if r.Phase != Starting || first == second || !has(r.Starters, first) || !has(r.Starters, second) {
		return fmt.Errorf("%w: a run starts once, with two of its starters", ErrMove)
	}
	r.note(move{startMove, first, second})
	r.Team = []Member{{Recruit: r.Starters[first]}, {Recruit: r.Starters[second]}}
	r.Starters = nil
	r.scout()
	return nil
}

// Abandon ends a run that is not over. It keeps its score.
func (r *Run) Abandon() {
	if !r.Over() {
		r.note(move{kind: abandonMove})
		r.Phase = Abandoned
		r.Starters, r.Rivals, r.Rewards = nil, nil, nil
	}
}

// Over reports whether the run has ended.
func (r *Run) Over() bool { return r.Phase == Won || r.Phase == Lost || r.Phase == Abandoned }

// Cleared counts the fights won. Until the run is over, that is the index of the fight at hand or to come.
func (r *Run) Cleared() int {
	if n := len(r.Fights); n > 0 && !r.Fights[n-1].Won() {
		return n - 1
	}
	return len(r.Fights)
}

// Stage returns the stage that the run has reached, counting from 0.
func (r *Run) Stage() int { return min(r.Cleared()/StageLength, Stages-1) }

// Score returns the points of the fights won so far.
func (r *Run) Score() int {
	score := 0
	for _, fight := range r.Fights {
		score += fight.Points
	}
	return score
}

// Clone returns a copy on which to try a decision.
func (r *Run) Clone() *Run {
	// What lies deeper is replaced, and never changed.
	c := *r
	c.Team = slices.Clone(r.Team)
	c.Totems = slices.Clone(r.Totems)
	c.Fights = slices.Clone(r.Fights)
	c.Moves = slices.Clone(r.Moves)
	return &c
}

func (r *Run) dice(p purpose) dice { return newDice(r.Seed, p, uint64(r.Cleared())) }

func has[T any](all []T, index int) bool { return index >= 0 && index < len(all) }
