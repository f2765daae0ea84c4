package duel

// A condition is what else must be true for a power to fire.
type condition uint8

const (
	always condition = iota
	inFirstDuel
	afterFirstDuel
	inLastDuel
	// inOuterDuel is the first or the last, and inMiddleDuel any other.
	inOuterDuel
	inMiddleDuel
	// inMarkedDuel is the first in round 1, the second in round 2, and so on round the order.
	inMarkedDuel
	inFirstRound
	afterSecondRound
	afterTeamWin
	afterTeamLoss

	// These are about the power's owner.
	withAttackBoost
	withDefenseBoost
	unhurt
	bloodied
	risen

	// These are about the other fighter of the hook.
	againstPoisoned
	againstSundered
	againstBloodied
	againstFaster
	againstWeakest
	againstSlower
	againstLessHP
	againstMoreHP
	againstKeptPlace
	// The other's leader is the teammate one place before it.
	againstMoreHPThanLeader
	againstFasterThanLeader
	forTeammate
)

// placed reports whether a side can bring the condition about by its order, and by winning.
func (c condition) placed() bool {
	return c == inFirstDuel || c == afterFirstDuel || c == inLastDuel || c == inOuterDuel || c == inMiddleDuel || c == afterTeamWin
}

func (m *Match) holds(c condition, owner, other *Fighter) bool {
	switch c {
	case inFirstDuel:
		return m.position == 0
	case afterFirstDuel:
		return m.position > 0
	case inLastDuel:
		return m.position == m.duels()-1
	case inOuterDuel:
		return m.position == 0 || m.position == m.duels()-1
	case inMiddleDuel:
		return m.position > 0 && m.position < m.duels()-1
	case inMarkedDuel:
		return m.position == BrandedDuel(m.round, m.duels())
	case inFirstRound:
		return m.round == 1
	case afterSecondRound:
		return m.round > 2
	case afterTeamWin:
		return m.powers.wonLast[owner.ID.Side()]
	case afterTeamLoss:
		return m.powers.wonLast[owner.ID.Side().Rival()]
	case withAttackBoost:
		return m.marksOf(owner.ID).attackBoost > 0
	case withDefenseBoost:
		return m.marksOf(owner.ID).defenseBoost > 0
	case unhurt:
		return owner.HP == int(m.marksOf(owner.ID).fullHP)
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
	case againstMoreHP:
		return other.HP > owner.HP
	case againstSlower:
		return other.Speed < owner.Speed
	case againstKeptPlace:
		return int(m.marksOf(other.ID).lastPlace) == m.position+1
	case againstMoreHPThanLeader:
		leader := m.inPlace(other.ID.Side(), m.position-1)
		return leader != nil && other.HP > leader.HP
	case againstFasterThanLeader:
		leader := m.inPlace(other.ID.Side(), m.position-1)
		return leader != nil && other.Speed > leader.Speed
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
