package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// Met is what a run has in view: what it holds, is offered, or has fought. It may name a thing twice.
type Met struct {
	Masks  []roster.Name
	Totems []Totem
	// Bosses are those whose fight has begun.
	Bosses []Boss
}

// Met returns what the run has in view now. An offer is forgotten once it is passed over.
func (r *Run) Met() Met {
	var met Met
	met.add(r.Starters, r.Totems...)
	for _, member := range r.Team {
		met.Masks = append(met.Masks, member.Name)
	}
	for _, reward := range r.Rewards {
		met.add([]roster.Recruit{reward.Recruit}, reward.Totem)
	}
	for _, rival := range r.Rivals {
		met.add(rival.Team, rival.Powers...)
	}
	for _, fight := range r.Fights {
		met.add(fight.Rival.Team, fight.Rival.Powers...)
		if boss, ok := BossOf(fight.Rival.Boss); ok {
			met.Bosses = append(met.Bosses, boss)
		}
	}
	met.Masks = slices.DeleteFunc(met.Masks, func(name roster.Name) bool { return name == "" })
	return met
}

func (m *Met) add(recruits []roster.Recruit, powers ...duel.Power) {
	for _, recruit := range recruits {
		m.Masks = append(m.Masks, recruit.Name)
	}
	for _, p := range powers {
		if totem, ok := TotemOf(p.Kind); ok {
			m.Totems = append(m.Totems, totem)
		}
	}
}
