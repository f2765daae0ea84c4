package lineup

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/scenes/internal/duelview"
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

// DuelFate returns a side's fate in a forecast.
func DuelFate(view *duel.View, forecast *duelview.Forecast, side duel.Side) Fate {
	return fateOf(view, forecast.Before[side].ID, forecast.Whole)
}

func fateOf(view *duel.View, id duel.FighterID, account duel.Account) Fate {
	fate := Fate{Bite: Bite{shown: true, Fate: account.Fate(id)}}
	for _, event := range account {
		if trigger, ok := event.(duel.Triggered); ok {
			fate.note(view, id, trigger)
		}
	}
	return fate
}

func (f *Fate) note(view *duel.View, id duel.FighterID, trigger duel.Triggered) {
	own := trigger.Owner.ID == id && trigger.Power == view.Power(id)
	f.Lit = f.Lit || own
	if trigger.Target.ID != id {
		return
	}
	if trigger.Effect == duel.BoostsAttack || trigger.Effect == duel.BoostsDefense {
		f.boost = trigger.Status.Boost
	}
	if !own && !slices.Contains(f.touches, trigger.Power.Kind) {
		f.touches = append(f.touches, trigger.Power.Kind)
	}
}
