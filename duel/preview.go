package duel

import (
	"fmt"
	"slices"
)

// Preview returns exactly how a duel between two fighters would go if they met
// now, called by [Match.Caller], and bought nothing more. While orders are
// being given, that is as the round's first duel. They may be given in either
// order. The outcome is zero unless they are undefeated fighters of opposite sides.
func (m *Match) Preview(a, b FighterID) Outcome {
	return m.preview(m.Fighter(a), m.Fighter(b))
}

// PreviewUpgrade is [Match.Preview] with one more upgrade of stat for buyer.
func (m *Match) PreviewUpgrade(buyer, opponent FighterID, stat Stat) Outcome {
	upgraded := m.Fighter(buyer)
	m.upgrade(&upgraded, stat)
	return m.preview(upgraded, m.Fighter(opponent))
}

func (m *Match) preview(one, other Fighter) Outcome {
	if !canMeet(&one, &other) {
		return Outcome{}
	}
	b := bout{fighters: pairOf(&one, &other)}
	if m.traits.powers {
		trial := *m // powers leave marks
		trial.exchange(&b)
	} else {
		m.exchange(&b)
	}
	return b.outcome
}

func canMeet(a, b *Fighter) bool { return a.HP > 0 && b.HP > 0 && a.ID.Side() != b.ID.Side() }

func pairOf(a, b *Fighter) pair {
	if a.ID.Side() == Team1 {
		return pair{a, b}
	}
	return pair{b, a}
}

// A DuelPreview is a duel in full. Its arrays are by side. Later versions may add fields.
type DuelPreview struct {
	// Before and After are the fighters at the first blow and after the last.
	Before, After [2]Fighter
	Boosts        [2]Boost
	Outcome       Outcome
	Blows         []Struck
	// Triggers are the powers that fire in the duel or because of it, in order.
	Triggers []Triggered
	// MayUpgrade is whether either fighter has the coins to change the duel.
	MayUpgrade bool
}

// PreviewDuel is [Match.Preview] in full, after any upgrades that the first
// fighter is to buy. Unlike that, it allocates.
func (m *Match) PreviewDuel(fighter, opponent FighterID, upgrades ...Stat) DuelPreview {
	if a, b := m.Fighter(fighter), m.Fighter(opponent); !canMeet(&a, &b) {
		return DuelPreview{}
	}
	trial := *m
	buyer := trial.fighter(fighter)
	for _, stat := range upgrades {
		if stat >= Attack && stat <= Speed {
			m.upgrade(buyer, stat)
		}
	}
	b := bout{fighters: pairOf(buyer, trial.fighter(opponent)), events: new(journal)}
	preview := m.beginPreview(b.fighters.values())
	trial.fight(&b)
	for _, event := range *b.events {
		preview.note(event)
	}
	return preview
}

func (m *Match) beginPreview(fighters [2]Fighter) DuelPreview {
	return DuelPreview{Before: fighters, MayUpgrade: m.canPay(&fighters[Team1]) || m.canPay(&fighters[Team2])}
}

func (p *DuelPreview) note(event Event) {
	switch e := event.(type) {
	case Struck:
		p.Blows = append(p.Blows, e)
	case Triggered:
		p.Triggers = append(p.Triggers, e)
		if e.Effect == BoostsAttack || e.Effect == BoostsDefense {
			p.Boosts[e.Target.ID.Side()] = e.Status.Boost
		}
	case DuelEnded:
		p.After = e.Fighters
		p.Outcome = e.Outcome
	}
}

// A RoundPreview is a round in full. Later versions may add fields.
type RoundPreview struct {
	Duels []DuelPreview
	// Resting are the fighters left over.
	Resting []FighterID
	// Triggers are the powers that fire after the duels, such as poison.
	Triggers []Triggered
	// After is the match once the round is over.
	After Match
}

