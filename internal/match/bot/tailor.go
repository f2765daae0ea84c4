package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A tailor fits builds to masks, for a match with powers.
type tailor struct {
	rules  duel.Rules
	powers roster.Powers
	// opponents are what it expects to meet: each mask with its usual build.
	opponents []roster.Recruit
}

func newTailor(rules duel.Rules) *tailor {
	t := &tailor{rules: rules, powers: roster.UsualPowers(rules.Set)}
	for _, name := range roster.Names() {
		t.opponents = append(t.opponents, roster.Recruit{Name: name, Stats: roster.UsualBuild(rules.Set, name)})
	}
	return t
}

// tailorTeam builds a team from the masks that it is dealt. The warrior keeps their usual
// builds, the elder alters them a little, and the chief alters more and keeps the best half.
func (l *Leader) tailorTeam(rules duel.Rules, masks []roster.Name, rng *rand.Rand) roster.Team {
	dealt, alterations := duel.TeamSize, 0
	switch {
	case l.level.buildsAsChief():
		dealt, alterations = 2*duel.TeamSize, 10
	case l.level == Elder:
		alterations = 2
	}
	t := newTailor(rules)
	var recruits []roster.Recruit
	for _, name := range masks[:dealt] {
		build := roster.Vary(rng, roster.UsualBuild(rules.Set, name))
		recruit := roster.Recruit{Name: name, Stats: roster.Fit(build)}
		for range alterations {
			recruit = t.alter(recruit)
		}
		recruits = append(recruits, recruit)
	}
	slices.SortStableFunc(recruits, func(a, b roster.Recruit) int { return cmp.Compare(t.worth(b), t.worth(a)) })
	return roster.Team(recruits[:duel.TeamSize])
}

// alter makes the best trade of HP for a point of one stat, or back, unless none is better than no trade.
func (t *tailor) alter(recruit roster.Recruit) roster.Recruit {
	options := []roster.Recruit{recruit}
	for _, change := range []duel.Stats{{Attack: 1}, {Attack: -1}, {Defense: 1}, {Defense: -1}, {Speed: 1}, {Speed: -1}} {
		altered := recruit
		altered.Attack += change.Attack
		altered.Defense += change.Defense
		altered.Speed += change.Speed
		altered.Stats = roster.Fit(altered.Stats)
		if altered.Validate() == nil {
			options = append(options, altered)
		}
	}
	return maxBy(options, t.worth)
}

func (t *tailor) worth(recruit roster.Recruit) int {
	return recruitWorth(t.rules, &t.powers, recruit, t.opponents)
}
