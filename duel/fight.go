package duel

// A pair is the two fighters of a duel, by side.
type pair [2]*Fighter

func (p *pair) values() [2]Fighter { return [2]Fighter{*p[Team1], *p[Team2]} }

// A bout is a duel while it is being fought.
type bout struct {
	fighters pair
	outcome  Outcome
	events   *journal
	// usedOwnPower is set for each fighter whose own power has fired.
	usedOwnPower [2 * TeamSize]bool
}

// fight plays a duel from its first blow to its fighters' updates.
func (m *Match) fight(b *bout) {
	m.exchange(b)
	if fallen := b.outcome.Fallen; fallen != 0 {
		m.standing[fallen.Side()].remove(fallen)
	}
	if b.events != nil {
		b.events.add(DuelEnded{Number: m.position + 1, Fighters: b.fighters.values(), Outcome: b.outcome})
	}
	if m.traits.powers {
		m.leaveDuel(b)
	}
	if m.traits.updates {
		one, two := b.fighters[Team1], b.fighters[Team2]
		lead := b.outcome.lead()
		m.update(one, one.extendStreak(lead), two.HP == 0, b.events)
		m.update(two, two.extendStreak(-lead), one.HP == 0, b.events)
	}
}

// exchange plays a duel's blows. Without powers it changes nothing but the bout and its two fighters.
func (m *Match) exchange(b *bout) {
	if m.traits.powers {
		m.enterDuel(b)
	}
	first, second := b.fighters[Team1], b.fighters[Team2]
	if m.strikesBefore(second, first) {
		b.outcome.First = Team2
		first, second = second, first
	}
	m.strike(first, second, Power{}, m.damage(first, second, 0), b)
	if second.HP == 0 {
		return
	}
	m.strike(second, first, Power{}, m.damage(second, first, 0), b)
	if m.traits.powers && first.HP > 0 {
		m.prolongDuel(first, second, b)
	}
}

// strikesBefore reports whether a fighter strikes before its opponent does.
func (m *Match) strikesBefore(f, opponent *Fighter) bool {
	if first := m.marksOf(f.ID).strikesFirst; first != m.marksOf(opponent.ID).strikesFirst {
		return first
	}
	return f.Speed > opponent.Speed || f.Speed == opponent.Speed && m.caller == f.ID.Side()
}

func (m *Match) damage(attacker, target *Fighter, extraAttack int) int {
	attack := attacker.Attack + extraAttack + int(m.marksOf(attacker.ID).attackBoost)
	defense := target.Defense + int(m.marksOf(target.ID).defenseBoost)
	return m.blow.Damage(attack, defense)
}

// strike deals a blow. If it is an extra one, again is the power that gives it.
func (m *Match) strike(attacker, target *Fighter, again Power, damage int, b *bout) {
	if b.events != nil {
		b.events.add(Summed{Attacker: *attacker, Target: *target, Terms: m.sum(attacker, target, again, *b.events)})
	}
	spare := max(damage-target.HP, 0)
	target.HP = max(target.HP-damage, 0)
	b.outcome.Damage[attacker.ID.Side()] += damage
	if b.events != nil {
		b.events.add(Struck{Attacker: *attacker, Target: *target, Damage: damage})
	}
	if m.traits.powers {
		m.powers.spareDamage = int16(min(spare, MaxStat))
		m.followBlow(attacker, target, b)
	}
	if target.HP == 0 {
		b.outcome.Fallen = target.ID
	}
}
