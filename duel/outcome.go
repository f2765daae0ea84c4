package duel

// MinDamage is the least that a strike deals, however strong the defense.
const MinDamage = 1

// A Blow is the formula for damage in one round. Under the classic rules its
// multiplier is always 1 and its bonus 0.
type Blow struct {
	Multiplier, Bonus int
}

// Damage returns Multiplier × max(attack − defense, [MinDamage]) + Bonus.
func (b Blow) Damage(attack, defense int) int {
	return b.Multiplier*max(attack-defense, MinDamage) + b.Bonus
}

// An Outcome is how a duel goes.
type Outcome struct {
	// First is the side that strikes first.
	First Side
	// Damage is what each side deals, overkill included. It is zero for a
	// fighter who falls before it can strike.
	Damage [2]int
	// Fallen is the fighter who is defeated, or zero.
	Fallen FighterID
}

// Winner returns the side that deals more damage, and false for a tie.
// The winner of a duel can also be the one who falls in it.
func (o Outcome) Winner() (Side, bool) {
	if o.lead() < 0 {
		return Team2, true
	}
	return Team1, o.lead() > 0
}

// lead is above zero if Team 1 wins the duel, and below zero if Team 2 does.
func (o *Outcome) lead() int { return o.Damage[Team1] - o.Damage[Team2] }

// Preview returns exactly how a duel between two fighters would go if they met
// now, called by [Match.Caller], and bought nothing more. They may be given in
// either order. The outcome is zero unless they are undefeated fighters of
// opposite sides.
func (m *Match) Preview(a, b FighterID) Outcome {
	return m.preview(m.Fighter(a), m.Fighter(b))
}

// PreviewUpgrade is [Match.Preview] with one more upgrade of stat for buyer.
func (m *Match) PreviewUpgrade(buyer, opponent FighterID, stat Stat) Outcome {
	upgraded := m.Fighter(buyer)
	upgraded.raise(stat, m.traits.upgradePoints)
	return m.preview(upgraded, m.Fighter(opponent))
}

func (m *Match) preview(a, b Fighter) Outcome {
	var o Outcome
	switch {
	case a.Defeated() || b.Defeated() || a.ID.Side() == b.ID.Side():
	case a.ID.Side() == Team1:
		m.resolve(&a, &b, &o)
	default:
		m.resolve(&b, &a, &o)
	}
	return o
}

// resolve works out a duel between a fighter of Team 1 and one of Team 2.
// It fills in a zero outcome, because copying one out slows every search.
func (m *Match) resolve(first, second *Fighter, o *Outcome) {
	if second.Speed > first.Speed || second.Speed == first.Speed && m.caller == Team2 {
		o.First, first, second = Team2, second, first
	}
	opening := m.blow.Damage(first.Attack, second.Defense)
	o.Damage[o.First] = opening
	if opening >= second.HP {
		o.Fallen = second.ID
		return
	}
	counter := m.blow.Damage(second.Attack, first.Defense)
	o.Damage[o.First.Rival()] = counter
	if counter >= first.HP {
		o.Fallen = first.ID
	}
}
