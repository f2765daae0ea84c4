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
		return maxBy(left, func(i int) int { return recruitWorth(rules, draft.Pool[i], opponents(draft, i)) })
	default:
		return left[l.dice(pickDice+uint64(len(left))).IntN(len(left))]
	}
}

// opponents returns those whom a pick may meet: the rival's recruits, and any that it can still take.
func opponents(draft *roster.Draft, pick int) []roster.Recruit {
	side, _ := draft.Next()
	recruits := draft.Picked(side.Rival())
	if len(recruits) == duel.TeamSize {
		return recruits
	}
	for _, i := range draft.Left() {
		if i != pick {
			recruits = append(recruits, draft.Pool[i])
		}
	}
	return recruits
}

// recruitWorth sums how a recruit would fare alone against each opponent.
func recruitWorth(rules duel.Rules, recruit roster.Recruit, opponents []roster.Recruit) int {
	worth := 0
	for _, opponent := range opponents {
		worth += edge(rules, recruit, opponent)
	}
	return worth
}

func edge(rules duel.Rules, recruit, opponent roster.Recruit) int {
	var own, rival force
	own.enlist(recruit.Stats, 0)
	rival.enlist(opponent.Stats, 0)
	return compare(rules, 1, &own, &rival)
}

// PickReason says in a sentence or two what speaks for a recruit who is still in the pool.
func PickReason(rules duel.Rules, draft *roster.Draft, index int) string {
	recruit, rivals := draft.Pool[index], opponents(draft, index)
	reason := fmt.Sprintf("%s has the %s of those left.", recruit.Name, standout(draft, recruit))
	weaker := 0
	for _, opponent := range rivals {
		if edge(rules, recruit, opponent) > 0 {
			weaker++
		}
	}
	if weaker == 0 {
		return reason
	}
	return fmt.Sprintf("%s One on one, it looks stronger than %d of the %d fighters that it may meet.", reason, weaker, len(rivals))
}

// standout returns a recruit's best rank in any stat among those left, such as "second highest speed".
func standout(draft *roster.Draft, recruit roster.Recruit) string {
	names := [...]string{"HP", duel.Attack.String(), duel.Defense.String(), duel.Speed.String()}
	values := func(r roster.Recruit) [len(names)]int { return [...]int{r.HP, r.Attack, r.Defense, r.Speed} }
	var ahead [len(names)]int
	for _, other := range draft.Left() {
		for stat, value := range values(draft.Pool[other]) {
			if value > values(recruit)[stat] {
				ahead[stat]++
			}
		}
	}
	places := [roster.PoolSize]string{"", "second ", "third ", "fourth ", "fifth ", "sixth ", "seventh ", "eighth ", "ninth ", "tenth "}
	place := slices.Min(ahead[:])
	return places[place] + "highest " + names[slices.Index(ahead[:], place)]
}
