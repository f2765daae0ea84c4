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
type tense struct{ deal, take, fall, defeat, fires, fire string }

func foreseen() tense { return tense{"deals", "takes", "falls", "defeats", "fires", "fire"} }
func fought() tense   { return tense{"dealt", "took", "fell", "defeated", "fired", "fired"} }

// imagined follows "could have".
func imagined() tense { return tense{"dealt", "taken", "fallen", "defeated", "fired", "fired"} }

// fate tells how a duel goes for a side's fighter, as in "deals 12 to Owl and takes 9".
// It gives no number for a last blow, which may be more than there was HP to take.
func (t tense) fate(o duel.Outcome, side duel.Side, opponent string) string {
	dealt, taken := o.Damage[side], o.Damage[side.Rival()]
	switch {
	case o.Fallen == 0:
		return fmt.Sprintf("%s %d to %s and %s %d", t.deal, dealt, opponent, t.take, taken)
	case dealt == 0:
		return fmt.Sprintf("%s to %s without striking", t.fall, opponent)
	case o.Fallen.Side() == side:
		return fmt.Sprintf("%s %d to %s and %s", t.deal, dealt, opponent, t.fall)
	case taken == 0:
		return fmt.Sprintf("%s %s unhurt", t.defeat, opponent)
	default:
		return fmt.Sprintf("%s %d and %s %s", t.take, taken, t.defeat, opponent)
	}
}
