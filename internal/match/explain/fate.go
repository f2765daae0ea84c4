package explain

import (
	"fmt"

	"tournament-duel/duel"
)

// Results tells what becomes of a duel's fighters, as in "Boar loses 3 HP. Owl falls!"
func Results(fighters [2]duel.Fighter, fates [2]duel.Fate, name Names) string {
	return result(name(fighters[duel.Team1].ID), fates[duel.Team1]) + " " + result(name(fighters[duel.Team2].ID), fates[duel.Team2])
}

func result(fighter string, fate duel.Fate) string {
	switch {
	case fate.Falls:
		return fmt.Sprintf("%s falls!", fighter)
	case !fate.Hurt && fate.Loss == 0:
		return fmt.Sprintf("%s is unhurt.", fighter)
	default:
		return fmt.Sprintf("%s %s.", fighter, ownChange(fate.Loss, " HP"))
	}
}

// Prospect tells what would become of a fighter, as in "Boar would lose 3 HP."
func Prospect(fighter string, fate duel.Fate) string {
	switch {
	case fate.Falls:
		return fmt.Sprintf("%s would fall.", fighter)
	case fate.Loss < 0:
		return fmt.Sprintf("%s would gain %d HP.", fighter, -fate.Loss)
	case fate.Loss == 0:
		return fmt.Sprintf("%s would lose no HP.", fighter)
	default:
		return fmt.Sprintf("%s would lose %d HP.", fighter, fate.Loss)
	}
}
