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
	perEarlierDuel
	perSpeedLead
	plusPoison
)

// scaled returns from 0 to [MaxStat], so that powers which feed each other cannot overflow a fighter's marks.
func (m *Match) scaled(s scale, amount int, owner, other *Fighter) int {
	switch s {
	case flat:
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
	case perEarlierDuel:
		amount *= m.position
	case perSpeedLead:
		amount *= owner.Speed - other.Speed
	case plusPoison:
		amount = min(amount+int(m.marksOf(other.ID).poison.amount), MaxAmount)
	}
	return min(max(amount, 0), MaxStat)
}
