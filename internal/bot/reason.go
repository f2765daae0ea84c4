package bot

import (
	"fmt"

	"tournament-duel/duel"
)

// Reason explains a finished thought to the side that it chose for, in a
// sentence or two. It calls each fighter by the given name.
func (t *Thought) Reason(name func(duel.FighterID) string) string {
	e := explainer{&t.view.Match, t.view.Side, name}
	switch phase := t.view.Next().Phase; {
	case phase == duel.Over:
		return "The match is over."
	case len(t.view.AppendChoices(nil)) == 1:
		return "There is no other choice."
	case phase == duel.Ordering && t.level == Chief:
		return t.hunch.reason()
	case phase == duel.Ordering:
		return "This order is a habit or a guess: only the chief looks for patterns."
	case phase == duel.Upgrading:
		return e.purchase(t.choice.Stat()) + t.outlook(e)
	default:
		return e.send(t.choice.Fighters()[0]) + t.outlook(e)
	}
}

// outlook returns a second sentence, on what a search saw beyond the coming duel.
func (t *Thought) outlook(e explainer) string {
	s, searched := t.work.(*search)
	if !searched {
		return ""
	}
	round, proven := decidedBy(s.score)
	switch greedy, better := e.betterNow(t.choice); {
	case proven && s.score > 0:
		return fmt.Sprintf(" With best play you win by round %d.", round)
	case proven:
		return " Only a slip by the other team can save you now."
	case better:
		return fmt.Sprintf(" %s would do more now, but this looks better later on.", greedy)
	default:
		return " Looking ahead finds nothing better."
	}
}

func (h hunch) reason() string {
	switch {
	case h.expected != nil:
		return fmt.Sprintf("The other team has a pattern: it %v. This order looks best if that holds.", h.habit)
	case h.found:
		return fmt.Sprintf("The other team has a pattern: it %v. That may be bait, so this is a shuffle.", h.habit)
	default:
		return "No pattern is clear in the other team's orders. Until one is, a shuffle is as good as any order, and cannot be read."
	}
}

// An explainer puts the previews of a position into words.
type explainer struct {
	match *duel.Match
	side  duel.Side
	name  func(duel.FighterID) string
}

// betterNow names the choice that does most for the coming duel, and reports whether that is more than chosen does.
func (e explainer) betterNow(chosen duel.Choice) (string, bool) {
	if e.match.Next().Phase == duel.Upgrading {
		stat := bestBuy(e.match).Stat()
		return "More " + stat.String(), buyWorth(e.match, stat) > buyWorth(e.match, chosen.Stat())
	}
	id := safestSend(e.match)
	return e.name(id), sendWorth(e.match, id) > sendWorth(e.match, chosen.Fighters()[0])
}

func (e explainer) send(id duel.FighterID) string {
	opponent := toughest(e.match, id)
	setting := "Against " + e.name(opponent)
	if e.match.Next().Phase == duel.Calling {
		setting = "Against its toughest answer, " + e.name(opponent)
	}
	return fmt.Sprintf("%s, %s %s%s.", setting, e.name(id), e.fate(e.match.Preview(id, opponent)), e.caveat(id, opponent))
}

// caveat warns that a purchase may yet change the preview.
func (e explainer) caveat(duelists ...duel.FighterID) string {
	for _, id := range duelists {
		if e.match.Fighter(id).Coins >= duel.UpgradeCost {
			return ", before upgrades"
		}
	}
	return ""
}

func (e explainer) fate(o duel.Outcome) string { return Fate(o, e.side) }

// Fate completes a sentence about a side's fighter in a duel, as in "deals 12 and takes 9".
func Fate(o duel.Outcome, side duel.Side) string {
	dealt, taken := o.Damage[side], o.Damage[side.Rival()]
	switch {
	case o.Fallen == 0:
		return fmt.Sprintf("deals %d and takes %d", dealt, taken)
	case dealt == 0:
		return "falls before it can strike"
	case o.Fallen.Side() == side:
		return fmt.Sprintf("deals %d and falls", dealt)
	case taken == 0:
		return "lands the last blow unhurt"
	default:
		return fmt.Sprintf("takes %d and lands the last blow", taken)
	}
}

func (e explainer) purchase(stat duel.Stat) string {
	next := e.match.Next()
	buyer, opponent := e.name(next.Fighter), e.name(next.Opponent)
	before := e.match.Preview(next.Fighter, next.Opponent)
	if stat == 0 {
		return fmt.Sprintf("%s can keep its coins: as things stand it %s.", buyer, e.fate(before))
	}
	switch after := e.match.PreviewUpgrade(next.Fighter, next.Opponent, stat); {
	case e.fate(after) != e.fate(before):
		return fmt.Sprintf("With more %v %s %s; without, it %s.", stat, buyer, e.fate(after), e.fate(before))
	case after.First != before.First:
		return fmt.Sprintf("With more %v %s strikes before %s.", stat, buyer, opponent)
	default:
		return fmt.Sprintf("More %v does not change this preview, but %s takes it into later duels.", stat, buyer)
	}
}
