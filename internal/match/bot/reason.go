package bot

import "tournament-duel/duel"

// A Reason is the facts behind a leader's choice. It is a [Forced], a [Guess],
// a [Hunch], a [Lineup], a [Matchup] or a [Purchase].
type Reason interface{ isReason() }

// Forced is the reason for the only legal choice.
type Forced struct{}

// Guess is the reason for a secret order that takes no account of the rival's.
type Guess struct{}

// A Hunch is what the chief made of its rival's secret orders in choosing its own.
type Hunch struct {
	// Found is whether the rival's orders show a pattern, and Habit is that pattern.
	Found bool
	Habit Habit
	// Run is how many of the rival's latest orders fit Habit.
	Run int
	// Expected is the rival's order, if the chief acted on the pattern. Otherwise it shuffled.
	Expected []duel.FighterID
	// Resting are those whom a shuffle left without a duel. It does not weigh who should be.
	Resting []duel.FighterID
}

// A Lineup is the reason for the chief's secret order with powers.
type Lineup struct {
	// Hunch has Expected if the order answers a pattern. Otherwise the order was drawn from a mix of so many Orders.
	Hunch  Hunch
	Orders int
	// Cues are the powers that the order turns on.
	Cues []duel.Cue
}

// A Matchup is the reason for a call or an answer.
type Matchup struct {
	// Opponent is the fighter who was called or, if Calling, the toughest answer to Fighter.
	Fighter, Opponent duel.FighterID
	Calling           bool
	Preview           duel.Outcome
	// Powers are those that fire in the preview.
	Powers PowerSet
	// MayUpgrade is whether either fighter has the coins to change the preview.
	MayUpgrade bool
	Outlook    Outlook
}

// A Purchase is the reason for buying an upgrade or, if Stat is zero, for keeping the coins.
type Purchase struct {
	Buyer, Opponent duel.FighterID
	Stat            duel.Stat
	// With and Without preview the coming duel.
	With, Without duel.Outcome
	// Powers are those that fire in With.
	Powers PowerSet
	// MayReply is whether Opponent has a turn to come, and the coins, to change the previews.
	MayReply bool
	// Lasts is whether both survive the duel if Buyer stops at this purchase, so that there is a later round.
	Lasts   bool
	Outlook Outlook
}

func (Forced) isReason()   {}
func (Guess) isReason()    {}
func (Hunch) isReason()    {}
func (Lineup) isReason()   {}
func (Matchup) isReason()  {}
func (Purchase) isReason() {}

// An Outlook is what a search saw beyond the coming duel.
type Outlook struct {
	Verdict Verdict
	// Round is the one by which a match that is Won or Lost ends, with best play.
	Round int
	// Tempting, for a Sacrifice, is the choice with the best preview.
	Tempting duel.Choice
}

// A Verdict is the kind of an [Outlook].
type Verdict int

const (
	// Unsearched means that the leader did not look ahead.
	Unsearched Verdict = iota
	// Confirmed means that no choice looks better, now or later.
	Confirmed
	// Sacrifice means that another choice has a better preview, and the search found it no better.
	Sacrifice
	// Won means that the side can force a win.
	Won
	// Lost means that its rival can.
	Lost
)

// Worth is [Judge] as a reader would have it: how far a last blow overshoots makes a duel no better.
func Worth(o duel.Outcome, side duel.Side) int {
	if o.Fallen != 0 {
		o.Damage[o.Fallen.Side().Rival()] = 0
	}
	return Judge(o, side)
}

// Reason returns the facts behind a finished thought, or nil if the match is over.
func (t *Thought) Reason() Reason {
	mixer, mixed := t.work.(*mixer)
	switch phase := t.view.Next().Phase; {
	case phase == duel.Over:
		return nil
	case len(t.view.AppendChoices(nil)) == 1:
		return Forced{}
	case mixed:
		return Lineup{Hunch: mixer.hunch, Orders: len(mixer.mix), Cues: t.view.Cues(t.choice.Fighters())}
	case phase == duel.Ordering && t.level == Chief:
		return t.hunch
	case phase == duel.Ordering:
		return Guess{}
	case phase == duel.Upgrading:
		return t.purchase()
	default:
		return t.matchup()
	}
}

func (t *Thought) matchup() Matchup {
	m := &t.view.Match
	fighter := t.choice.Fighters()[0]
	opponent := toughest(m, fighter, Worth)
	preview := m.PreviewDuel(fighter, opponent)
	return Matchup{
		Fighter:    fighter,
		Opponent:   opponent,
		Calling:    m.Next().Phase == duel.Calling,
		Preview:    preview.Outcome,
		Powers:     firedIn(preview),
		MayUpgrade: preview.MayUpgrade,
		Outlook:    t.outlook(duel.Send(safestSend(m))),
	}
}

func (t *Thought) purchase() Purchase {
	m := &t.view.Match
	next := m.Next()
	with := Prospect(m, t.choice)
	mayReply := m.Caller() == next.Side && m.CanBuy(next.Opponent)
	return Purchase{
		Buyer:    next.Fighter,
		Opponent: next.Opponent,
		Stat:     t.choice.Stat(),
		With:     with,
		Without:  m.Preview(next.Fighter, next.Opponent),
		Powers:   firedIn(m.PreviewDuel(next.Fighter, next.Opponent, t.choice.Stat())),
		MayReply: mayReply,
		Lasts:    with.Fallen == 0 && !mayReply,
		Outlook:  t.outlook(bestBuy(m)),
	}
}

// outlook weighs the thought's choice against the one that does most for the coming duel.
func (t *Thought) outlook(greedy duel.Choice) Outlook {
	s, searched := t.work.(*search)
	if !searched {
		return Outlook{Verdict: Unsearched}
	}
	m, side := &t.view.Match, t.view.Side
	switch round, proven := decidedBy(s.score); {
	case proven && s.score > 0:
		return Outlook{Verdict: Won, Round: round}
	case proven:
		return Outlook{Verdict: Lost, Round: round}
	case Worth(Prospect(m, greedy), side) > Worth(Prospect(m, t.choice), side):
		return Outlook{Verdict: Sacrifice, Tempting: greedy}
	default:
		return Outlook{Verdict: Confirmed}
	}
}
