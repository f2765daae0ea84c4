package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// Met is what a run has in view: what it holds, is offered, or has to fight. It may name a thing twice.
type Met struct {
	Masks  []roster.Name
	Totems []Totem
	// Bosses are those whose fight has come.
	Bosses []Boss
}

// Met returns what the run has in view now. An offer or a rival is forgotten once it is passed over.
func (r *Run) Met() Met {
	var met Met
	met.add(r.Team, r.Totems...)
	for _, offer := range r.Offers {
		met.add([]Member{offer.Recruit}, offer.Totem)
	}
	for _, rival := range r.Rivals {
		met.addRival(rival)
	}
	for _, fight := range r.Fights {
		met.addRival(fight.Rival)
	}
	return met
}

func (m *Met) addRival(rival Rival) {
	m.add(rival.Team, rival.Totems...)
	if boss, ok := BossOf(rival.Boss); ok {
		m.Bosses = append(m.Bosses, boss)
	}
}

func (m *Met) add(members []Member, powers ...duel.Power) {
	for _, member := range members {
		if member.Name != "" && !member.Name.IsGiant() {
			m.Masks = append(m.Masks, member.Name)
		}
	}
	for _, p := range powers {
		if totem, ok := TotemOf(p.Kind); ok {
			m.Totems = append(m.Totems, totem)
		}
	}
}
