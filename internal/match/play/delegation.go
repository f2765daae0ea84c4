package play

import (
	"slices"

	"tournament-duel/duel"
)

// A Delegation is what the computer has decided in a person's place: by Finish
// for me, or by the plan [BuyWhatWins]. Repeat my order and the other plans only
// repeat the person's own answers, and a forced choice is nobody's.
type Delegation struct {
	// Picks and Choices hold indexes into the record's.
	Picks   IndexSet `json:"picks,omitempty"`
	Choices IndexSet `json:"choices,omitempty"`
	// ByFinish is set once Finish for me has decided anything.
	ByFinish bool `json:"byFinish,omitzero"`
}

// An IndexSet has a bit for each index, since a long match has thousands of choices.
type IndexSet []byte

// Has reports whether an index is in the set.
func (set IndexSet) Has(index int) bool {
	return index/8 < len(set) && set[index/8]&(1<<(index%8)) != 0
}

func (set *IndexSet) add(index int) {
	for index/8 >= len(*set) {
		*set = append(*set, 0)
	}
	(*set)[index/8] |= 1 << (index % 8)
}

// below returns a new set of the indexes that are less than end.
func (set IndexSet) below(end int) IndexSet {
	var part IndexSet
	for index := range end {
		if set.Has(index) {
			part.add(index)
		}
	}
	return part
}

// noteDelegation is called just before each automatic decision.
func (s *Session) noteDelegation() {
	c := &s.seats[s.Turn()]
	if c.Occupant != Person || s.forced() {
		return
	}
	plan := Ask
	if next := s.Next(); next.Phase == duel.Upgrading {
		plan = s.Plan(next.Fighter)
	}
	byFinish := c.pace == Finish && plan == Ask
	if !byFinish && plan != BuyWhatWins {
		return
	}
	s.Delegation.ByFinish = s.Delegation.ByFinish || byFinish
	switch s.Stage() {
	case Drafting:
		s.Delegation.Picks.add(len(s.Record.Picks))
	case Fighting:
		s.Delegation.Choices.add(len(s.Record.Choices))
	}
}

// forced reports whether the next decision has only one answer, or none that matters.
func (s *Session) forced() bool {
	return s.Stage() == Fighting && (s.futile || s.foregone[s.Turn()] || !offersChoice(&s.match))
}

func offersChoice(m *duel.Match) bool { return len(m.AppendChoices(nil)) > 1 }

// winsAnyway reports whether each of a side's fighters, put first, would fell the last rival and leave the side with the same HP.
func winsAnyway(m *duel.Match, side duel.Side) bool {
	var orders [2][]duel.FighterID
	orders[side.Rival()] = m.Standing(side.Rival())
	if m.Next().Phase != duel.Ordering || len(orders[side.Rival()]) != 1 {
		return false
	}
	standing := m.Standing(side)
	losses := make([]int, len(standing))
	for i := range standing {
		orders[side] = slices.Concat(standing[i:], standing[:i])
		round, err := m.PreviewRound(orders)
		if err != nil || !round.Account.Fate(orders[side.Rival()][0]).Falls {
			return false
		}
		for _, id := range standing {
			losses[i] += round.Account.Fate(id).Loss
		}
	}
	return slices.Min(losses) == slices.Max(losses)
}
