package duelview

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/explain"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/sound"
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

// PowerWords returns a power's icon, name and sentence.
func PowerWords(p duel.Power) string { return PowerName(p.Kind) + ": " + p.Text() }

// effectWords says in two or three words what a power has just done to its target.
func effectWords(e duel.Triggered) string {
	switch e.Effect {
	case duel.BoostsAttack:
		return Signed(e.Amount) + " attack"
	case duel.BoostsDefense:
		return Signed(e.Amount) + " defense"
	case duel.StrikesAgain:
		return "Struck again"
	case duel.LowersDefense:
		return Signed(-e.Amount) + " defense for the match"
	case duel.Poisons:
		return Signed(-e.Amount) + " HP each round"
	case duel.Wounds:
		return Signed(-e.Amount) + " HP"
	case duel.GivesCoins:
		return Signed(e.Amount) + " coins"
	case duel.RaisesAttack:
		return Signed(e.Amount) + " attack for the match"
	case duel.Heals:
		return Signed(e.Amount) + " HP"
	case duel.LowersAttack, duel.StealsAttack:
		return Signed(-e.Amount) + " attack for the match"
	case duel.Revives:
		return "Rises with " + Brief(e.Amount) + " HP"
	}
	return ""
}

func powerSound(kind duel.PowerKind) sound.Effect {
	effect, own := map[duel.PowerKind]sound.Effect{
		duel.Charge: sound.Stampede, duel.Rearguard: sound.Gate, duel.Rally: sound.Bugle, duel.Counsel: sound.Hoot,
		duel.Pounce: sound.Leap, duel.Flurry: sound.Slashes, duel.Sunder: sound.Splinter, duel.Venom: sound.Hiss,
		duel.Warts: sound.Croak, duel.Pickpocket: sound.Filch, duel.Carrion: sound.Caw, duel.SecondLife: sound.Chime,
		duel.Stalk: sound.Leap, duel.Kick: sound.Slashes, duel.Filch: sound.Filch, duel.Rebirth: sound.Chime,
		duel.Conch: sound.Horn, duel.Avalanche: sound.Stampede, duel.Mire: sound.Croak, duel.Cull: sound.Caw,
	}[kind]
	if own {
		return effect
	}
	switch kind.Effect() {
	case duel.Heals:
		return sound.Balm
	case duel.Revives:
		return sound.Chime
	case duel.Poisons:
		return sound.Hiss
	case duel.StrikesAgain:
		return sound.Slashes
	}
	return sound.Knock
}

// triggerWords tells what a power does, after its icon.
func triggerWords(b *play.Board, e duel.Triggered) string {
	return PowerIcon(e.Power.Kind) + " " + explain.Trigger(e, namesOn(b))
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
