package explain

import (
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/match/review"
)

// Heading says when a turning point came, and whose doing it was.
func (r *Review) Heading(p review.TurningPoint) string {
	switch side := r.party(p.Side); {
	case p.Luck:
		return fmt.Sprintf("Round %d: who met whom", p.Round)
	case p.At.Draft && p.Delegated:
		return "Draft: picked for " + side.object
	case p.At.Draft:
		return fmt.Sprintf("Draft: %s pick", side.possessive)
	case p.Delegated:
		return fmt.Sprintf("Round %d: chosen for %s", p.Round, side.object)
	default:
		return fmt.Sprintf("Round %d: %s choice", p.Round, side.possessive)
	}
}

// Swing says whose chance a turning point moved, and how far.
func (r *Review) Swing(p review.TurningPoint) string {
	return fmt.Sprintf("%s chance: %s, instead of %s.", r.party(r.Side).Possessive, Chance(p.After), Chance(p.Before))
}

// Why says what was better and why, or what the luck was, in up to three short sentences.
func (r *Review) Why(p review.TurningPoint) string {
	switch reason := p.Reason.(type) {
	case review.Pairings:
		return r.pairings(reason, p.Side) + " That was luck, or a secret order well guessed."
	case review.WrongRest:
		return r.advice(p, r.betterRest(reason)) + " " + r.whyRest(reason)
	case review.IdlePowers:
		return r.advice(p, "ordered "+r.Fighter.list(p.Better.Fighters())) + " " + r.whyOrder(reason)
	case review.WrongChoice:
		advice := r.advice(p, r.betterChoice(reason, p.Better)) + " "
		return advice + r.whyChoice(reason, p.Better, longestText-len(advice))
	case review.WrongPick:
		return fmt.Sprintf("%s looks a better pick than %s. %s", reason.Better.Name, reason.Picked.Name, r.whyPick(reason))
	default:
		panic(fmt.Sprintf("no words for the reason %T", reason))
	}
}

func (r *Review) pairings(p review.Pairings, unlucky duel.Side) string {
	whom := r.party(unlucky).object
	if p.Worst == nil {
		return fmt.Sprintf("The pairings went against %s.", whom)
	}
	return fmt.Sprintf("The pairings went against %s, most of all when %s.", whom, r.asFought(p.Worst, unlucky))
}

// asFought tells how a duel of the match went for one side.
func (r *Review) asFought(d *duel.Summary, side duel.Side) string {
	return r.Fighter(d.Fighters[side].ID) + " " + r.fate(fought(), d, side)
}

func (r *Review) fate(t tense, d *duel.Summary, side duel.Side) string {
	return t.fate(*d, side, r.Fighter) + t.firing(d.Powers)
}

// asImagined tells how the duel of a line could have gone for one side, with the purchases that it takes.
func (r *Review) asImagined(line review.Line, side duel.Side) string {
	fighter := r.Fighter(line.Duel.Fighters[side].ID)
	fate := r.fate(imagined(), &line.Duel, side)
	var stats []string
	for _, stat := range line.Bought {
		stats = append(stats, stat.String())
	}
	if len(stats) == 0 || len(stats) == 1 && line.Choices[0].Stat() != 0 { // the advice has named that one
		return fmt.Sprintf("%s could have %s", fighter, fate)
	}
	return fmt.Sprintf("%s, buying %s, could have %s", fighter, list(stats), fate)
}

// advice says who should have done a better deed, such as "rested Fox".
func (r *Review) advice(p review.TurningPoint, deed string) string {
	who := r.party(p.Side).Subject
	if p.Delegated {
		who = "The computer"
	}
	if p.ForcesWin {
		return fmt.Sprintf("%s should have %s: that forces a win.", who, deed)
	}
	return fmt.Sprintf("%s should have %s.", who, deed)
}

func (r *Review) betterRest(w review.WrongRest) string {
	if len(w.Sent) == 1 && len(w.Rested) > 1 {
		return fmt.Sprintf("sent %s, and rested the others", r.Fighter(w.Sent[0]))
	}
	return "rested " + r.Fighter.list(w.Rested)
}

func (r *Review) whyRest(w review.WrongRest) string {
	if w.Duel == nil {
		return fmt.Sprintf("As played, %s had to fight.", r.Fighter(w.Spared))
	}
	return fmt.Sprintf("As played, %s.", r.asFought(w.Duel, w.Spared.Side()))
}

