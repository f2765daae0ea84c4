// Package record writes a match down: its rules, its teams and its choices.
// One text form serves saves, files and links. docs/playing/saves.md gives the format.
package record

import (
	"errors"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// Person is the level of a seat that no computer leads.
const Person bot.Level = 0

// A Record is a match at any point from its first decision to its end.
type Record struct {
	// ID is random, so that two people who pass a match back and forth can tell it from others.
	ID     uint32
	Rules  duel.Rules
	Levels [2]bot.Level
	// Masks is what the masks gave when the record was first written. It is zero in a new one: use [Record.Powers].
	Masks roster.Powers
	// Scenario is nil in an ordinary match. Copies of a record share it, so never change one.
	Scenario *Scenario
	// Built holds teams that were made by hand, or dealt. If there is a Pool, the teams come from Picks instead.
	Built [2]roster.Team
	Pool  [roster.PoolSize]roster.Recruit
	Picks []uint8
	// Choices are indexes into what [duel.Match.AppendChoices] gives for each decision.
	Choices []uint8
}

// New returns the record of a match that has yet to begin. Its teams are to be drafted
// from a pool or else, under [duel.Masks], are dealt. Otherwise they are left to be built.
func New(rules duel.Rules, draft bool, seed uint64) Record {
	r := Record{Rules: rules, Masks: roster.UsualPowers(rules.Set)}
	switch {
	case draft:
		r.Pool = roster.DraftFor(rules.Set, seed).Pool
	case r.Dealt():
		r.Built = bot.FairDeal(seed)
	}
	return r
}

// Powers returns what each mask gives in this match, which is nothing unless its rules have powers.
func (r *Record) Powers() roster.Powers {
	if r.Rules.HasPowers() && r.Masks != (roster.Powers{}) {
		return r.Masks
	}
	return roster.UsualPowers(r.Rules.Set)
}

// SameTerms reports whether two records have the same rules, powers, scenario, and pool or dealt teams.
func (r *Record) SameTerms(other *Record) bool {
	return r.Rules == other.Rules && r.Powers() == other.Powers() && r.Scenario.equal(other.Scenario) &&
		r.Pool == other.Pool && (!r.Dealt() || r.Built == other.Built)
}

// Terms returns a new record with the same rules, powers, scenario, and pool or dealt teams, and nothing else.
func (r *Record) Terms() Record {
	terms := Record{Rules: r.Rules, Masks: r.Masks, Scenario: r.Scenario, Pool: r.Pool}
	if r.Dealt() {
		terms.Built = r.Built
	}
	return terms
}

// Dealt reports whether both teams come with the match, and were no leader's choice.
func (r *Record) Dealt() bool { return r.Rules.Set == duel.Masks && !r.Drafted() && r.Scenario == nil }

// Drafted reports whether the teams come from a draft.
func (r *Record) Drafted() bool { return r.Pool[0] != roster.Recruit{} }

// Draft returns the draft as far as its picks are legal.
func (r *Record) Draft() (roster.Draft, error) {
	draft := roster.Draft{Pool: r.Pool, Powers: r.Powers()}
	for _, pick := range r.Picks {
		if err := draft.Pick(int(pick)); err != nil {
			return draft, err
		}
	}
	return draft, nil
}

// Teams returns both teams, and whether they are complete.
func (r *Record) Teams() (teams [2]roster.Team, ready bool) {
	if !r.Drafted() {
		return r.Built, r.Built[duel.Team1].Built() && r.Built[duel.Team2].Built()
	}
	draft, err := r.Draft()
	_, open := draft.Next()
	return draft.Teams(), err == nil && !open
}

// Setup returns what the match starts from, as far as its teams are known.
func (r *Record) Setup() duel.Setup {
	teams, _ := r.Teams()
	setup := r.Powers().Setup(r.Rules, teams)
	if r.Scenario != nil {
		r.Scenario.apply(&setup)
	}
	return setup
}

// Start returns the match before its first choice.
func (r *Record) Start() (duel.Match, error) {
	if _, ready := r.Teams(); !ready {
		return duel.Match{}, errors.New("its teams are not complete")
	}
	return duel.Start(r.Setup())
}

// Note adds a choice, which must be legal in the match that it is about to be played in.
// A record holds a round's orders in the engine's usual sequence, so do not note one after [duel.Match.AskFirst].
func (r *Record) Note(m *duel.Match, c duel.Choice) {
	r.Choices = append(r.Choices, uint8(slices.Index(m.AppendChoices(make([]duel.Choice, 0, duel.MaxChoices)), c)))
}

// Before returns the record as it was when only so many choices had been made.
func (r Record) Before(choices int) Record {
	r.Picks, r.Choices = slices.Clone(r.Picks), slices.Clone(r.Choices[:choices])
	return r
}

// A Step is one choice of a record, and what came of it.
type Step struct {
	// Before is the match that the earlier choices led to.
	Before duel.Match
	Choice duel.Choice
	Events []duel.Event
}

// Replay plays the record's choices and returns the match that they lead to.
// If visit is not nil it sees each step.
func (r *Record) Replay(visit func(*Step)) (duel.Match, error) {
	m, err := r.Start()
	legal := make([]duel.Choice, 0, duel.MaxChoices)
	for i := 0; i < len(r.Choices) && err == nil; i++ {
		switch legal = m.AppendChoices(legal[:0]); {
		case len(legal) == 0:
			err = errors.New("it goes on after the match has ended")
		case int(r.Choices[i]) >= len(legal):
			err = fmt.Errorf("choice %d, in round %d, is not a legal one", i+1, m.Round())
		case visit == nil:
			err = m.Advance(legal[r.Choices[i]])
		default:
			step := Step{Before: m, Choice: legal[r.Choices[i]]}
			step.Events, err = m.Apply(step.Choice)
			visit(&step)
		}
	}
	return m, err
}

// Validate returns an error that names the cause unless the game could have made the record.
func (r *Record) Validate() error {
	if err := r.Rules.Validate(); err != nil {
		return err
	}
	if err := r.Powers().Validate(); err != nil && r.Rules.HasPowers() {
		return err
	}
	for side, level := range r.Levels {
		if level != Person && !slices.Contains(bot.Levels(), level) {
			return fmt.Errorf("%v has an unknown leader", duel.Side(side))
		}
	}
	if err := r.validateFighters(); err != nil {
		return err
	}
	if len(r.Choices) == 0 {
		return nil
	}
	_, err := r.Replay(nil)
	return err
}

func (r *Record) validateFighters() error {
	if r.Scenario != nil {
		return r.validateScenario()
	}
	if r.Drafted() {
		if _, err := r.Draft(); err != nil {
			return err
		}
		return roster.Check(r.Pool[:])
	}
	if _, ready := r.Teams(); r.Dealt() && !ready {
		return errors.New("a match of Masks needs its teams dealt, or a pool to draft them from")
	}
	for side, team := range r.Built {
		if err := team.Validate(); err != nil && team.Built() {
			return fmt.Errorf("%v: %w", duel.Side(side), err)
		}
	}
	return nil
}
