package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
)

// PowerIcon returns a power's icon in its color, as text that is not read out.
func PowerIcon(kind duel.PowerKind) string {
	emblem := stage.EmblemOf(kind)
	return paint.Tint(emblem.Color, paint.Inline(emblem.Icon))
}

// PowerName returns a power's icon and its name, in its color.
func PowerName(kind duel.PowerKind) string {
	return PowerIcon(kind) + paint.Tint(stage.EmblemOf(kind).Color, "\u00a0"+kind.String())
}

// PowerGist says in two or three words, with no number, what a mask's power does. Any other power is only named.
func PowerGist(kind duel.PowerKind) string {
	attack, defense := paint.Symbol(duel.Attack.String(), "attack"), paint.Symbol(duel.Defense.String(), "defense")
	switch kind {
	case duel.Charge:
		return "+" + attack + " first duel"
	case duel.Rearguard:
		return "+" + defense + " last duel"
	case duel.Rally:
		return "+" + attack + " to next"
	case duel.Counsel:
		return "+" + defense + " to next"
	case duel.Carrion:
		return "+" + attack + " per fall"
	case duel.Stalk:
		return "+" + attack + " vs less " + paint.Symbol("HP", "HP")
	case duel.Sunder:
		return "Breaks " + defense
	case duel.Filch:
		return "Steals " + attack
	case duel.Venom:
		return "Poisons"
	case duel.Warts:
		return "Hurts back"
	case duel.Kick:
		return "Hits twice"
	case duel.Rebirth:
		return "Rises once"
	}
	return kind.String()
}

// PowerWords returns a power's icon, name and sentence.
func PowerWords(p duel.Power) string { return PowerName(p.Kind) + ": " + p.Text() }

// EffectWords says in two or three words what a power has just done to its target.
func EffectWords(e duel.Triggered) string {
	switch e.Effect {
	case duel.StrikesAgain:
		return "Hits again"
	case duel.StrikesFirst:
		return "Hits first"
	case duel.TakesPower:
		return "Loses its power"
	case duel.DoublesPower:
		return "Power doubled"
	case duel.LendsPower, duel.SwapsPower:
		return "Gets " + e.Lent.Kind.String()
	case duel.LowersDefense:
		return Signed(-e.Amount) + " defense"
	case duel.Poisons:
		return "Poisoned"
	case duel.Wounds:
		return Signed(-e.Amount) + " HP"
	case duel.GivesCoins:
		return Signed(e.Amount) + " coins"
	case duel.RaisesAttack:
		return Signed(e.Amount) + " attack"
	case duel.Heals:
		return Signed(e.Amount) + " HP"
	case duel.LowersAttack, duel.StealsAttack:
		return Signed(-e.Amount) + " attack"
	case duel.Revives:
		return "Rises with " + Brief(e.Amount) + " HP"
	}
	return ""
}

// TriggerWords tells what a power does, after its icon.
func TriggerWords(b *play.Board, e duel.Triggered) string {
	return PowerIcon(e.Power.Kind) + " " + explain.Trigger(e, NamesOn(b))
}

// DrawPowerBadge paints a power's icon on a disc of its color.
func DrawPowerBadge(f *ui.Frame, kind duel.PowerKind, center geom.Point, radius float64) {
	emblem := stage.EmblemOf(kind)
	DrawBadge(f, emblem.Icon, center, radius, emblem.Color, f.Theme.Shadow)
}

// DrawBadge paints an icon on a disc.
func DrawBadge(f *ui.Frame, icon string, center geom.Point, radius float64, face, ink ui.Color) {
	f.Disc(center, radius+1.5, f.Theme.Shadow)
	f.Disc(center, radius, face)
	f.Icon(icon, center, radius*1.4, ink)
}
