package bot

import (
	"slices"

	"tournament-duel/duel"
)

// A Reason is the facts behind a leader's choice. It is a [Forced],
// a [Hunch], a [Lineup], a [Matchup] or a [Purchase].
type Reason interface{ isReason() }

// Forced is the reason for the only legal choice.
type Forced struct{}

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
	// Shown is whether the rival has shown its whole order, so that nothing is left to guess.
	Shown bool
	// Cues are the powers that the order is sure to turn on.
	Cues []duel.Cue
}

// A Matchup is the reason for a call or an answer.
type Matchup struct {
	// Opponent is the fighter who was called or, if Calling, the toughest answer to Fighter.
	Fighter, Opponent duel.FighterID
	Calling           bool
	Preview           duel.Summary
	// MayUpgrade is whether either fighter has the coins to change the preview.
	MayUpgrade bool
	Outlook    Outlook
}

// A Purchase is the reason for buying an upgrade or, if Stat is zero, for keeping the coins.
type Purchase struct {
	Buyer, Opponent duel.FighterID
	Stat            duel.Stat
	// With and Without preview the coming duel.
	With, Without duel.Summary
	// MayReply is whether Opponent has a turn to come, and the coins, to change the previews.
	MayReply bool
	// Lasts is whether both survive the duel if Buyer stops at this purchase, so that there is a later round.
	Lasts   bool
	Outlook Outlook
}

func (Forced) isReason()   {}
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

// Worth is [Judge] as a reader would have it: by who falls, and then by the HP that is really lost.
func Worth(d duel.Summary, side duel.Side) int {
	own, rival := d.Fates[side], d.Fates[side.Rival()]
	switch {
	case own.Falls:
		return rival.Loss - 2*duel.MaxStat
	case rival.Falls:
		return 2*duel.MaxStat - own.Loss
	default:
		return rival.Loss - own.Loss
	}
}

// Prospect previews the duel that a call, an answer or an upgrade leads to. A call meets its toughest answer.
func Prospect(m *duel.Match, c duel.Choice) duel.Summary {
	if next := m.Next(); next.Phase == duel.Upgrading {
		return m.PreviewDuel(next.Fighter, next.Opponent, c.Stat()).Account.Summary()
	}
	id := c.Fighters()[0]
	against := func(rival duel.FighterID) duel.Summary { return m.PreviewDuel(id, rival).Account.Summary() }
	return against(toughest(m, id, func(rival duel.FighterID) int { return Worth(against(rival), id.Side()) }))
}

// Reason returns the facts behind a finished thought of the chief's, or nil if the match is over.
func (t *Thought) Reason() Reason {
	mixer, mixed := t.work.(*mixer)
	switch phase := t.view.Next().Phase; {
	case phase == duel.Over:
		return nil
	case len(t.view.AppendChoices(nil)) == 1:
		return Forced{}
	case mixed:
		shown := len(t.view.ShownOrder()) == len(t.view.Standing(t.view.Side.Rival()))
		return Lineup{Hunch: mixer.hunch, Orders: len(mixer.mix), Shown: shown, Cues: cuesOf(&t.view, t.choice)}
	case phase == duel.Ordering:
		return t.hunch
	case phase == duel.Upgrading:
		return t.purchase()
	default:
		return t.matchup()
	}
}

// cuesOf returns the powers of place that an order sets off, whatever the rival's order is. It plays
// the round out, because [duel.Match.Cues] cannot see a boss or a totem take a power or lend one.
func cuesOf(view *duel.View, order duel.Choice) []duel.Cue {
	var cues []duel.Cue
	for i, rivalOrder := range rivalOrders(view) {
		var orders [2][]duel.FighterID
		orders[view.Side] = order.Fighters()
		orders[view.Side.Rival()] = rivalOrder.Fighters()
		round, _ := view.PreviewRound(orders) // both orders are legal
		fired := placedPowers(round.Account, view.Side)
		if i == 0 {
			cues = fired
		}
		cues = slices.DeleteFunc(cues, func(cue duel.Cue) bool { return !slices.Contains(fired, cue) })
	}
	return cues
}

// placedPowers returns the powers of place by which a side helps its own fighters in an account, each once.
func placedPowers(account duel.Account, side duel.Side) []duel.Cue {
	var cues []duel.Cue
	for _, event := range account {
		if e, ok := event.(duel.Triggered); ok && e.Owner.ID.Side() == side && e.Target.ID.Side() == side && e.Power.Kind.Placed() {
			if cue := (duel.Cue{Power: e.Power, Owner: e.Owner.ID, Fighter: e.Target.ID}); !slices.Contains(cues, cue) {
				cues = append(cues, cue)
			}
		}
	}
	return cues
}

func (t *Thought) matchup() Matchup {
	m := &t.view.Match
	fighter := t.choice.Fighters()[0]
	preview := Prospect(m, t.choice)
	opponent := preview.Fighters[fighter.Side().Rival()].ID
	return Matchup{
		Fighter:    fighter,
		Opponent:   opponent,
		Calling:    m.Next().Phase == duel.Calling,
		Preview:    preview,
		MayUpgrade: m.CanBuy(fighter) || m.CanBuy(opponent),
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
		Without:  Prospect(m, duel.Decline()),
		MayReply: mayReply,
		Lasts:    with.Outcome.Fallen == 0 && !mayReply,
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
