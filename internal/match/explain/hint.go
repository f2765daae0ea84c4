package explain

import (
	"fmt"

	"tournament-duel/internal/match/bot"
	"tournament-duel/internal/match/roster"
)

// Hint explains a choice to the side that it was made for, in up to three sentences.
func Hint(reason bot.Reason, name Names) string {
	switch r := reason.(type) {
	case bot.Forced:
		return "There is no other choice."
	case bot.Hunch:
		return hunch(r, name)
	case bot.Lineup:
		return lineup(r, name)
	case bot.Matchup:
		return withOutlook(matchup(r, name), r.Outlook, name)
	case bot.Purchase:
		return withOutlook(purchase(r, name), r.Outlook, name)
	default:
		return "The match is over."
	}
}

func pattern(h bot.Hunch) string {
	return fmt.Sprintf("The other team's last %d orders fit a leader who %s.", h.Run, habit(h.Habit))
}

func hunch(h bot.Hunch, name Names) string {
	pattern := pattern(h)
	switch {
	case h.Expected != nil:
		return pattern + " This order looks best if that holds."
	case h.Found && h.Resting != nil:
		return fmt.Sprintf("%s That may be bait, so this is a shuffle, which happens to rest %s.", pattern, name.list(h.Resting))
	case h.Found:
		return pattern + " That may be bait, so this is a shuffle."
	case h.Resting != nil:
		return fmt.Sprintf("No pattern is clear in the other team's orders, so this is a shuffle. It happens to rest %s: who rests is worth your own thought.", name.list(h.Resting))
	default:
		return "No pattern is clear in the other team's orders, so this is a shuffle, which cannot be read."
	}
}

func lineup(l bot.Lineup, name Names) string {
	setsUp := "This order sets up no power for certain."
	if len(l.Cues) > 0 {
		setsUp = fmt.Sprintf("This order sets up %s.", name.cues(l.Cues))
	}
	switch {
	case l.Shown:
		return setsUp + " It looks best against the order that is shown."
	case l.Hunch.Expected != nil:
		return fmt.Sprintf("%s %s It looks best if that holds.", pattern(l.Hunch), setsUp)
	case l.Orders == 1:
		return setsUp + " No other order looks worth mixing in."
	default:
		return fmt.Sprintf("%s It is one of %d good orders, picked by chance so that it cannot be foreseen.", setsUp, l.Orders)
	}
}

func matchup(m bot.Matchup, name Names) string {
	fighter := name(m.Fighter)
	preview := Forecast(m.Preview, m.Fighter.Side(), name) + withPowers(m.Preview.Powers)
	switch {
	case m.Calling && m.MayUpgrade:
		return fmt.Sprintf("Against the toughest answer, before upgrades, %s %s.", fighter, preview)
	case m.Calling:
		return fmt.Sprintf("Against the toughest answer, %s %s.", fighter, preview)
	case m.MayUpgrade:
		return fmt.Sprintf("Before upgrades, %s %s.", fighter, preview)
	default:
		return fmt.Sprintf("%s %s.", fighter, preview)
	}
}

func purchase(p bot.Purchase, name Names) string {
	if p.MayReply {
		return fmt.Sprintf("%s %s may still upgrade.", previewPurchase(p, name), name(p.Opponent))
	}
	return previewPurchase(p, name)
}

func previewPurchase(p bot.Purchase, name Names) string {
	buyer, opponent := name(p.Buyer), name(p.Opponent)
	with := Forecast(p.With, p.Buyer.Side(), name)
	without := Forecast(p.Without, p.Buyer.Side(), name)
	differs := with != without
	with += withPowers(p.With.Powers)
	switch {
	case p.Stat == 0:
		return fmt.Sprintf("Keeping its coins, %s %s.", buyer, with)
	case differs:
		return fmt.Sprintf("With more %v %s %s; without, it %s.", p.Stat, buyer, with, without)
	case p.With.Outcome.First != p.Without.Outcome.First:
		return fmt.Sprintf("With more %v %s strikes before %s.", p.Stat, buyer, opponent)
	case p.Lasts:
		return fmt.Sprintf("Either way %s %s, but it takes the %v into the next round.", buyer, with, p.Stat)
	default:
		return fmt.Sprintf("With this much more %v or without, %s %s.", p.Stat, buyer, with)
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
		return fmt.Sprintf("%s More %v has a better preview, but looking ahead favors this.", sentence, o.Tempting.Stat())
	default:
		return fmt.Sprintf("%s %s has a better preview, but looking ahead favors this.", sentence, name(o.Tempting.Fighters()[0]))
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
	place := places[m.Ahead]
	if m.Tied {
		place = "joint " + place
	}
	standout := fmt.Sprintf("%s has the %s %s of those left.", m.Recruit.Name, place, stat)
	switch {
	case m.Power.Kind != 0:
		return fmt.Sprintf("%s Its power is %v: %s", standout, m.Power.Kind, m.Power.Text())
	case m.Outlasted == 0:
		return standout
	default:
		return fmt.Sprintf("%s Trading first-round blows, it would outlast %d of the %d fighters that it may meet.", standout, m.Outlasted, m.Opponents)
	}
}
