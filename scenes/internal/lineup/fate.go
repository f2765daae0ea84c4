package lineup

import (
	"slices"

	"tournament-duel/duel"
)

// A Fate is what a preview holds for one fighter. It is zero for a fighter with nothing in view.
type Fate struct {
	Bite Bite
	// Lit is set if its own power would fire.
	Lit bool

	boost duel.Boost
	// touches are the other powers that would act on it.
	touches []duel.PowerKind
}

// DuelFate returns a side's fate in a duel.
func DuelFate(view *duel.View, preview *duel.DuelPreview, side duel.Side) Fate {
	return fateOf(view, preview.After[side], preview.Triggers)
}

// roundFate returns a fighter's fate in a whole round, to the last drop of poison.
func roundFate(view *duel.View, round *duel.RoundPreview, id duel.FighterID) Fate {
	var triggers []duel.Triggered
	for _, preview := range round.Duels {
		triggers = append(triggers, preview.Triggers...)
	}
	fate := fateOf(view, round.After.Fighter(id), append(triggers, round.Triggers...))
	fate.Bite.shown = fate.Bite.loss != 0 || !slices.Contains(round.Resting, id)
	return fate
}

func fateOf(view *duel.View, after duel.Fighter, triggers []duel.Triggered) Fate {
	id := after.ID
	fate := Fate{Bite: Bite{shown: true, loss: view.Fighter(id).HP - after.HP, falls: after.Defeated()}}
	for _, trigger := range triggers {
		own := trigger.Owner.ID == id && trigger.Power == view.Power(id)
		fate.Lit = fate.Lit || own
		if trigger.Target.ID != id {
			continue
		}
		if trigger.Effect == duel.BoostsAttack || trigger.Effect == duel.BoostsDefense {
			fate.boost = trigger.Status.Boost
		}
		if !own && !slices.Contains(fate.touches, trigger.Power.Kind) {
			fate.touches = append(fate.touches, trigger.Power.Kind)
		}
	}
	return fate
}
