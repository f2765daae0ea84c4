package explain

import (
	"fmt"

	"tournament-duel/duel"
)

// Trigger tells what a power did, as in "Stag's Rally gives Owl +9 attack."
func Trigger(e duel.Triggered, name Names) string {
	power := fmt.Sprintf("%s's %v", name(e.Owner.ID), e.Power.Kind)
	target := name(e.Target.ID)
	if e.Target.ID == e.Owner.ID {
		target = "it"
	}
	switch e.Effect {
	case duel.BoostsAttack:
		return fmt.Sprintf("%s gives %s +%d attack.", power, target, e.Amount)
	case duel.BoostsDefense:
		return fmt.Sprintf("%s gives %s +%d defense.", power, target, e.Amount)
	case duel.StrikesAgain:
		return fmt.Sprintf("%s strikes %s again, for %d.", power, target, min(e.Amount, e.Target.HP))
	case duel.LowersDefense:
		return fmt.Sprintf("%s costs %s %d defense for the match.", power, target, e.Amount)
	case duel.Poisons:
		return fmt.Sprintf("%s poisons %s, for %d HP a round.", power, target, e.Amount)
	case duel.Wounds:
		return fmt.Sprintf("%s costs %s %d HP.", power, target, e.Amount)
	case duel.GivesCoins:
		return fmt.Sprintf("%s gives %s %d coins.", power, target, e.Amount)
	case duel.RaisesAttack:
		return fmt.Sprintf("%s gives %s +%d attack for the match.", power, target, e.Amount)
	case duel.Revives:
		return fmt.Sprintf("%s raises %s with %d HP.", power, target, e.Amount)
	case duel.Heals:
		return fmt.Sprintf("%s heals %s by %d HP.", power, target, e.Amount)
	case duel.LowersAttack:
		return fmt.Sprintf("%s costs %s %d attack for the match.", power, target, e.Amount)
	case duel.StealsAttack:
		return fmt.Sprintf("%s steals %d attack from %s.", power, e.Amount, target)
	}
	return fmt.Sprintf("%s acts on %s.", power, target)
}

const (
	// longestText is what the smallest screen has room for.
	longestText = 270
	// mostPowers is how many one clause names, so that a hint fits in that.
	mostPowers = 3
)

// withPowers follows a duel's fate with its powers, as in " as Charge and Warts fire". It is empty if there are none.
func withPowers(powers duel.PowerSet) string {
	var names []string
	for _, kind := range powers.Kinds() {
		names = append(names, kind.String())
	}
	switch len(names) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" as %s fires", names[0])
	default:
		return fmt.Sprintf(" as %s fire", list(names[:min(len(names), mostPowers)]))
	}
}

// cues tells what an order turns on, as in "Charge for Boar and Rally for Owl".
func (name Names) cues(cues []duel.Cue) string {
	var parts []string
	for _, cue := range cues[:min(len(cues), duel.TeamSize)] {
		parts = append(parts, fmt.Sprintf("%v for %s", cue.Power.Kind, name(cue.Fighter)))
	}
	return list(parts)
}
