package duel

import (
	"errors"
	"fmt"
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
)

// A Decision says who must choose next, and what about.
type Decision struct {
	Phase Phase
	Side  Side
	// Fighter may buy an upgrade before it meets Opponent. Both are zero
	// unless the phase is [Upgrading].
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
)

// lineup is an order held by value, so that a Match can be copied.
type lineup struct {
	ids [TeamSize]FighterID
	// size exceeds TeamSize in a Choice that named too many fighters.
	size int
}

func (l *lineup) fighters() []FighterID { return l.ids[:l.size] }

// Order returns the choice to send fighters out in the given order. It must
// name each of the side's undefeated fighters exactly once.
func Order(fighters ...FighterID) Choice {
	c := Choice{kind: orderChoice, order: lineup{size: len(fighters)}}
	copy(c.order.ids[:], fighters)
	return c
}

// Buy returns the choice to spend [UpgradeCost] coins on one point of stat.
func Buy(stat Stat) Choice { return Choice{kind: buyChoice, stat: stat} }

// Decline returns the choice to keep one's coins and buy no more before this duel.
func Decline() Choice { return Choice{kind: declineChoice} }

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
	default:
		return fmt.Errorf("%w: the match is over", ErrChoice)
	}
}

func (m *Match) checkOrder(order *lineup) error {
	side := m.next.Side
	var named [TeamSize]bool
	for _, id := range order.ids[:min(order.size, TeamSize)] {
		switch {
		case !id.exists() || id.Side() != side:
			return fmt.Errorf("%w: fighter %d is not in %v", ErrOrder, id, side)
		case m.fighter(id).Defeated():
			return fmt.Errorf("%w: fighter %d is defeated", ErrOrder, id)
		case named[id.Slot()]:
			return fmt.Errorf("%w: fighter %d is named twice", ErrOrder, id)
		}
		named[id.Slot()] = true
	}
	if want := m.standing(side).size; order.size != want {
		return fmt.Errorf("%w: %v has %d standing, but the order names %d", ErrOrder, side, want, order.size)
	}
	return nil
}
