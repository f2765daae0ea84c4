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
	// Damage is what each side deals in blows, overkill included. It is zero for a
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
