package duel

import "math"

// An Effect is what a power does to its target. Later versions may add more.
type Effect uint8

const (
	// BoostsAttack adds attack until the duel ends.
	BoostsAttack Effect = iota + 1
	// BoostsDefense adds defense until the duel ends.
	BoostsDefense
	// StrikesAgain announces one more blow, of so much damage. Its [Summed] and its [Struck] come next.
	StrikesAgain
	// LowersDefense takes defense for good. It can leave less than none.
	LowersDefense
	// Poisons sets the HP that the target loses after each round. Only the strongest poison counts.
	Poisons
	// Wounds takes HP, but never the last point. It is no blow, and does not count towards winning a duel.
	Wounds
	// GivesCoins adds coins.
	GivesCoins
	// RaisesAttack adds attack for good.
	RaisesAttack
	// Revives comes straight after the [Struck] that took a fighter's last HP, and
	// gives it some back. The fighter has not fallen. It works once in a match.
	Revives
	// Heals gives HP back, up to what the target has unhurt.
	Heals
	// LowersAttack takes attack for good, but never the last point.
	LowersAttack
	// StealsAttack moves attack from the target to the owner for good, even if the blow has felled the target.
	StealsAttack
	// StrikesFirst lets the target strike first in its duel, unless its opponent may too. It has no amount, nor have those below.
	StrikesFirst
	// TakesPower leaves the target without its own power until the round ends.
	TakesPower
	// DoublesPower doubles the amounts of the target's own and borrowed powers until the round ends.
	DoublesPower
	// LendsPower gives the target [Triggered.Lent] as well, until the round ends.
	LendsPower
	// SwapsPower gives it [Triggered.Lent] in place of its own, until the round ends.
	SwapsPower
)

// A Boost is what powers add to a fighter's stats for one duel. A [Fighter] never includes it.
type Boost struct {
	Attack, Defense int
}

// A Status is what powers have left on a fighter. Later versions may add fields.
type Status struct {
	// Boost lasts until the [DuelEnded]. The rest are for good.
	Boost Boost
	// Poison is the HP that it loses after each round.
	Poison int
	// Sundered is the defense that it has lost, and Gorged the attack that it has
	// gained. Its stats already include both.
	Sundered, Gorged int
	// Risen is whether it has spent its second life.
	Risen bool
}

// marks are a [Status] made small, with what the rules need besides.
type marks struct {
	sundered                  int32
	attackBoost, defenseBoost int16
	gorged, fullHP            int16
	poison                    held
	poisoner                  uint8
	risen                     bool
	strikesFirst              bool
	// lastPlace is its place in the last round's order, counting from 1.
	lastPlace     uint8
	loan          loan
	borrowedHooks hook
}

func (k *marks) endBoosts() {
	k.attackBoost = 0
	k.defenseBoost = 0
	k.strikesFirst = false
}

func (m *Match) marksOf(id FighterID) *marks { return &m.powers.marks[id-1] }

// Status returns what powers have left on a fighter.
func (m *Match) Status(id FighterID) Status {
	if !id.exists() {
		return Status{}
	}
	k := m.marksOf(id)
	return Status{
		Boost:    Boost{Attack: int(k.attackBoost), Defense: int(k.defenseBoost)},
		Poison:   int(k.poison.amount),
		Sundered: int(k.sundered),
		Gorged:   int(k.gorged),
		Risen:    k.risen,
	}
}

// affect applies up to so much of an effect, and returns false if that would change nothing.
func (m *Match) affect(effect Effect, p Power, most int, owner, target *Fighter, b *bout) bool {
	amount := m.potency(effect, p, most, owner, target)
	if amount <= 0 {
		return false
	}
	k := m.marksOf(target.ID)
	switch effect {
	case BoostsAttack:
		k.attackBoost += int16(amount)
	case BoostsDefense:
		k.defenseBoost += int16(amount)
	case LowersDefense:
		target.Defense -= amount
		k.sundered += int32(amount)
	case Poisons:
		k.poison = hold(Power{Kind: p.Kind, Amount: amount})
		k.poisoner = uint8(owner.ID)
	case Wounds:
		target.HP -= amount
	case GivesCoins:
		target.Coins += amount
	case RaisesAttack:
		target.Attack += amount
		k.gorged += int16(amount)
	case Revives:
		target.HP = amount
		k.risen = true
	case Heals:
		target.HP += amount
	case LowersAttack:
		target.Attack -= amount
	case StealsAttack:
		target.Attack -= amount
		owner.Attack += amount
	case StrikesFirst:
		k.strikesFirst = true
	case TakesPower:
		k.loan.lacksOwn = true
	case DoublesPower:
		k.loan.doubled = true
	}
	if b.events != nil {
		b.events.add(Triggered{Power: p, Effect: effect, Amount: amount, Owner: *owner, Target: *target, Status: m.Status(target.ID)})
	}
	if effect == StrikesAgain {
		m.strike(owner, target, p, amount, b)
	}
	return true
}

// potency returns how much of a power's amount takes effect.
func (m *Match) potency(effect Effect, p Power, amount int, owner, target *Fighter) int {
	k := m.marksOf(target.ID)
	switch {
	case effect == Revives && !k.risen:
		return amount
	case effect == StealsAttack:
		return min(amount, target.Attack)
	case effect == Revives, target.HP == 0:
		return 0
	case effect == Poisons && amount <= int(k.poison.amount):
		return 0
	case effect == StrikesFirst && k.strikesFirst, effect == DoublesPower && k.loan.doubled:
		return 0
	case effect == TakesPower && (k.loan.lacksOwn || m.powers.own[target.ID-1].kind == 0):
		return 0
	case effect == Wounds:
		return min(amount, target.HP-1)
	case effect == Heals:
		return min(amount, int(k.fullHP)-target.HP)
	case effect == LowersAttack:
		return min(amount, target.Attack-1)
	case effect == RaisesAttack:
		return min(amount, math.MaxInt16-int(k.gorged))
	case effect == StrikesAgain && owner.HP == 0:
		return 0
	case effect == StrikesAgain:
		extraAttack, percent := p.extraBlow()
		return max(m.damage(owner, target, extraAttack)*percent/100, MinDamage)
	default:
		return amount
	}
}

// spreadPoison wounds everyone who is poisoned, in the name of whoever poisoned them.
func (m *Match) spreadPoison(b *bout) {
	for i := range m.fighters {
		if k := &m.powers.marks[i]; k.poisoner != 0 {
			m.affect(Wounds, k.poison.power(), int(k.poison.amount), m.fighter(FighterID(k.poisoner)), &m.fighters[i], b)
		}
	}
}
