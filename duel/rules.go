package duel

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A RuleSet names one way to play.
type RuleSet int

const (
	// Basic is the rule set in which only HP ever changes.
	Basic RuleSet = iota + 1
	// Advanced adds fatigue, rest, streaks, coins and upgrades to Basic.
	Advanced
	// Arena is Advanced with open call-outs in place of secret orders, and
	// with blows that grow. Its numbers are a [Tuning].
	Arena
	// Masks is Basic with a [Power] for each fighter. On equal speed the sides take
	// turns to strike first, and from [Nightfall] on blows grow by [Tuning.Growth] a round.
	Masks
)

// HasPowers reports whether fighters and teams can have a [Power], given to [Start].
func (s RuleSet) HasPowers() bool { return s == Masks || s.retired() }

// RuleSets returns every rule set that a new match is played under. Later versions may add more.
func RuleSets() []RuleSet { return []RuleSet{Basic, Advanced, Arena, Masks} }

// Rules returns the usual settings of the rule set. Later versions may tune
// those of [Arena] and of powers, so keep the whole value to replay a match.
func (s RuleSet) Rules() Rules {
	switch {
	case s == Masks:
		return Rules{Set: s, Tuning: Tuning{Multiplier: 1, Growth: 1, UpgradePoints: 1}}
	case s == Arena:
		return Rules{Set: s, Coins: 30, Tuning: Tuning{Multiplier: 3, Growth: 2, UpgradePoints: 2}}
	case s.retired():
		return Rules{Set: s, Coins: DefaultCoins, Tuning: Tuning{Multiplier: 2, Growth: 2, UpgradePoints: 3}}
	default:
		return Rules{Set: s, Coins: DefaultCoins}
	}
}

// String returns the rule set's name, such as "Advanced" or "Arena with powers".
func (s RuleSet) String() string {
	switch s {
	case Basic:
		return "Basic"
	case Advanced:
		return "Advanced"
	case Arena:
		return "Arena"
	case Masks:
		return "Masks"
	case Advanced.WithPowers(), Arena.WithPowers():
		return s.WithoutPowers().String() + " with powers"
	}
	return fmt.Sprintf("RuleSet(%d)", int(s))
}

const (
	// DefaultCoins is the usual number of coins per round under [Advanced].
	DefaultCoins = 20
	// MaxCoins is the most coins per round that a match can be set to.
	MaxCoins = 1000
	// UpgradeCost is the price in coins of one upgrade to a [Stat].
	UpgradeCost = 50

	maxTuning = 100
)

// ErrRules is wrapped by every error about the settings of a match.
var ErrRules = errors.New("invalid rules")

// Rules are the settings of a match. [RuleSet.Rules] gives the usual ones.
type Rules struct {
	Set RuleSet
	// Coins is what a fighter earns for an ordinary duel, from 0 to
	// [MaxCoins]. It has no effect under [Basic] or [Masks].
	Coins int
	// Tuning has an effect only under [Arena], and with powers.
	Tuning Tuning
}

// Tuning holds the numbers that set [Arena], and rules with powers, apart. Each may be at most 100.
type Tuning struct {
	// Multiplier, at least 1, scales the usual damage.
	Multiplier int
	// Growth is added to every blow for each round already played or, under [Masks], for each round of night.
	Growth int
	// UpgradePoints, at least 1, is what one upgrade adds to a stat.
	UpgradePoints int
}

// Validate returns an error wrapping [ErrRules] if no match can be played under r.
func (r Rules) Validate() error {
	if r.Set == Basic.WithPowers() || r.Set == Masks.WithPowers() {
		return fmt.Errorf("%w: powers need %v or %v", ErrRules, Advanced, Arena)
	}
	if !slices.Contains(RuleSets(), r.Set.WithoutPowers()) {
		return fmt.Errorf("%w: unknown rule set %d", ErrRules, int(r.Set))
	}
	t := r.tuning()
	return cmp.Or(
		checkRange("coins per round", r.Coins, 0, MaxCoins),
		checkRange("the damage multiplier", t.Multiplier, 1, maxTuning),
		checkRange("the growth of blows", t.Growth, 0, maxTuning),
		checkRange("points per upgrade", t.UpgradePoints, 1, maxTuning),
	)
}

func checkRange(setting string, n, least, most int) error {
	if n < least || n > most {
		return fmt.Errorf("%w: %s must be from %d to %d, not %d", ErrRules, setting, least, most, n)
	}
	return nil
}

// HasUpgrades reports whether fighters change between duels and earn coins to spend.
func (r Rules) HasUpgrades() bool { return r.Set != Basic && r.Set != Masks }

// HasCallOuts reports whether leaders call fighters out in the open, and give no secret orders.
func (r Rules) HasCallOuts() bool { return r.Set.WithoutPowers() == Arena }

// HasPowers reports whether fighters and teams can have a [Power].
func (r Rules) HasPowers() bool { return r.Set.HasPowers() }

// UpgradePoints returns what one upgrade adds to a stat.
func (r Rules) UpgradePoints() int { return r.tuning().UpgradePoints }

// Blow returns the damage formula of a round, counting from 1.
func (r Rules) Blow(round int) Blow {
	t := r.tuning()
	grown := round - 1
	if r.Set == Masks {
		grown = max(round-Nightfall+1, 0)
	}
	return Blow{Multiplier: t.Multiplier, Bonus: t.Growth * grown}
}

// tuning returns the numbers in force. The classic rules are the tuning that changes nothing.
func (r Rules) tuning() Tuning {
	if r.Set == Arena || r.HasPowers() {
		return r.Tuning
	}
	return Tuning{Multiplier: 1, UpgradePoints: 1}
}
