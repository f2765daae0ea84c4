package duel

// A condition is what else must be true for a power to fire.
type condition uint8

const (
	always condition = iota
	inFirstDuel
	afterFirstDuel
	inLastDuel
	afterTeamWin
	afterTeamLoss

	// These are about the power's owner.
	withAttackBoost
	withDefenseBoost
	bloodied
	risen

	// These are about the other fighter of the hook.
	againstPoisoned
	againstSundered
	againstBloodied
	againstFaster
	againstWeakest
	againstLessHP
	forTeammate
)

// placed reports whether a side can bring the condition about by its order, and by winning.
func (c condition) placed() bool {
	return c == inFirstDuel || c == afterFirstDuel || c == inLastDuel || c == afterTeamWin
}

func (m *Match) holds(c condition, owner, other *Fighter) bool {
	switch c {
	case inFirstDuel:
		return m.position == 0
	case afterFirstDuel:
		return m.position > 0
	case inLastDuel:
		return m.position == m.duels()-1
	case afterTeamWin:
		return m.powers.wonLast[owner.ID.Side()]
	case afterTeamLoss:
		return m.powers.wonLast[owner.ID.Side().Rival()]
	case withAttackBoost:
		return m.marksOf(owner.ID).attackBoost > 0
	case withDefenseBoost:
		return m.marksOf(owner.ID).defenseBoost > 0
	case bloodied:
		return m.isBloodied(owner)
	case risen:
		return m.marksOf(owner.ID).risen
	case againstPoisoned:
		return m.marksOf(other.ID).poisoner != 0
	case againstSundered:
		return m.marksOf(other.ID).sundered > 0
	case againstBloodied:
		return m.isBloodied(other)
	case againstFaster:
		return other.Speed > owner.Speed
	case againstWeakest:
		return m.isWeakest(other)
	case againstLessHP:
		return other.HP < owner.HP
	case forTeammate:
		return other.ID.Side() == owner.ID.Side()
	default:
		return c == always
	}
}

func (m *Match) isBloodied(f *Fighter) bool { return 2*f.HP <= int(m.marksOf(f.ID).fullHP) }

// isWeakest reports whether no standing teammate has less HP.
func (m *Match) isWeakest(f *Fighter) bool {
	for _, id := range m.standing[f.ID.Side()].fighters() {
		if m.fighter(id).HP < f.HP {
			return false
		}
	}
	return true
}
