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

// A tense keeps what was fought apart from what is only foreseen or imagined.
type tense struct{ take, lose, gain, leave, fall, defeat, fires, fire string }

func foreseen() tense {
	return tense{"takes", "loses", "gains", "leaves", "falls", "defeats", "fires", "fire"}
}

func fought() tense {
	return tense{"took", "lost", "gained", "left", "fell", "defeated", "fired", "fired"}
}

// imagined follows "could have".
func imagined() tense {
	return tense{"taken", "lost", "gained", "left", "fallen", "defeated", "fired", "fired"}
}

// Forecast tells how a duel would go for a side's fighter, as in "takes 12 HP from Owl and loses 9".
func Forecast(d duel.Summary, side duel.Side, name Names) string {
	return foreseen().fate(d, side, name)
}

// fate is [Forecast] in any tense. Its numbers are the HP really lost, and it gives none for a fighter who falls.
func (t tense) fate(d duel.Summary, side duel.Side, name Names) string {
	own, rival := d.Fates[side], d.Fates[side.Rival()]
	opponent := name(d.Fighters[side.Rival()].ID)
	switch {
	case rival.Falls && !own.Hurt:
		return fmt.Sprintf("%s %s unhurt", t.defeat, opponent)
	case rival.Falls:
		return fmt.Sprintf("%s %s and %s", t.defeat, opponent, t.ownChange(own.Loss, " HP"))
	case own.Falls && !own.Strikes && rival.Loss == 0:
		return fmt.Sprintf("%s to %s without striking", t.fall, opponent)
	case own.Falls:
		return fmt.Sprintf("%s and %s", t.rivalChange(rival.Loss, opponent), t.fall)
	default:
		return fmt.Sprintf("%s and %s", t.rivalChange(rival.Loss, opponent), t.ownChange(own.Loss, ""))
	}
}

// A fighter who rises or heals can end a duel with more HP than it began with.
func (t tense) rivalChange(loss int, opponent string) string {
	if loss < 0 {
		return fmt.Sprintf("%s %s with %d HP more", t.leave, opponent, -loss)
	}
	return fmt.Sprintf("%s %d HP from %s", t.take, loss, opponent)
}

func (t tense) ownChange(loss int, unit string) string {
	if loss < 0 {
		return fmt.Sprintf("%s %d%s", t.gain, -loss, unit)
	}
	return fmt.Sprintf("%s %d%s", t.lose, loss, unit)
}
