package duel

import (
	"errors"
	"fmt"
)

const (
	// Budget is the most points that a new fighter may cost.
	Budget = 500
	// StatCost is the cost in points of one attack, defense or speed. One HP costs one.
	StatCost = 10
)

// ErrBuild is wrapped by every error about a new fighter's stats.
var ErrBuild = errors.New("illegal fighter")

// A Stat is one of the three numbers that can be upgraded.
type Stat int

// The stats.
const (
	Attack Stat = iota + 1
	Defense
	Speed
)

// String returns the stat's name in lower case.
func (s Stat) String() string {
	switch s {
	case Attack:
		return "attack"
	case Defense:
		return "defense"
	case Speed:
		return "speed"
	}
	return fmt.Sprintf("Stat(%d)", int(s))
}

// Stats are the four numbers that describe a fighter.
type Stats struct {
	HP, Attack, Defense, Speed int
}

// Cost returns how many points of the [Budget] s uses.
func (s Stats) Cost() int { return s.HP + StatCost*(s.Attack+s.Defense+s.Speed) }

// Validate returns an error wrapping [ErrBuild] if a fighter may not start a match with s.
func (s Stats) Validate() error {
	switch {
	case s.HP < 1:
		return fmt.Errorf("%w: HP must be at least 1, not %d", ErrBuild, s.HP)
	case min(s.Attack, s.Defense, s.Speed) < 0:
		return fmt.Errorf("%w: attack, defense and speed cannot be negative", ErrBuild)
	case max(s.HP, s.Attack, s.Defense, s.Speed) > Budget: // before Cost can overflow
		return fmt.Errorf("%w: it costs more than the budget of %d points", ErrBuild, Budget)
	case s.Cost() > Budget:
		return fmt.Errorf("%w: it costs %d points, and the budget is %d", ErrBuild, s.Cost(), Budget)
	}
	return nil
}

// raise adds points to a stat.
func (s *Stats) raise(stat Stat, points int) {
	switch stat {
	case Attack:
		s.Attack += points
	case Defense:
		s.Defense += points
	case Speed:
		s.Speed += points
	}
}

// Raised returns the stats with points added to one of them.
func (s Stats) Raised(stat Stat, points int) Stats {
	s.raise(stat, points)
	return s
}
