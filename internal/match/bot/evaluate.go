package bot

import "tournament-duel/duel"

// A score says how well a match stands for one side. Estimates lie within
// ±certainty. A finished match scores ±(victory − its last round), so that a
// winner hurries and a loser holds out.
const (
	certainty = 1 << 16
	victory   = 1 << 24
)

// decidedBy returns the round by which a score says that the match is over,
// and false if the score is only an estimate.
func decidedBy(score int) (round int, proven bool) {
	size := max(score, -score)
	return victory - size, size > certainty
}

// evaluate scores a match for side.
func evaluate(m *duel.Match, side duel.Side) int {
	if winner, over := m.Winner(); over {
		if winner == side {
			return victory - m.Round()
		}
		return m.Round() - victory
	}
	if m.Rules().Set == duel.Masks {
		return estimateMasks(m, side)
	}
	var own, rival teamModel
	own.addStanding(m, side)
	rival.addStanding(m, side.Rival())
	if m.Rules().HasPowers() {
		duels := min(own.size, rival.size)
		own.countPowers(m, side, duels)
		rival.countPowers(m, side.Rival(), duels)
	}
	return compare(m.Rules(), m.Round(), &own, &rival)
}

// A teamModel is one side's standing fighters, as the estimate sees them.
type teamModel struct {
	fighters [duel.TeamSize]fighterModel
	size     int
}

type fighterModel struct {
	duel.Stats
	coins int
	// These are sums over all the rival's fighters: the damage of a blow each way,
	// those it outruns less those that outrun it, and those that would fell it at once.
	dealt, taken, outruns, lethalRivals int
	// extraBlowPercent is the percentage that it adds to a blow by striking first.
	extraBlowPercent int
}

func (f *teamModel) addStanding(m *duel.Match, side duel.Side) {
	for _, id := range m.Standing(side) {
		fighter := m.Fighter(id)
		f.add(fighter.Stats, fighter.Coins)
	}
}

func (f *teamModel) add(stats duel.Stats, coins int) *fighterModel {
	c := &f.fighters[f.size]
	c.Stats, c.coins = stats, coins
	f.size++
	return c
}

// compare estimates a fight between two teams. It takes next round's blows,
// which are nearer to those that will decide it.
func compare(rules duel.Rules, round int, own, rival *teamModel) int {
	if rules.Set == duel.Advanced {
		own.tire()
		rival.tire()
	}
	blow := rules.Blow(round + 1)
	for i := range own.size {
		for j := range rival.size {
			one, other := &own.fighters[i], &rival.fighters[j]
			one.meet(other, other.damage(one, blow))
			other.meet(one, one.damage(other, blow))
		}
	}
	upgrade := blow.Multiplier * rules.UpgradePoints()
	ours, theirs := own.strength(rival.size, upgrade), rival.strength(own.size, upgrade)
	return int(certainty * (ours - theirs) / (ours + theirs + 1))
}

// tire looks past the fatigue of a long match, in which attack is bought back and defense wears away.
func (f *teamModel) tire() {
	const attackLost, defenseLost = 3, 9
	for i := range f.size {
		c := &f.fighters[i]
		c.Attack -= attackLost
		c.Defense = max(c.Defense-defenseLost, 1)
	}
}

// damage and meet are apart so that each is small enough to be inlined.
func (c *fighterModel) damage(target *fighterModel, blow duel.Blow) int {
	damage := blow.Damage(c.Attack, target.Defense)
	if c.extraBlowPercent != 0 && c.Speed > target.Speed {
		damage += damage * c.extraBlowPercent / 100
	}
	return damage
}

func (c *fighterModel) meet(rival *fighterModel, taken int) {
	c.taken += taken
	rival.dealt += taken
	c.outruns += max(min(c.Speed-rival.Speed, 1), -1)
	if taken >= c.HP {
		c.lethalRivals++
	}
}

// strength is the damage that a teamModel can deal before it falls, times the
// damage that it can take. The weights come from fitting the estimate to the
// results of Arena self-play.
func (f *teamModel) strength(rivals, upgrade int) int64 {
	const (
		// A fighter's life is in 64ths of a duel.
		duelOfLife   = 64
		lastBlow     = 73 // it strikes in the duel that it falls in
		firstStrike  = 37
		nearDefeat   = 48
		overkill     = 78 // 64ths of a blow that are wasted in felling it
		presence     = 16 // HP, for being one more body
		unspentShare = 2  // an upgrade in the purse is worth half of one that is bought
		fine         = 16 // keeps the fractions of a mean blow
	)
	var damage, health int64
	for i := range f.size {
		c := &f.fighters[i]
		life := duelOfLife*c.HP*rivals/c.taken + lastBlow + (firstStrike*c.outruns-nearDefeat*c.lethalRivals)/rivals
		blow := fine*c.dealt/rivals + fine/unspentShare*upgrade*c.coins/duel.UpgradeCost
		damage += int64(max(life, 1)) * int64(blow)
		health += int64(c.HP + overkill*c.taken/rivals/duelOfLife + presence)
	}
	return damage / duelOfLife * health
}
