package explain

import (
	"fmt"

	"tournament-duel/internal/bot"
	"tournament-duel/internal/roster"
)

// Hint explains a choice to the side that it was made for, in a sentence or two.
func Hint(reason bot.Reason, name Names) string {
	switch r := reason.(type) {
	case bot.Forced:
		return "There is no other choice."
	case bot.Guess:
		return "This order is a habit or a guess: only the chief looks for patterns."
	case bot.Hunch:
		return hunch(r)
	case bot.Matchup:
		return withOutlook(matchup(r, name), r.Outlook, name)
	case bot.Purchase:
		return withOutlook(purchase(r, name), r.Outlook, name)
	default:
		return "The match is over."
	}
}

func hunch(h bot.Hunch) string {
	switch {
	case h.Expected != nil:
		return fmt.Sprintf("The other team has a pattern: it %s. This order looks best if that holds.", habit(h.Habit))
	case h.Found:
		return fmt.Sprintf("The other team has a pattern: it %s. That may be bait, so this is a shuffle.", habit(h.Habit))
	default:
		return "No pattern is clear in the other team's orders. Until one is, a shuffle is as good as any order, and cannot be read."
	}
}

func matchup(m bot.Matchup, name Names) string {
	fighter, opponent := name(m.Fighter), name(m.Opponent)
	preview := fate(m.Preview, m.Fighter.Side())
	switch {
	case m.Calling && m.MayUpgrade:
		return fmt.Sprintf("Against its toughest answer, %s, %s %s, before upgrades.", opponent, fighter, preview)
	case m.Calling:
		return fmt.Sprintf("Against its toughest answer, %s, %s %s.", opponent, fighter, preview)
	case m.MayUpgrade:
		return fmt.Sprintf("Against %s, %s %s, before upgrades.", opponent, fighter, preview)
	default:
		return fmt.Sprintf("Against %s, %s %s.", opponent, fighter, preview)
	}
}

func purchase(p bot.Purchase, name Names) string {
	buyer, side := name(p.Buyer), p.Buyer.Side()
	with, without := fate(p.With, side), fate(p.Without, side)
	switch {
	case p.Stat == 0:
		return fmt.Sprintf("%s can keep its coins: as things stand it %s.", buyer, without)
	case with != without:
		return fmt.Sprintf("With more %v %s %s; without, it %s.", p.Stat, buyer, with, without)
	case p.With.First != p.Without.First:
		return fmt.Sprintf("With more %v %s strikes before %s.", p.Stat, buyer, name(p.Opponent))
	default:
		return fmt.Sprintf("More %v does not change this preview, but %s takes it into later duels.", p.Stat, buyer)
	}
}

// withOutlook follows a sentence on the coming duel with one on what lies beyond, if a search saw that.
func withOutlook(sentence string, o bot.Outlook, name Names) string {
	switch {
	case o.Verdict == bot.Unsearched:
		return sentence
	case o.Verdict == bot.Won:
		return fmt.Sprintf("%s With best play you win by round %d.", sentence, o.Round)
	case o.Verdict == bot.Lost:
		return sentence + " Only a slip by the other team can save you now."
	case o.Verdict == bot.Confirmed:
		return sentence + " Looking ahead finds nothing better."
	case o.Tempting.Stat() != 0:
		return fmt.Sprintf("%s More %v would do more now, but this looks better later on.", sentence, o.Tempting.Stat())
	default:
		return fmt.Sprintf("%s %s would do more now, but this looks better later on.", sentence, name(o.Tempting.Fighters()[0]))
	}
}

// Pick says in a sentence or two what speaks for a recruit in a draft.
func Pick(m bot.Merit) string {
	places := [roster.PoolSize]string{
		"highest", "second highest", "third highest", "fourth highest", "fifth highest",
		"sixth highest", "seventh highest", "eighth highest", "ninth highest", "tenth highest",
	}
	stat := "HP"
	if m.Stat != 0 {
		stat = m.Stat.String()
	}
	standout := fmt.Sprintf("%s has the %s %s of those left.", m.Recruit.Name, places[m.Ahead], stat)
	if m.Weaker == 0 {
		return standout
	}
	return fmt.Sprintf("%s One on one, it looks stronger than %d of the %d fighters that it may meet.", standout, m.Weaker, m.Opponents)
}
