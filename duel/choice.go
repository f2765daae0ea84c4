package duel

import (
	"errors"
	"fmt"
	"slices"
)

var (
	// ErrOrder is wrapped by every error about the fighters in an [Order].
	ErrOrder = errors.New("illegal order")
	// ErrChoice is wrapped by every error about a choice that does not answer [Match.Next].
	ErrChoice = errors.New("illegal choice")
)

// A Phase is the kind of decision that a match is waiting for.
type Phase int

const (
	// Over means that nothing is left to decide.
	Over Phase = iota
	// Ordering is answered with an [Order].
	Ordering
	// Upgrading is answered with [Buy] or [Decline].
	Upgrading
	// Calling is answered with [Send], which opens a duel under [Arena].
	Calling
	// Answering is answered with [Send], which meets the fighter who was called.
	Answering
)

// A Decision says who must choose next, and what about.
type Decision struct {
	Phase Phase
	Side  Side
	// While [Upgrading], Fighter may buy an upgrade before it meets Opponent.
	// While [Answering], Opponent is the fighter that the rival has sent.
	// Otherwise they are zero.
	Fighter, Opponent FighterID
}

// A Choice is a leader's answer to a [Decision]. Choices can be compared with ==.
type Choice struct {
	kind  choiceKind
	stat  Stat
	order lineup
}

type choiceKind uint8

const (
	orderChoice choiceKind = iota + 1
	buyChoice
	declineChoice
	sendChoice
)

// lineup is an order held by value, so that a Match can be copied.
type lineup struct {
	ids [TeamSize]FighterID
	// size exceeds TeamSize in a Choice that named too many fighters.
	size int
}

func (l *lineup) fighters() []FighterID { return l.ids[:l.size] }

func (l *lineup) remove(id FighterID) {
	i := slices.Index(l.fighters(), id)
	l.size = len(slices.Delete(l.fighters(), i, i+1))
}

// Order returns the choice to send fighters out in the given order. It must
// name each of the side's undefeated fighters exactly once.
func Order(fighters ...FighterID) (c Choice) {
	c.kind, c.order.size = orderChoice, len(fighters)
	for i := range min(len(fighters), TeamSize) { // much quicker than copy, for so few
		c.order.ids[i] = fighters[i]
	}
	return c
}

// Send returns the choice to call or to answer with a fighter, who must be [Match.Fresh].
func Send(fighter FighterID) Choice {
	return Choice{kind: sendChoice, order: lineup{ids: [TeamSize]FighterID{fighter}, size: 1}}
}

// Buy returns the choice to spend [UpgradeCost] coins on [Rules.UpgradePoints] of stat.
func Buy(stat Stat) Choice { return Choice{kind: buyChoice, stat: stat} }

// Decline returns the choice to keep one's coins and buy no more before this duel.
func Decline() Choice { return Choice{kind: declineChoice} }

// Fighters returns the fighters of an [Order], the one fighter of a [Send], and otherwise none.
func (c Choice) Fighters() []FighterID { return c.order.ids[:min(c.order.size, TeamSize)] }

// Stat returns the stat of a [Buy], and otherwise zero.
func (c Choice) Stat() Stat { return c.stat }

// check returns the reason why c cannot be played now, if there is one.
func (m *Match) check(c *Choice) error {
	switch m.next.Phase {
	case Ordering:
		if c.kind != orderChoice {
			return fmt.Errorf("%w: %v must order its fighters", ErrChoice, m.next.Side)
		}
		return m.checkOrder(&c.order)
	case Upgrading:
		if c.kind != buyChoice && c.kind != declineChoice {
			return fmt.Errorf("%w: fighter %d must buy or decline an upgrade", ErrChoice, m.next.Fighter)
		}
		if c.kind == buyChoice && (c.stat < Attack || c.stat > Speed) {
			return fmt.Errorf("%w: only attack, defense and speed can be bought", ErrChoice)
		}
		return nil
	case Calling, Answering:
		if c.kind != sendChoice {
			return fmt.Errorf("%w: %v must send a fighter", ErrChoice, m.next.Side)
		}
		return m.checkSend(c.order.ids[0])
	default:
		return fmt.Errorf("%w: the match is over", ErrChoice)
	}
}

func (m *Match) checkOrder(order *lineup) error {
	side := m.next.Side
	var named [2*TeamSize + 1]bool
	for _, id := range order.ids[:min(order.size, TeamSize)] {
		if !m.commands(id) {
			return m.refuse(ErrOrder, id)
		}
		if named[id] {
			return fmt.Errorf("%w: fighter %d is named twice", ErrOrder, id)
		}
		named[id] = true
	}
	if want := m.standing[side].size; order.size != want {
		return fmt.Errorf("%w: %v has %d standing, but the order names %d", ErrOrder, side, want, order.size)
	}
	return nil
}

func (m *Match) checkSend(id FighterID) error {
	switch {
	case !m.commands(id):
		return m.refuse(ErrChoice, id)
	case !m.Fresh(id):
		return fmt.Errorf("%w: fighter %d has already fought this round", ErrChoice, id)
	}
	return nil
}

// commands reports whether id is an undefeated fighter of the side that must choose.
func (m *Match) commands(id FighterID) bool { return m.next.Side.has(id) && m.fighter(id).HP > 0 }

// refuse says why the side that must choose does not command id.
func (m *Match) refuse(kind error, id FighterID) error {
	if !m.next.Side.has(id) {
		return fmt.Errorf("%w: fighter %d is not in %v", kind, id, m.next.Side)
	}
	return fmt.Errorf("%w: fighter %d is defeated", kind, id)
}
