package review

import (
	"cmp"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/bot"
)

// A Reason is the facts behind a [TurningPoint]. It is a [Pairings], a [WrongRest],
// an [IdlePowers], a [WrongChoice] or a [WrongPick].
type Reason interface{ isReason() }

// Pairings is the reason for a turn by luck.
type Pairings struct {
	// Worst is the round's worst duel for the unlucky side, or nil if the record ends before any.
	Worst *duel.Summary
}

// A WrongRest is a secret order that left the wrong fighters out of a round's duels.
type WrongRest struct {
	// The better order has Sent fight and Rested sit out.
	Sent, Rested []duel.FighterID
	// Spared is one of Rested whom the played order sent to fight.
	Spared duel.FighterID
	// Duel is the one that Spared fought, or nil if the record ends before it.
	Duel *duel.Summary
}

// IdlePowers is the reason against a secret order that gave some powers no chance to fire.
type IdlePowers struct {
	// Missed are those that the better order turns on, and the played one does not.
	Missed []duel.Cue
}

// A WrongChoice is a call, an answer or an upgrade that gave chances away.
type WrongChoice struct {
	Decision duel.Decision
	Played   duel.Choice
	// Fought is the duel that followed in the match, or nil if the record ends before it.
	Fought *duel.Summary
	// Instead follows the better choice, and Risked the played one.
	Instead, Risked Line
	Gain            Gain
}

// A Gain is what there is to show for the better choice by the end of its duel.
type Gain int

const (
	// Unseen means that the duel shows nothing for it.
	Unseen Gain = iota
	// BetterDuel means that the duel goes better than the one that was fought.
	BetterDuel
	// SaferDuel means that it goes better only than the one that was risked.
	SaferDuel

	// With the others the duel goes better than neither, and the match goes on.

	// KeepsFresh means that the round has another duel, for which the played fighter is still free.
	KeepsFresh
	// GivesRest means that the round ends, and the played fighter has sat it out.
	GivesRest
	// KeepsCoins means that the buyer survives, with more coins than the played choice leaves it.
	KeepsCoins
	// KeepsUpgrade means that the buyer survives, with an upgrade that the played choice does not get it.
	KeepsUpgrade
)

func (Pairings) isReason()    {}
func (WrongRest) isReason()   {}
func (IdlePowers) isReason()  {}
func (WrongChoice) isReason() {}
func (WrongPick) isReason()   {}

func (r *round) pairings(unlucky duel.Side) Pairings {
	if len(r.duels) == 0 {
		return Pairings{}
	}
	worst := slices.MinFunc(r.duels, func(a, b duel.Summary) int {
		return cmp.Compare(bot.Worth(a, unlucky), bot.Worth(b, unlucky))
	})
	return Pairings{Worst: &worst}
}

// duelOf returns the duel that a fighter fought in the round, or nil.
func (r *round) duelOf(id duel.FighterID) *duel.Summary {
	for _, fought := range r.duels {
		if fought.Fighters[id.Side()].ID == id {
			return &fought
		}
	}
	return nil
}

func (d *decision) wrongOrder(better duel.Choice) Reason {
	if missed := missedCues(&d.match, better, d.options[asPlayed]); len(missed) > 0 {
		return IdlePowers{Missed: missed}
	}
	_, duels := larger(&d.match)
	order := better.Fighters()
	id, _ := spared(better, d.options[asPlayed], duels)
	return WrongRest{Sent: order[:duels], Rested: order[duels:], Spared: id, Duel: d.round.duelOf(id)}
}

func (d *decision) wrongChoice(instead, risked *tracer) WrongChoice {
	wrong := WrongChoice{Decision: d.match.Next(), Played: d.options[asPlayed], Instead: instead.line, Risked: risked.line}
	if d.duel < len(d.round.duels) {
		wrong.Fought = &d.round.duels[d.duel]
	}
	wrong.Gain = wrong.gain(d.match.Round(), &instead.match)
	return wrong
}

// gain takes the round of the choice, and the match as the better choice's duel leaves it.
func (w *WrongChoice) gain(round int, after *duel.Match) Gain {
	side := w.Decision.Side
	worth := bot.Worth(w.Instead.Duel, side)
	better, upgrading := w.Instead.Choices[0], w.Decision.Phase == duel.Upgrading
	buyer := w.Instead.Duel.Fighters[side]
	switch {
	case w.Fought != nil && worth > bot.Worth(*w.Fought, side):
		return BetterDuel
	case worth > bot.Worth(w.Risked.Duel, side):
		return SaferDuel
	case after.Next().Phase == duel.Over, upgrading && buyer.Defeated():
		return Unseen
	case !upgrading && after.Round() > round:
		return GivesRest
	case !upgrading:
		return KeepsFresh
	case buyer.Coins > w.Risked.Duel.Fighters[side].Coins:
		return KeepsCoins
	case better != duel.Decline() && !slices.Contains(w.Risked.Bought, better.Stat()):
		return KeepsUpgrade
	default:
		return Unseen
	}
}
