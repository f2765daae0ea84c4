package review

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/bot"
)

// A story is what a turning point's reason is made from.
type story struct {
	// reader is the side that is called "you".
	reader   duel.Side
	round    *round
	decision *decision // nil for luck
}

// Reason says what was better and why, or what the luck was, in two short
// sentences. It calls each fighter by the given name.
func (p TurningPoint) Reason(name func(duel.FighterID) string) string {
	t := teller{&p, name}
	if p.Luck {
		return t.luck()
	}
	var advice, why string
	switch p.story.decision.match.Next().Phase {
	case duel.Ordering:
		advice, why = t.rest()
	case duel.Upgrading:
		advice, why = t.upgrade()
	default:
		advice, why = t.send()
	}
	who := "The rival"
	if p.Side == p.story.reader {
		who = "You"
	}
	if p.Before == certain(p.Side).seenBy(p.story.reader) {
		advice += ": that forces a win"
	}
	return fmt.Sprintf("%s should have %s. %s.", who, advice, why)
}

// A teller puts a turning point into words.
type teller struct {
	*TurningPoint
	name func(duel.FighterID) string
}

func (t teller) luck() string {
	verdict := "went against you"
	if t.Side != t.story.reader {
		verdict = "went your way"
	}
	const moral = "That is luck: no order is better than another unless the rival's is foreseen."
	duels := t.story.round.duels
	if len(duels) == 0 {
		return fmt.Sprintf("The pairings %s. %s", verdict, moral)
	}
	worst := slices.MinFunc(duels, func(a, b duel.DuelEnded) int { return bot.Judge(a.Outcome, t.Side) - bot.Judge(b.Outcome, t.Side) })
	return fmt.Sprintf("The pairings %s: %s. %s", verdict, t.meeting(&worst), moral)
}

// meeting tells how a duel went for the turning point's side.
func (t teller) meeting(d *duel.DuelEnded) string {
	own, rival := d.Fighters[t.Side], d.Fighters[t.Side.Rival()]
	if own.Defeated() {
		return fmt.Sprintf("%s met %s and fell", t.name(own.ID), t.name(rival.ID))
	}
	return fmt.Sprintf("%s met %s, dealt %d and took %d", t.name(own.ID), t.name(rival.ID), d.Outcome.Damage[t.Side], d.Outcome.Damage[t.Side.Rival()])
}

func (t teller) rest() (advice, why string) {
	d := t.story.decision
	_, duels := larger(&d.match)
	tired, _ := spared(t.Better, d.options[0], duels)
	switch order := t.Better.Fighters(); {
	case len(order) == duels+1:
		advice = "rested " + t.name(tired)
	case duels == 1:
		advice = fmt.Sprintf("sent %s, and rested the others", t.name(order[0]))
	default:
		advice = fmt.Sprintf("rested %s and %s", t.name(order[duels]), t.name(order[duels+1]))
	}
	for _, fought := range t.story.round.duels {
		if fought.Fighters[t.Side].ID == tired {
			return advice, "As it was, " + t.meeting(&fought)
		}
	}
	return advice, fmt.Sprintf("As it was, %s had to fight", t.name(tired))
}

func (t teller) upgrade() (advice, why string) {
	d := t.story.decision
	buyer, played := t.name(d.match.Next().Fighter), d.options[0]
	if t.Better == duel.Decline() {
		return fmt.Sprintf("saved %s's coins, not bought %v", buyer, played.Stat()), "They are worth more in a later duel, once it is clear what is needed"
	}
	instead := "saved"
	if played != duel.Decline() {
		instead = played.Stat().String()
	}
	return fmt.Sprintf("bought %v for %s, not %s", t.Better.Stat(), buyer, instead),
		t.contrast("Then it", "as played, it", "That duel goes no better, but later ones do")
}

func (t teller) send() (advice, why string) {
	d := t.story.decision
	better, played := t.name(t.Better.Fighters()[0]), t.name(d.options[0].Fighters()[0])
	later := fmt.Sprintf("That duel goes no better, but %s is needed more elsewhere", played)
	if called := d.match.Next().Opponent; called != 0 {
		return fmt.Sprintf("answered %s with %s", t.name(called), better), t.contrast("It", played, later)
	}
	return "called with " + better, t.contrast("At worst it", played, later)
}

// contrast compares the previews of the better choice and the played one, if they show the difference.
func (t teller) contrast(better, played, otherwise string) string {
	d := t.story.decision
	good, bad := bot.Prospect(&d.match, t.Better), bot.Prospect(&d.match, d.options[0])
	if bot.Judge(good, t.Side) <= bot.Judge(bad, t.Side) {
		return otherwise
	}
	return fmt.Sprintf("%s %s; %s %s", better, bot.Fate(good, t.Side), played, bot.Fate(bad, t.Side))
}
