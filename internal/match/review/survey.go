package review

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

const (
	// surveyCost is the positions that one choice is worth when it is played with its events and watched for habits.
	surveyCost = 20
	// maxRounds is about the most rounds that are examined, besides those in which a fighter falls.
	maxRounds = 30
	// maxOpenDecisions is about the most calls, answers and upgrades that are examined.
	maxOpenDecisions = 160
)

// A survey is one walk through a record, to find where its rounds begin.
type survey struct {
	match   duel.Match
	choices []uint8
	options Options
	played  int
	starts  []start
	habits  bot.Watcher
	tallies [2]Tally
}

// A start is the opening of a round.
type start struct {
	match duel.Match
	// index is that of the round's first choice.
	index int
}

func newSurvey(m duel.Match, choices []uint8, options Options) *survey {
	return &survey{match: m, choices: choices, options: options, starts: []start{{match: m}}}
}

// step plays one more choice, and reports whether there was a legal one to play.
func (s *survey) step() bool {
	choice, options := s.choice(&s.match, s.played)
	if options == 0 {
		return false
	}
	next := s.match.Next()
	delegated := s.options.delegated(Moment{Index: s.played})
	if options > 1 {
		s.tallies[next.Side].count(delegated)
	}
	if delegated && next.Phase == duel.Ordering {
		s.habits.Overlook(next.Side)
	}
	s.habits.Observe(apply(&s.match, choice)...)
	s.played++
	if s.match.Round() > len(s.starts) {
		s.starts = append(s.starts, start{s.match, s.played})
	}
	return true
}

// choice returns the record's choice at an index, given the match that leads up to it,
// and the number of options that there were. That is zero if the record has no legal choice there.
func (s *survey) choice(m *duel.Match, index int) (choice duel.Choice, options int) {
	legal := m.AppendChoices(make([]duel.Choice, 0, duel.MaxChoices))
	if index == len(s.choices) || int(s.choices[index]) >= len(legal) {
		return duel.Choice{}, 0
	}
	return legal[s.choices[index]], len(legal)
}

// examine returns the rounds and decisions to be rated, and the positions at both ends.
func (s *survey) examine() (rounds []*round, decisions []*decision, opening, end *rating) {
	// An order that is locked but not revealed is a secret, and is left out.
	if last := &s.starts[len(s.starts)-1]; s.match.Next().Phase == duel.Ordering && s.played > last.index {
		s.match = last.match
		s.played--
	}
	bounds := append(slices.Clip(s.starts), start{s.match, s.played})
	var chosen []int
	choices := 0
	for i, from := range s.starts {
		to := &bounds[i+1]
		sampled := i%stride(len(s.starts), maxRounds) == 0
		if to.index > from.index && (sampled || standing(&to.match) < standing(&from.match)) {
			chosen = append(chosen, i)
			choices += to.index - from.index
		}
	}
	known := ratings{}
	for _, i := range chosen {
		r := s.replay(&bounds[i], bounds[i+1].index, stride(choices, maxOpenDecisions), known)
		rounds = append(rounds, r)
		decisions = append(decisions, r.decisions...)
	}
	return rounds, decisions, known.of(position{match: s.starts[0].match}), known.of(position{match: s.match})
}

// stride returns the step that takes at most so many out of n.
func stride(n, most int) int { return max((n+most-1)/most, 1) }

func standing(m *duel.Match) int { return len(m.Standing(duel.Team1)) + len(m.Standing(duel.Team2)) }

// apply plays a choice that the match itself offered.
func apply(m *duel.Match, c duel.Choice) []duel.Event {
	events, err := m.Apply(c)
	if err != nil {
		panic(err)
	}
	return events
}

// advance is apply without the events.
func advance(m *duel.Match, c duel.Choice) {
	if err := m.Advance(c); err != nil {
		panic(err)
	}
}
