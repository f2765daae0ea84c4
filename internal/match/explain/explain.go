// Package explain puts into words the facts that computer leaders and reviews
// return. It decides nothing about a match.
//
// Each sentence is written out whole. Its gaps take names, numbers, and the
// clauses that tell of a duel, a habit or a move in the chances.
package explain

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
)

// Names gives what to call each fighter.
type Names func(duel.FighterID) string

// list names some fighters, as in "Fox, Owl and Ram".
func (name Names) list(fighters []duel.FighterID) string {
	var names []string
	for _, id := range fighters {
		names = append(names, name(id))
	}
	return list(names)
}

// list joins one or more words.
func list(words []string) string {
	last := len(words) - 1
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " and " + words[last]
}

// Forecast tells how a duel would go for a side's fighter, as in "takes 12 HP from Owl and loses 9".
// Its numbers are the HP really lost, and it gives none for a fighter who falls.
func Forecast(d duel.Summary, side duel.Side, name Names) string {
	own, rival := d.Fates[side], d.Fates[side.Rival()]
	opponent := name(d.Fighters[side.Rival()].ID)
	switch {
	case rival.Falls && !own.Hurt:
		return fmt.Sprintf("defeats %s unhurt", opponent)
	case rival.Falls:
		return fmt.Sprintf("defeats %s and %s", opponent, ownChange(own.Loss, " HP"))
	case own.Falls && !own.Strikes && rival.Loss == 0:
		return fmt.Sprintf("falls to %s without striking", opponent)
	case own.Falls:
		return fmt.Sprintf("%s and falls", rivalChange(rival.Loss, opponent))
	default:
		return fmt.Sprintf("%s and %s", rivalChange(rival.Loss, opponent), ownChange(own.Loss, ""))
	}
}

// A fighter who rises or heals can end a duel with more HP than it began with.
func rivalChange(loss int, opponent string) string {
	if loss < 0 {
		return fmt.Sprintf("leaves %s with %d HP more", opponent, -loss)
	}
	return fmt.Sprintf("takes %d HP from %s", loss, opponent)
}

func ownChange(loss int, unit string) string {
	if loss < 0 {
		return fmt.Sprintf("gains %d%s", -loss, unit)
	}
	return fmt.Sprintf("loses %d%s", loss, unit)
}
