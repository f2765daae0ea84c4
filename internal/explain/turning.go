package explain

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/review"
)

// TurningPoint says what was better and why, or what the luck was, in two
// short sentences. The reader is the side that is called "you".
func TurningPoint(p review.TurningPoint, reader duel.Side, name Names) string {
	switch r := p.Reason.(type) {
	case review.Pairings:
		return pairings(r, p.Side, reader, name) + " That is luck: no order is better than another unless the rival's is foreseen."
	case review.WrongRest:
		return advice(p, reader, betterRest(r, name)) + " " + whyRest(r, name)
	case review.WrongChoice:
		return advice(p, reader, betterChoice(r, p.Better, name)) + " " + whyChoice(r, p.Better, name)
	default:
		panic(fmt.Sprintf("no words for the reason %T", r))
	}
}

func pairings(r review.Pairings, unlucky, reader duel.Side, name Names) string {
	switch {
	case r.Worst == nil && unlucky == reader:
		return "The pairings went against you."
	case r.Worst == nil:
		return "The pairings went your way."
	case unlucky == reader:
		return fmt.Sprintf("The pairings went against you: %s.", meeting(r.Worst, unlucky, name))
	default:
		return fmt.Sprintf("The pairings went your way: %s.", meeting(r.Worst, unlucky, name))
	}
}

// meeting tells how a duel went for one side.
func meeting(d *duel.DuelEnded, side duel.Side, name Names) string {
	own, rival := d.Fighters[side], d.Fighters[side.Rival()]
	if own.Defeated() {
		return fmt.Sprintf("%s met %s and fell", name(own.ID), name(rival.ID))
	}
	dealt, taken := d.Outcome.Damage[side], d.Outcome.Damage[side.Rival()]
	return fmt.Sprintf("%s met %s, dealt %d and took %d", name(own.ID), name(rival.ID), dealt, taken)
}

// advice says who should have done a better deed, such as "rested Fox".
func advice(p review.TurningPoint, reader duel.Side, deed string) string {
	who := "The rival"
	if p.Side == reader {
		who = "You"
	}
	if p.ForcesWin {
		return fmt.Sprintf("%s should have %s: that forces a win.", who, deed)
	}
	return fmt.Sprintf("%s should have %s.", who, deed)
}

func betterRest(r review.WrongRest, name Names) string {
	switch {
	case len(r.Rested) == 1:
		return "rested " + name(r.Rested[0])
	case len(r.Sent) == 1:
		return fmt.Sprintf("sent %s, and rested the others", name(r.Sent[0]))
	default:
		return fmt.Sprintf("rested %s and %s", name(r.Rested[0]), name(r.Rested[1]))
	}
}

func whyRest(r review.WrongRest, name Names) string {
	if r.Duel == nil {
		return fmt.Sprintf("As it was, %s had to fight.", name(r.Spared))
	}
	return fmt.Sprintf("As it was, %s.", meeting(r.Duel, r.Spared.Side(), name))
}

func betterChoice(r review.WrongChoice, better duel.Choice, name Names) string {
	switch d := r.Decision; {
	case d.Phase == duel.Calling:
		return "called with " + name(better.Fighters()[0])
	case d.Phase == duel.Answering:
		return fmt.Sprintf("answered %s with %s", name(d.Opponent), name(better.Fighters()[0]))
	case better == duel.Decline():
		return fmt.Sprintf("saved %s's coins, not bought %v", name(d.Fighter), r.Played.Stat())
	case r.Played == duel.Decline():
		return fmt.Sprintf("bought %v for %s, not saved", better.Stat(), name(d.Fighter))
	default:
		return fmt.Sprintf("bought %v for %s, not %v", better.Stat(), name(d.Fighter), r.Played.Stat())
	}
}

func whyChoice(r review.WrongChoice, better duel.Choice, name Names) string {
	good, bad := fate(r.BetterPreview, r.Decision.Side), fate(r.PlayedPreview, r.Decision.Side)
	switch phase := r.Decision.Phase; {
	case better == duel.Decline():
		return "They are worth more in a later duel, once it is clear what is needed."
	case phase == duel.Upgrading && r.PaysLater:
		return "That duel goes no better, but later ones do."
	case phase == duel.Upgrading:
		return fmt.Sprintf("Then it %s; as played, it %s.", good, bad)
	case r.PaysLater:
		return fmt.Sprintf("That duel goes no better, but %s is needed more elsewhere.", name(r.Played.Fighters()[0]))
	case phase == duel.Answering:
		return fmt.Sprintf("It %s; %s %s.", good, name(r.Played.Fighters()[0]), bad)
	default:
		return fmt.Sprintf("At worst it %s; %s %s.", good, name(r.Played.Fighters()[0]), bad)
	}
}
