package duel

import (
	"errors"
	"fmt"
)

// A RuleSet names one way to play.
type RuleSet int

const (
	// Basic is the rule set in which only HP ever changes.
	Basic RuleSet = iota + 1
	// Advanced adds fatigue, rest, streaks, coins and upgrades to Basic.
	Advanced
)

// String returns the rule set's name, such as "Advanced".
func (s RuleSet) String() string {
	switch s {
	case Basic:
		return "Basic"
	case Advanced:
		return "Advanced"
	}
	return fmt.Sprintf("RuleSet(%d)", int(s))
}

const (
	// DefaultCoins is the usual number of coins per round.
	DefaultCoins = 20
	// MaxCoins is the most coins per round that a match can be set to.
	MaxCoins = 1000
	// UpgradeCost is the price in coins of one point of a [Stat].
	UpgradeCost = 50
)

// ErrRules is wrapped by every error about the settings of a match.
var ErrRules = errors.New("invalid rules")

// Rules are the settings of a match.
type Rules struct {
	Set RuleSet
	// Coins is what a fighter earns for an ordinary duel, from 0 to
	// [MaxCoins]. It has no effect under [Basic].
	Coins int
}

// Validate returns an error wrapping [ErrRules] if no match can be played under r.
func (r Rules) Validate() error {
	if r.Set != Basic && r.Set != Advanced {
		return fmt.Errorf("%w: unknown rule set %d", ErrRules, int(r.Set))
	}
	if r.Coins < 0 || r.Coins > MaxCoins {
		return fmt.Errorf("%w: coins per round must be from 0 to %d, not %d", ErrRules, MaxCoins, r.Coins)
	}
	return nil
}

// HasUpgrades reports whether fighters change between duels and earn coins to spend.
func (r Rules) HasUpgrades() bool { return r.Set != Basic }
