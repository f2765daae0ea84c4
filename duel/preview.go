package duel

import (
	"fmt"
)

// Preview returns exactly how a duel between two fighters would go if they met
// now, called by [Match.Caller], and bought nothing more. While orders are
// being given, that is as the round's first duel. They may be given in either
// order. The outcome is zero unless they are undefeated fighters of opposite sides.
// Only [Match.PreviewRound] foresees the powers that look at other places of an order, as bosses' rules do.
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
	// Account is all that happens in the duel or because of it.
	Account Account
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
	b.events.add(DuelBegan{Number: m.position + 1, Fighters: b.fighters.values()})
	trial.fight(&b)
	return m.duelPreview(Account(*b.events))
}

func (m *Match) duelPreview(account Account) DuelPreview {
	p := DuelPreview{Account: account}
	for _, event := range account {
		p.note(event)
	}
	p.MayUpgrade = m.canPay(&p.Before[Team1]) || m.canPay(&p.Before[Team2])
	return p
}

func (p *DuelPreview) note(event Event) {
	switch e := event.(type) {
	case DuelBegan:
		p.Before = e.Fighters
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
	// Account is all that happens in the round.
	Account Account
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
	return m.roundPreview(Account(events), trial), nil
}

func (m *Match) roundPreview(account Account, after Match) RoundPreview {
	round := RoundPreview{After: after, Account: account}
	for _, part := range account.Duels() {
		round.Duels = append(round.Duels, m.duelPreview(part))
	}
	resting := false
	for _, event := range account {
		switch e := event.(type) {
		case RestBegan:
			resting = true
			for _, f := range e.Fighters {
				round.Resting = append(round.Resting, f.ID)
			}
		case Triggered:
			if resting {
				round.Triggers = append(round.Triggers, e)
			}
		}
	}
	return round
}
