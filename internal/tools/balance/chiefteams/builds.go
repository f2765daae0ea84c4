package chiefteams

import "tournament-duel/duel"

func anyBuild(s duel.Stats) bool { return s.Validate() == nil }

// briskBuild rules out fighters so feeble that their matches go on for a hundred rounds.
func briskBuild(s duel.Stats) bool { return anyBuild(s) && s.Attack >= 20 }

// freshTeam returns four of one random build.
func (o oracle) freshTeam(allowed func(duel.Stats) bool) duel.Team {
	const most = duel.Budget / duel.StatCost
	for {
		// Speed is worth a few points at most, and the changes can add more.
		s := topUp(duel.Stats{Attack: o.rng.IntN(most), Defense: o.rng.IntN(most), Speed: o.rng.IntN(3)})
		if allowed(s) {
			return duel.Team{s, s, s, s}
		}
	}
}

// change shifts a few points in one fighter, and sometimes copies it over another or over all.
func (o oracle) change(team duel.Team, allowed func(duel.Stats) bool) duel.Team {
	shift := func() int { return o.rng.IntN(2) * (o.rng.IntN(7) - 3) }
	for {
		slot := o.rng.IntN(duel.TeamSize)
		old := team[slot]
		s := topUp(duel.Stats{Attack: old.Attack + shift(), Defense: old.Defense + shift(), Speed: old.Speed + shift()})
		if !allowed(s) {
			continue
		}
		team[slot] = s
		switch o.rng.IntN(3) {
		case 0:
			team[o.rng.IntN(duel.TeamSize)] = s
		case 1:
			team = duel.Team{s, s, s, s}
		}
		return team
	}
}

// topUp spends the rest of the budget on HP.
func topUp(s duel.Stats) duel.Stats {
	s.HP += duel.Budget - s.Cost()
	return s
}
