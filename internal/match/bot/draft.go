package bot

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// shortlist is how many masks a warrior or an elder compares for a pick, so that its teams vary.
const shortlist = 2

// Pick returns the leader's next pick, as an index into the pool. The draft must not be over.
func (l *Leader) Pick(rules duel.Rules, draft *roster.Draft) int {
	left := draft.Left()
	rng := l.random(pickStream + uint64(len(left)))
	if (l.level == Warrior || l.level == Elder) && rules.Set == duel.Masks {
		rng.Shuffle(len(left), func(i, j int) { left[i], left[j] = left[j], left[i] })
		left = left[:shortlist]
	}
	switch {
	case l.level == Novice:
		return maxBy(left, func(i int) int { return draft.Pool[i].Attack })
	case l.level.weighsFighters():
		return maxBy(left, func(i int) int { return recruitWorth(rules, &draft.Powers, draft.Pool[i], opponents(draft, i)) })
	default:
		return left[rng.IntN(len(left))]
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

// recruitWorth sums how a recruit would fare alone against each opponent, with their powers worth what they are in full teams.
func recruitWorth(rules duel.Rules, powers *roster.Powers, recruit roster.Recruit, opponents []roster.Recruit) int {
	if rules.Set == duel.Masks {
		return maskWorth(powers, recruit, opponents)
	}
	worth := 0
	for _, opponent := range opponents {
		var own, rival teamModel
		own.add(recruit.Stats, 0).addPower(powers.Of(recruit.Name), duel.TeamSize)
		rival.add(opponent.Stats, 0).addPower(powers.Of(opponent.Name), duel.TeamSize)
		worth += compare(rules, 1, &own, &rival)
	}
	return worth
}

// A Merit is what speaks for a recruit in a draft.
type Merit struct {
	Recruit roster.Recruit
	// Power is what its mask gives, or zero.
	Power duel.Power
	// Stat is the one in which the recruit ranks best, or zero for HP. Of those left, Ahead have more of it.
	Stat  duel.Stat
	Ahead int
	// Tied is whether another of those left has just as much.
	Tied bool
	// Of the Opponents whom it may meet, it would defeat Outlasted if the two traded first-round blows to the end, powers aside.
	Opponents, Outlasted int
}

// PickReason returns what speaks for a recruit who is still in the pool.
func PickReason(rules duel.Rules, draft *roster.Draft, index int) Merit {
	merit := Merit{Recruit: draft.Pool[index]}
	merit.Power = draft.Powers.Of(merit.Recruit.Name)
	merit.Stat, merit.Ahead, merit.Tied = standout(draft, index)
	for _, opponent := range opponents(draft, index) {
		merit.Opponents++
		if outlasts(rules.Blow(1), merit.Recruit.Stats, opponent.Stats) {
			merit.Outlasted++
		}
	}
	return merit
}

// outlasts reports whether a fighter wins an exchange of blows, whichever of the two is the caller.
func outlasts(blow duel.Blow, own, rival duel.Stats) bool {
	blowsToFell := func(striker, target duel.Stats) int {
		damage := blow.Damage(striker.Attack, target.Defense)
		return (target.HP + damage - 1) / damage
	}
	needs, survives := blowsToFell(own, rival), blowsToFell(rival, own)
	return needs < survives || needs == survives && own.Speed > rival.Speed
}

// standout returns the stat, or zero for HP, in which the fewest of those left are ahead of a recruit.
func standout(draft *roster.Draft, index int) (stat duel.Stat, ahead int, tied bool) {
	values := func(r roster.Recruit) []int {
		return []int{0: r.HP, duel.Attack: r.Attack, duel.Defense: r.Defense, duel.Speed: r.Speed}
	}
	own := values(draft.Pool[index])
	counts, ties := make([]int, len(own)), make([]bool, len(own))
	for _, other := range draft.Left() {
		for i, value := range values(draft.Pool[other]) {
			if value > own[i] {
				counts[i]++
			}
			if value == own[i] && other != index {
				ties[i] = true
			}
		}
	}
	best := slices.Index(counts, slices.Min(counts))
	return duel.Stat(best), counts[best], ties[best]
}
