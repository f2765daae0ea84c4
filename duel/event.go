package duel

import "slices"

// An Event is one thing that happened in a match. It carries the fighters as
// they were at that moment, so showing a match needs no knowledge of the rules.
//
// A round is a [RoundBegan], its duels, a [RestBegan] and an [Updated] for each
// fighter at rest. A duel is a [DuelBegan], any [Upgraded], one or two blows
// (each a [Summed] and a [Struck]), a [DuelEnded] and an [Updated] for each duelist. [MatchEnded] comes last.
// Under [Arena] a [Called] comes before each duel.
// With powers a duel may have more blows, and a [Triggered] may come anywhere
// between its upgrades and its updates, or at the very end of a round.
// Later versions may add kinds of event, so ignore those you do not know.
type Event interface{ event() }

// RoundBegan reveals both orders, once both are locked. Under [Arena] it comes
// with the round's first call, and has no orders.
type RoundBegan struct {
	Round  int
	Orders [2][]FighterID
}

// Called reports the fighter that a leader sends out for the rival to answer.
type Called struct {
	Fighter Fighter
}

// DuelBegan announces a pairing, before either fighter may upgrade.
type DuelBegan struct {
	// Number counts from 1 in each round.
	Number   int
	Fighters [2]Fighter
}

// Upgraded reports a purchase, with the fighter as it is afterwards.
type Upgraded struct {
	Fighter Fighter
	Stat    Stat
}

// Summed comes just before each [Struck], with the blow's arithmetic and
// the fighters as they are before it lands. Later versions may add fields.
type Summed struct {
	Attacker, Target Fighter
	Terms            Sum
}

// Struck reports one blow, with the target as it is afterwards.
type Struck struct {
	Attacker, Target Fighter
	// Damage includes any overkill.
	Damage int
}

// Triggered reports that a power fired, with the fighters as they are
// afterwards. Later versions may add fields.
type Triggered struct {
	Power  Power
	Effect Effect
	// Amount is how much of the effect there really was.
	Amount int
	// Owner has the power, as its own or as its team's. It may be the target too, and it may have fallen.
	Owner, Target Fighter
	// Status is the target's.
	Status Status
	// Lent is the power that [LendsPower] or [SwapsPower] gives the target.
	Lent Power
}

// DuelEnded reports a duel, with the fighters as they are before their updates.
type DuelEnded struct {
	Number   int
	Fighters [2]Fighter
	Outcome  Outcome
}

// RestBegan follows the last duel of every round. It lists the fighters left
// over, if any, in their leader's order (by number under [Arena]) and before
// their updates.
type RestBegan struct {
	Fighters []Fighter
}

// Updated reports a fighter's update for the round, with the fighter as it is
// afterwards. There are none under [Basic] or [Masks].
type Updated struct {
	Fighter          Fighter
	Cause            Cause
	DefeatedOpponent bool
	// Change is what was really added, once no stat was let fall below 1.
	Change Change
}

// MatchEnded reports the last team standing.
type MatchEnded struct {
	Winner Side
}

func (RoundBegan) event() {}
func (Called) event()     {}
func (DuelBegan) event()  {}
func (Upgraded) event()   {}
func (Summed) event()     {}
func (Struck) event()     {}
func (Triggered) event()  {}
func (DuelEnded) event()  {}
func (RestBegan) event()  {}
func (Updated) event()    {}
func (MatchEnded) event() {}

// journal collects events. Callers test for nil before they build one, because
// building it is what allocates.
type journal []Event

func (j *journal) add(e Event) { *j = append(*j, e) }

// sinceLastDuel returns the events after the last [DuelEnded], or all if there is none.
func (j journal) sinceLastDuel() journal {
	for i, event := range slices.Backward(j) {
		if _, ended := event.(DuelEnded); ended {
			return j[i+1:]
		}
	}
	return j
}
