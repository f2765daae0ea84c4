package review

import (
	"cmp"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
)

// A Reason is the facts behind a [TurningPoint]. It is a [Pairings], a [WrongRest] or a [WrongChoice].
type Reason interface{ isReason() }

// Pairings is the reason for a turn by luck.
type Pairings struct {
	// Worst is the round's worst duel for the unlucky side, or nil if the record ends before any.
	Worst *duel.DuelEnded
}

// A WrongRest is a secret order that left the wrong fighters out of a round's duels.
type WrongRest struct {
	// The better order has Sent fight and Rested sit out.
	Sent, Rested []duel.FighterID
	// Spared is one of Rested whom the played order sent to fight.
	Spared duel.FighterID
	// Duel is the one that Spared fought, or nil if the record ends before it.
	Duel *duel.DuelEnded
}

// A WrongChoice is a call, an answer or an upgrade that gave chances away.
type WrongChoice struct {
	Decision duel.Decision
	Played   duel.Choice
	// The previews are each choice's [bot.Prospect]. The duel that was fought may
	// differ from PlayedPreview, by another answer or by upgrades that came after.
	BetterPreview, PlayedPreview duel.Outcome
	// PaysLater is whether the better choice does no more for the coming duel.
	PaysLater bool
}

func (Pairings) isReason()    {}
func (WrongRest) isReason()   {}
func (WrongChoice) isReason() {}

func (r *round) pairings(unlucky duel.Side) Pairings {
	if len(r.duels) == 0 {
		return Pairings{}
	}
	worst := slices.MinFunc(r.duels, func(a, b duel.DuelEnded) int {
		return cmp.Compare(bot.Judge(a.Outcome, unlucky), bot.Judge(b.Outcome, unlucky))
	})
	return Pairings{Worst: &worst}
}

// duelOf returns the duel that a fighter fought in the round, or nil.
func (r *round) duelOf(id duel.FighterID) *duel.DuelEnded {
	for _, fought := range r.duels {
		if fought.Fighters[id.Side()].ID == id {
			return &fought
		}
	}
	return nil
}

// reason compares what was played with a better choice.
func (d *decision) reason(better duel.Choice) Reason {
	played := d.options[asPlayed]
	if d.match.Next().Phase == duel.Ordering {
		_, duels := larger(&d.match)
		order := better.Fighters()
		id, _ := spared(better, played, duels)
		return WrongRest{Sent: order[:duels], Rested: order[duels:], Spared: id, Duel: d.round.duelOf(id)}
	}
	good, bad := bot.Prospect(&d.match, better), bot.Prospect(&d.match, played)
	return WrongChoice{
		Decision:      d.match.Next(),
		Played:        played,
		BetterPreview: good,
		PlayedPreview: bad,
		PaysLater:     bot.Judge(good, d.side) <= bot.Judge(bad, d.side),
	}
}
