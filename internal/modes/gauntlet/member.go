package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/match/roster"
)

// MaxLevel is the highest that a fighter can reach.
const MaxLevel = 1 + record.MaxRaises

// A Member is a fighter of the team or of a rival, between fights. Its stats and its power include its level and its training.
type Member struct {
	roster.Recruit
	Power duel.Power `json:"power"`
	Level int        `json:"level"`
	// Training has the stat of each one that was bought.
	Training []duel.Stat `json:"training,omitempty"`
	// Wounds is the HP that it starts the next fight without.
	Wounds int `json:"wounds,omitzero"`
}

// newMember returns a mask at a level. Each level adds [levelHP] and a quarter of its HP,
// half of the mask's attack and its power's whole amount.
func newMember(name roster.Name, level int, masks roster.Powers) Member {
	m := Member{Recruit: roster.Masked(name), Power: masks.Of(name), Level: level}
	raises := level - 1
	m.HP += raises * (levelHP + m.HP/4)
	m.Attack += (raises*m.Attack + 1) / 2
	m.Power.Amount *= level
	return m
}

// TrainingGain returns how much of a stat one training adds.
func TrainingGain(stat duel.Stat) int {
	return [...]int{duel.Attack: 2, duel.Defense: 1, duel.Speed: 3}[stat]
}

// Trained returns the member after one more training.
func (m Member) Trained(stat duel.Stat) Member {
	m.Stats = m.Raised(stat, TrainingGain(stat))
	m.Training = append(slices.Clip(m.Training), stat)
	return m
}

// TrainingPrice returns what the member's next training costs. It rises, so that it does not pay to make one fighter invulnerable.
func (m Member) TrainingPrice() int { return firstTrainingPrice + len(m.Training) }

// SalePrice returns what selling the member brings.
func (m Member) SalePrice() int { return recruitPrice(m.Level) / 2 }

// SlotOf returns the place in the team of the member with a mask, or -1.
func (r *Run) SlotOf(name roster.Name) int {
	return slices.IndexFunc(r.Team, func(m Member) bool { return m.Name == name })
}

// Wears reports whether a member has the mask.
func (r *Run) Wears(name roster.Name) bool { return r.SlotOf(name) >= 0 }

// Joining returns a recruit as it would be in the team: with the training of the member who has its mask, if one does.
func (r *Run) Joining(recruit Member) Member {
	if slot := r.SlotOf(recruit.Name); slot >= 0 {
		for _, stat := range r.Team[slot].Training {
			recruit = recruit.Trained(stat)
		}
	}
	return recruit
}
