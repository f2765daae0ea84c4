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
	var own, rival force
	own.muster(m, side)
	rival.muster(m, side.Rival())
	return compare(m.Rules(), m.Round(), &own, &rival)
}

// A force is the standing fighters of one side.
type force struct {
	fighters [duel.TeamSize]contender
	size     int
}

type contender struct {
	duel.Stats
	coins int
	// These are sums over all the rival's fighters.
	dealt, taken, outruns, doomed int
}

func (f *force) muster(m *duel.Match, side duel.Side) {
	for _, id := range m.Standing(side) {
		fighter := m.Fighter(id)
		f.enlist(fighter.Stats, fighter.Coins)
	}
}

func (f *force) enlist(stats duel.Stats, coins int) {
	c := &f.fighters[f.size]
	c.Stats, c.coins = stats, coins
	f.size++
}

// compare estimates a fight between two forces.
func compare(rules duel.Rules, round int, own, rival *force) int {
	blow := rules.Blow(round + 1)
	for i := range own.size {
		for j := range rival.size {
			own.fighters[i].meet(&rival.fighters[j], blow)
			rival.fighters[j].meet(&own.fighters[i], blow)
		}
	}
	upgrade := blow.Multiplier * rules.UpgradePoints()
	ours, theirs := own.strength(rival.size, upgrade), rival.strength(own.size, upgrade)
	return int(certainty * (ours - theirs) / (ours + theirs + 1))
}

func (c *contender) meet(rival *contender, blow duel.Blow) {
	taken := blow.Damage(rival.Attack, c.Defense)
	c.taken += taken
	rival.dealt += taken
	c.outruns += max(min(c.Speed-rival.Speed, 1), -1)
	if taken >= c.HP {
		c.doomed++
	}
}

func (f *force) strength(rivals, upgrade int) int64 {
	var damage, health int64
	for _, c := range f.fighters[:f.size] {
		life := 64*c.HP*rivals/c.taken + 73 + (37*c.outruns-48*c.doomed)/rivals
		dealt := 16*c.dealt/rivals + 8*upgrade*c.coins/duel.UpgradeCost
		damage += int64(max(life, 1) * dealt)
		health += int64(c.HP + 78*c.taken/rivals/64 + 16)
	}
	return damage / 64 * health
}
