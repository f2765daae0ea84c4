package gauntlet

import "tournament-duel/duel"

// The numbers to tune. docs/playing/gauntlet.md has the figures that they must keep.
const (
	mendPercent = 65
	// vigor is the HP that healing adds for good.
	vigor = 10

	duelCoins     = 10
	upgradePoints = 4
	firstPrice    = 100
	// priceRise is added for each upgrade that a fighter has, so that it does not pay to make one invulnerable.
	priceRise = 40

	easyPrize = 30
	hardPrize = 160
	bossPrize = 80

	// A hard rival has so much more attack, by whether its prize is a totem or coins.
	bearerAttack = 3
	richAttack   = 6

	hardierPercent  = 15
	deepMendPercent = 30
	fiercerAttack   = 2

	easyPoints = 100
	hardPoints = 150
	bossPoints = 300
	// tierPercent is added to a fight's points for each tier after the first.
	tierPercent = 25
)

// A strength is how the rivals of one fight compare with their masks' usual builds.
type strength struct {
	fighters, hpPercent, attack int
	// shown is how many places of their orders they give in the open.
	shown int
}

// strengthAt returns the strength for a fight, counting from 0.
func strengthAt(fight int) strength {
	return [Length]strength{
		{fighters: 2, hpPercent: 75, attack: -11, shown: 4},
		{fighters: 3, hpPercent: 85, attack: -9, shown: 4},
		{fighters: 3, hpPercent: 105, attack: -3, shown: 4},
		{fighters: 4, hpPercent: 115, attack: 3, shown: 4},
		{fighters: 4, hpPercent: 120, attack: 5, shown: 4},
		{fighters: 4, hpPercent: 125, attack: 8, shown: 2},
		{fighters: 4, hpPercent: 140, attack: 15, shown: 4},
		{fighters: 4, hpPercent: 140, attack: 13, shown: 2},
		{fighters: 4, hpPercent: 150, attack: 15, shown: 2},
	}[fight]
}

func usualRules() duel.Rules {
	rules := duel.Advanced.WithPowers().Rules()
	rules.Coins = duelCoins
	rules.Tuning.UpgradePoints = upgradePoints
	return rules
}
