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

// Rule returns one sentence on what the tier adds.
func (t Tier) Rule() string {
	switch t {
	case secondTotems:
		return "Every band carries one more totem."
	case lastingWounds:
		return "Whoever falls starts the next fight at half HP."
	case hiddenPlaces:
		return "Rivals show only the first two places of their order."
	case armedBosses:
		return "Every boss carries a rare totem."
	}
	return "Rivals show their whole order, and every wound mends."
}
