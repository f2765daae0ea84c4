package explain

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
)

// Blow tells of a blow with its arithmetic, as in "Boar hits Owl for 7: 5 attack + 3 Rally − 1 defense."
// The number that it leads with is the HP really lost.
func Blow(e duel.Summed, name Names) string {
	attacker, target := name(e.Attacker.ID), name(e.Target.ID)
	if e.Loss() == e.Target.HP {
		return fmt.Sprintf("%s hits %s for its last %d HP: %s.", attacker, target, e.Loss(), Sum(e.Terms))
	}
	return fmt.Sprintf("%s hits %s for %d: %s.", attacker, target, e.Loss(), Sum(e.Terms))
}

// Sum writes a blow's arithmetic, as in "5 attack + 3 Rally − 1 defense = 7".
func Sum(terms duel.Sum) string {
	var text strings.Builder
	for i, term := range terms {
		scales := term.Kind == duel.MultiplierTerm || term.Kind == duel.PercentTerm
		if scales && i > 1 {
			sofar := text.String()
			text.Reset()
			text.WriteString("(" + sofar + ")")
		}
		if i > 0 {
			text.WriteString(" ")
		}
		text.WriteString(Term(term))
	}
	return fmt.Sprintf("%s = %d", text.String(), terms.Total())
}

// Term writes one step of a sum, as in "+ 3 Rally".
func Term(t duel.Term) string {
	switch t.Kind {
	case duel.AttackTerm:
		return fmt.Sprintf("%d attack", t.Amount)
	case duel.DefenseTerm:
		if t.Amount > 0 {
			return fmt.Sprintf("+ %d broken defense", t.Amount)
		}
		return fmt.Sprintf("− %d defense", -t.Amount)
	case duel.MinimumTerm:
		return fmt.Sprintf("+ %d to reach the minimum", t.Amount)
	case duel.MultiplierTerm:
		return fmt.Sprintf("× %d", t.Amount)
	case duel.GrowthTerm:
		return fmt.Sprintf("+ %d for the round", t.Amount)
	case duel.NightTerm:
		return fmt.Sprintf("+ %d night", t.Amount)
	case duel.PercentTerm:
		return fmt.Sprintf("× %d%% %v", t.Amount, t.Power.Kind)
	}
	if t.Amount < 0 {
		return fmt.Sprintf("− %d %v", -t.Amount, t.Power.Kind)
	}
	return fmt.Sprintf("+ %d %v", t.Amount, t.Power.Kind)
}
