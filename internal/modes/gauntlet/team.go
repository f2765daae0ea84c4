package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Member is one of the player's fighters between fights. Its stats are
// those unhurt, with its upgrades. Of a fight it keeps only wounds.
type Member struct {
	roster.Recruit
	Wounds   int         `json:"wounds,omitzero"`
	Upgrades []duel.Stat `json:"upgrades,omitempty"`
}

// Price returns what the member's next upgrade costs.
func (m Member) Price() int { return firstPrice + priceRise*len(m.Upgrades) }

func (m *Member) upgrade(stat duel.Stat, rules duel.Rules) {
	m.Stats = m.Raised(stat, rules.UpgradePoints())
	m.Upgrades = append(slices.Clip(m.Upgrades), stat)
}

// Buy spends a member's [Member.Price] on [duel.Rules.UpgradePoints] of a stat.
func (r *Run) Buy(slot int, stat duel.Stat) error {
	switch {
	case r.Phase != Scouting || !has(r.Team, slot) || stat < duel.Attack || stat > duel.Speed:
		return fmt.Errorf("%w: that upgrade is not on offer", ErrMove)
	case r.Coins < r.Team[slot].Price():
		return fmt.Errorf("%w: it costs %d coins, and the team has %d", ErrMove, r.Team[slot].Price(), r.Coins)
	}
	r.note(move{buyMove, slot, int(stat)})
	r.Coins -= r.Team[slot].Price()
	r.Team[slot].upgrade(stat, r.Rules)
	return nil
}

// CanBuy reports whether any upgrade can be bought now.
func (r *Run) CanBuy() bool {
	return r.Phase == Scouting && slices.ContainsFunc(r.Team, func(m Member) bool { return m.Price() <= r.Coins })
}

// Full reports whether a recruit would have to take a member's place.
func (r *Run) Full() bool { return len(r.Team) == duel.TeamSize }

// Wears reports whether a member has the mask.
func (r *Run) Wears(name roster.Name) bool {
	return slices.ContainsFunc(r.Team, func(m Member) bool { return m.Name == name })
}

// Holds reports whether the team has a totem of the kind.
func (r *Run) Holds(kind duel.PowerKind) bool {
	return slices.ContainsFunc(r.Totems, func(p duel.Power) bool { return p.Kind == kind })
}

// enlist adds a recruit. In a full team it takes over a member's place and upgrades.
func (r *Run) enlist(recruit roster.Recruit, slot int) {
	member := Member{Recruit: recruit}
	if !r.Full() {
		r.Team = append(r.Team, member)
		return
	}
	for _, stat := range r.Team[slot].Upgrades {
		member.upgrade(stat, r.Rules)
	}
	r.Team[slot] = member
}

func (r *Run) recruit(name roster.Name) roster.Recruit {
	return roster.Recruit{Name: name, Stats: roster.UsualBuild(r.Rules.Set, name)}
}

// strangers returns the masks that the team lacks, in a random order.
func (r *Run) strangers(d dice) []roster.Name {
	return slices.DeleteFunc(shuffle(d, roster.Names()), r.Wears)
}
