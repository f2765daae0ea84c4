package duel

// A scale turns a power's amount into that of its effect. With those named
// "of" the amount is a percentage, and with those named "per" it is a rate.
type scale uint8

const (
	flat scale = iota
	ofLeadBoost
	ofDefenseBoost
	ofDefense
	ofCoins
	ofOthersAttack
	ofOthersBoost
	ofOthersDefense
	ofSpareDamage
	perEarlierDuel
	perSpeedLead
	plusPoison
	upToFullHP
	// ofBlow makes the amount of [StrikesAgain] a percentage of a blow. Otherwise it is extra attack for that blow.
	ofBlow
)

// scaled returns from 0 to [MaxStat], so that powers which feed each other cannot overflow a fighter's marks.
func (m *Match) scaled(s scale, amount int, owner, other *Fighter) int {
	switch s {
	case flat, ofBlow:
		return amount
	case ofLeadBoost:
		amount = amount * int(m.powers.leadBoost[owner.ID.Side()]) / 100
	case ofDefenseBoost:
		amount = amount * int(m.marksOf(owner.ID).defenseBoost) / 100
	case ofDefense:
		amount = amount * (owner.Defense + int(m.marksOf(owner.ID).defenseBoost)) / 100
	case ofCoins:
		amount = amount * owner.Coins / 100
	case ofOthersAttack:
		amount = amount * other.Attack / 100
	case ofOthersBoost:
		amount = amount * int(m.marksOf(other.ID).attackBoost) / 100
	case ofOthersDefense:
		amount = amount * (other.Defense + int(m.marksOf(other.ID).defenseBoost)) / 100
	case ofSpareDamage:
		amount = amount * int(m.powers.spareDamage) / 100
	case perEarlierDuel:
		amount *= m.position
	case perSpeedLead:
		amount *= owner.Speed - other.Speed
	case upToFullHP:
		amount = min(amount, int(m.marksOf(owner.ID).fullHP))
	case plusPoison:
		amount = min(amount+int(m.marksOf(other.ID).poison.amount), MaxAmount)
	}
	return min(max(amount, 0), MaxStat)
}

// extraBlow returns how the blow of a power that [StrikesAgain] differs from an ordinary one.
// The zero Power gives an ordinary blow.
func (p Power) extraBlow() (extraAttack, percent int) {
	if p.Kind.define().scale == ofBlow {
		return 0, p.Amount
	}
	return p.Amount, 100
}
