package bot

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/roster"
)

// Pick returns the leader's next pick, as an index into the pool. The draft must not be over.
func (l *Leader) Pick(rules duel.Rules, draft *roster.Draft) int {
	left := draft.Left()
	switch l.level {
	case Novice:
		return maxBy(left, func(i int) int { return draft.Pool[i].Attack })
	case Warrior, Elder, Chief:
		side, _ := draft.Next()
		opponents := draft.Picked(side.Rival())
		for _, i := range left {
			opponents = append(opponents, draft.Pool[i])
		}
		return maxBy(left, func(i int) int { return recruitWorth(rules, draft.Pool[i], opponents) })
	default:
		return left[l.dice(pickDice+uint64(len(left))).IntN(len(left))]
	}
}

// recruitWorth sums how a recruit would fare alone against each opponent that it may meet.
func recruitWorth(rules duel.Rules, recruit roster.Recruit, opponents []roster.Recruit) int {
	worth := 0
	for _, opponent := range opponents {
		var own, rival force
		own.enlist(recruit.Stats, 0)
		rival.enlist(opponent.Stats, 0)
		worth += compare(rules, 1, &own, &rival)
	}
	return worth
}

// PickReason says in a sentence or two what speaks for a recruit who is still in the pool.
func PickReason(rules duel.Rules, draft *roster.Draft, index int) string {
	recruit := draft.Pool[index]
	stat, lead := standout(draft, index)
	opponents := likelyOpponents(draft, index)
	outlasted := 0
	for _, opponent := range opponents {
		if outlasts(rules, recruit.Stats, opponent.Stats) {
			outlasted++
		}
	}
	return fmt.Sprintf("%s has %s %s of those left. One on one, it outlasts %d of the %d fighters that it may meet.",
		recruit.Name, lead, stat, outlasted, len(opponents))
}

// standout returns the stat in which a recruit ranks highest among those left, and its rank in words.
func standout(draft *roster.Draft, index int) (stat, rank string) {
	values := func(r roster.Recruit) [4]int { return [4]int{r.HP, r.Attack, r.Defense, r.Speed} }
	var ahead [4]int
	for _, other := range draft.Left() {
		for i, value := range values(draft.Pool[other]) {
			if value > values(draft.Pool[index])[i] {
				ahead[i]++
			}
		}
	}
	best := slices.Index(ahead[:], slices.Min(ahead[:]))
	places := [roster.PoolSize]string{"", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth ", "ninth ", "tenth "}
	return [4]string{"HP", "attack", "defense", "speed"}[best], "the " + places[ahead[best]] + "highest"
}

// likelyOpponents returns the rival's recruits and those that it could pick after this one.
func likelyOpponents(draft *roster.Draft, index int) []roster.Recruit {
	side, _ := draft.Next()
	opponents := draft.Picked(side.Rival())
	if len(opponents) == duel.TeamSize {
		return opponents
	}
	for _, i := range draft.Left() {
		if i != index {
			opponents = append(opponents, draft.Pool[i])
		}
	}
	return opponents
}

// outlasts reports whether four of one build beat four of another, duel for
// duel, if the rival opens and nobody upgrades.
func outlasts(rules duel.Rules, own, rival duel.Stats) bool {
	m, err := duel.New(rules, duel.Team{rival, rival, rival, rival}, duel.Team{own, own, own, own})
	if err != nil {
		return false
	}
	for m.Next().Phase != duel.Over {
		if m.Next().Phase == duel.Upgrading {
			advance(&m, duel.Decline())
		} else {
			advance(&m, m.AppendChoices(nil)[0])
		}
	}
	winner, _ := m.Winner()
	return winner == duel.Team2
}