func (r *Review) whyOrder(idle review.IdlePowers) string {
	var powers []string
	for _, cue := range idle.Missed[:min(len(idle.Missed), mostPowers)] {
		powers = append(powers, fmt.Sprintf("%s's %v", r.Fighter(cue.Owner), cue.Power.Kind))
	}
	return fmt.Sprintf("As played, %s had no chance to fire.", list(powers))
}

func (r *Review) betterChoice(w review.WrongChoice, better duel.Choice) string {
	switch d := w.Decision; {
	case d.Phase == duel.Calling:
		return fmt.Sprintf("called with %s, not %s", r.Fighter(better.Fighters()[0]), r.Fighter(w.Played.Fighters()[0]))
	case d.Phase == duel.Answering:
		return fmt.Sprintf("answered with %s, not %s", r.Fighter(better.Fighters()[0]), r.Fighter(w.Played.Fighters()[0]))
	case better == duel.Decline():
		return fmt.Sprintf("kept %s's coins instead of buying %v", r.Fighter(d.Fighter), w.Played.Stat())
	case w.Played == duel.Decline():
		return fmt.Sprintf("bought %v for %s instead of keeping the coins", better.Stat(), r.Fighter(d.Fighter))
	default:
		return fmt.Sprintf("bought %v for %s, not %v", better.Stat(), r.Fighter(d.Fighter), w.Played.Stat())
	}
}

func (r *Review) whyChoice(w review.WrongChoice, better duel.Choice, room int) string {
	side := w.Decision.Side
	switch w.Gain {
	case review.BetterDuel:
		played := *w.Fought
		return contrast(&w.Instead.Duel, &played, room, func() string {
			return fmt.Sprintf("Then %s. As played, %s.", r.asImagined(w.Instead, side), r.asFought(&played, side))
		})
	case review.SaferDuel:
		return contrast(&w.Instead.Duel, &w.Risked.Duel, room, func() string {
			return fmt.Sprintf("Then %s. The risk was that %s.", r.asImagined(w.Instead, side), r.asImagined(w.Risked, side))
		})
	case review.KeepsFresh:
		return fmt.Sprintf("That duel goes no better, but %s stays free for a later one this round.", r.Fighter(w.Played.Fighters()[0]))
	case review.GivesRest:
		return fmt.Sprintf("That duel goes no better, but %s gets to rest.", r.Fighter(w.Played.Fighters()[0]))
	case review.KeepsCoins:
		return fmt.Sprintf("That duel goes no better, but %s has more coins for the next round.", r.Fighter(w.Decision.Fighter))
	case review.KeepsUpgrade:
		return fmt.Sprintf("That duel goes no better, but %s takes the %v into the next round.", r.Fighter(w.Decision.Fighter), better.Stat())
	default:
		return "The gain does not show in that duel: only looking further ahead finds it."
	}
}

// contrast tells two duels with only the powers that set them apart, or with none if there is no room for those.
func contrast(one, other *duel.Summary, room int, tell func() string) string {
	one.Powers, other.Powers = one.Powers.Without(other.Powers), other.Powers.Without(one.Powers)
	if len(tell()) > room {
		one.Powers = duel.PowerSet{}
		other.Powers = duel.PowerSet{}
	}
	return tell()
}

func (r *Review) whyPick(w review.WrongPick) string {
	better, picked := w.Better, w.Picked
	var leads []string
	note := func(stat string, lead int) {
		if lead > 0 {
			leads = append(leads, fmt.Sprintf("%d more %s", lead, stat))
		}
	}
	if w.Gained != w.Lost {
		leads = append(leads, fmt.Sprintf("%v in place of %v", w.Gained, w.Lost))
	}
	note("HP", better.HP-picked.HP)
	note("attack", better.Attack-picked.Attack)
	note("defense", better.Defense-picked.Defense)
	note("speed", better.Speed-picked.Speed)
	taker := "Nobody"
	if w.RivalTook {
		taker = r.Team(r.Side.Rival())
	}
	if len(leads) == 0 {
		return taker + " picked it."
	}
	return fmt.Sprintf("It has %s. %s picked it.", list(leads), taker)
}