// PreviewRound returns exactly how the round being ordered would go with these
// orders, by side, if nobody bought an upgrade. It takes no account of an order
// already locked. The error wraps [ErrOrder] or [ErrChoice].
func (m *Match) PreviewRound(orders [2][]FighterID) (RoundPreview, error) {
	if m.next.Phase != Ordering {
		return RoundPreview{}, fmt.Errorf("%w: no orders are being given", ErrChoice)
	}
	trial := m.beforeOrders()
	var events journal
	for given := 0; given < len(orders) || trial.next.Phase == Upgrading; given++ {
		choice := Decline()
		if given < len(orders) {
			choice = Order(orders[trial.next.Side]...)
		}
		if err := trial.play(&choice, &events); err != nil {
			return RoundPreview{}, err
		}
	}
	return m.previewOf(events, trial), nil
}

func (m *Match) previewOf(events []Event, after Match) RoundPreview {
	round := RoundPreview{After: after}
	resting := false
	for _, event := range events {
		switch e := event.(type) {
		case DuelBegan:
			round.Duels = append(round.Duels, m.beginPreview(e.Fighters))
		case RestBegan:
			resting = true
			for _, f := range e.Fighters {
				round.Resting = append(round.Resting, f.ID)
			}
		}
		if trigger, ok := event.(Triggered); ok && resting {
			round.Triggers = append(round.Triggers, trigger)
		} else if len(round.Duels) > 0 {
			round.Duels[len(round.Duels)-1].note(event)
		}
	}
	return round
}

// A Cue is a power that an order turns on as a duel begins, through a fighter's
// place or its neighbour. Later versions may add fields.
type Cue struct {
	Power Power
	// Owner has the power, and Fighter is the one in whose duel it fires.
	Owner, Fighter FighterID
	// NeedsWin is whether it fires only if the side wins the duel before. Otherwise it is certain.
	NeedsWin bool
}

// Cues returns what one side's order for the round turns on, whatever the
// rival's order is, first duel first. It returns none unless the order is legal
// and orders are being given.
func (m *Match) Cues(order []FighterID) []Cue { return m.AppendCues(nil, order) }

// AppendCues appends [Match.Cues] to cues. It allocates only if they have no room.
func (m *Match) AppendCues(cues []Cue, order []FighterID) []Cue {
	if m.next.Phase != Ordering || !m.namesAllStanding(order) {
		return cues
	}
	trial := *m
	for place, id := range order[:trial.duels()] {
		trial.position = place
		if place > 0 {
			cues = trial.appendHookCues(cues, teammateFollows, order[place-1], id)
		}
		cues = trial.appendHookCues(cues, entersDuel, id, id)
	}
	return cues
}

// namesAllStanding reports whether an order has each of one side's undefeated fighters, once.
func (m *Match) namesAllStanding(order []FighterID) bool {
	if len(order) == 0 || !order[0].exists() {
		return false
	}
	standing := m.standing[order[0].Side()].fighters()
	missing := func(id FighterID) bool { return !slices.Contains(order, id) }
	return len(order) == len(standing) && !slices.ContainsFunc(standing, missing)
}

// appendHookCues tries the owner's powers both after a lost duel and after a won one, and so changes the match.
func (m *Match) appendHookCues(cues []Cue, h hook, owner, fighter FighterID) []Cue {
	if m.powers.hooks[owner-1]&h == 0 {
		return cues
	}
	holdsAfter := func(won bool, c condition) bool {
		m.powers.wonLast[owner.Side()] = won && m.position > 0
		return m.holds(c, m.fighter(owner), m.fighter(fighter))
	}
	for _, p := range m.powers.appendPowers(make([]held, 0, 1+MaxTeamPowers), owner) {
		if d := p.kind.define(); d.hook == h && p.kind.Placed() && holdsAfter(true, d.when) {
			cues = append(cues, Cue{Power: p.power(), Owner: owner, Fighter: fighter, NeedsWin: !holdsAfter(false, d.when)})
		}
	}
	return cues
}
