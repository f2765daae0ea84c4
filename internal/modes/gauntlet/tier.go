package gauntlet

// A Tier is how hard a run is. Each after the first adds one rule to those before it.
type Tier int

// The tiers, by their rules.
const (
	FirstTier Tier = iota + 1
	secondTotems
	lastingWounds
	hiddenPlaces
	armedBosses

	LastTier = armedBosses
)

// ExtraHP returns the percent by which rivals after the first boss have more HP than at the first tier.
func (t Tier) ExtraHP() int { return tierHPPercent * int(t-FirstTier) }

// Rule returns one sentence on what the tier adds.
func (t Tier) Rule() string {
	switch t {
	case secondTotems:
		return "After the first boss, bands carry two totems."
	case lastingWounds:
		return "Whoever falls starts the next fight at half HP."
	case hiddenPlaces:
		return "Rivals show only their first two places."
	case armedBosses:
		return "Every boss carries a rare totem."
	}
	return "Rivals show their whole order, and you heal fully between fights."
}
