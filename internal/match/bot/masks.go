package bot

import (
	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// This file is the estimate under Masks. Its weights come from fitting it to the results of quick play.

// point is one HP, attack or defense. The numbers of Masks are too small to round.
const point = 100

// A masksTeam is one side's standing fighters, with their powers counted as stats.
type masksTeam struct {
	fighters [duel.TeamSize]masksFighter
	size     int
}

type masksFighter struct {
	hp, attack, defense, speed int
	// These are the powers that depend on the opponent.
	kicks bool
	stalk int
}

func estimateMasks(m *duel.Match, side duel.Side) int {
	var teams [2]masksTeam
	alone := min(len(m.Standing(duel.Team1)), len(m.Standing(duel.Team2))) == 1
	for s := range duel.Side(2) {
		for _, id := range m.Standing(s) {
			teams[s].add(m.Fighter(id).Stats, m.Power(id), m.Status(id), alone)
		}
	}
	return compareMasksTeams(&teams[side], &teams[side.Rival()], m.Rules().Blow(m.Round()+1).Bonus)
}

// maskWorth is [recruitWorth] under Masks. The masks are tuned to be equal against the whole field,
// so it counts only how much better the recruit does against these opponents.
func maskWorth(powers *roster.Powers, recruit roster.Recruit, opponents []roster.Recruit) int {
	var field []roster.Recruit
	for _, name := range roster.Names() {
		if name != recruit.Name {
			field = append(field, roster.Masked(name))
		}
	}
	return meanLead(powers, recruit, opponents) - meanLead(powers, recruit, field)
}

// meanLead returns how a recruit would fare alone against one of the opponents.
func meanLead(powers *roster.Powers, recruit roster.Recruit, opponents []roster.Recruit) int {
	total := 0
	for _, opponent := range opponents {
		var own, rival masksTeam
		own.add(recruit.Stats, powers.Of(recruit.Name), duel.Status{}, false)
		rival.add(opponent.Stats, powers.Of(opponent.Name), duel.Status{}, false)
		total += compareMasksTeams(&own, &rival, 0)
	}
	return total / len(opponents)
}

// add counts a fighter in. If its duel would be the round's only one, powers that need another are worth nothing.
func (t *masksTeam) add(stats duel.Stats, p duel.Power, status duel.Status, onlyDuel bool) {
	const poisonCost = 115
	f := &t.fighters[t.size]
	t.size++
	f.hp = max(point*stats.HP-poisonCost*status.Poison, point)
	f.attack = point * stats.Attack
	f.defense = point * stats.Defense
	f.speed = stats.Speed
	needsAnotherDuel := p.Kind == duel.Rally || p.Kind == duel.Counsel || p.Kind == duel.Carrion
	if onlyDuel && needsAnotherDuel || p.Kind == duel.Rebirth && status.Risen {
		return
	}
	f.addPower(p)
}

// addPower counts each point of a power as the part of a stat that would do as much.
func (f *masksFighter) addPower(p duel.Power) {
	switch p.Kind {
	case duel.Charge:
		f.attack += 55 * p.Amount
	case duel.Rearguard, duel.Counsel:
		f.defense += 90 * p.Amount
	case duel.Rally:
		f.attack += 60 * p.Amount
	case duel.Sunder:
		f.attack += 45 * p.Amount
	case duel.Venom:
		f.attack += 160 * p.Amount
	case duel.Warts:
		f.attack += 120 * p.Amount
	case duel.Carrion:
		f.attack += 200 * p.Amount
	case duel.Filch:
		f.attack += 365 * p.Amount
	case duel.Kick:
		f.kicks = true
	case duel.Stalk:
		f.stalk = 120 * p.Amount
	case duel.Rebirth:
		f.hp += 245 * p.Amount
	}
}

// damage returns what a fighter deals another in one duel.
func (f *masksFighter) damage(target *masksFighter, night int) int {
	const kickPercent = 70
	attack := f.attack
	if f.hp > target.hp {
		attack += f.stalk
	}
	damage := max(attack-target.defense, point) + point*night
	if f.kicks && f.speed > target.speed && target.attack-f.defense < f.hp {
		damage += damage * kickPercent / 100
	}
	return damage
}

func compareMasksTeams(own, rival *masksTeam, night int) int {
	ours, theirs := own.strength(rival, night), rival.strength(own, night)
	return int(certainty * (ours - theirs) / (ours + theirs + 1))
}

// strength is [teamModel.strength] under Masks: the damage that it can deal before it falls, times the damage that it can take.
func (t *masksTeam) strength(rivals *masksTeam, night int) int64 {
	const (
		// A fighter's life is in hundredths of a duel.
		lastBlow    = 25
		firstStrike = 55
		nearDefeat  = 40
		presence    = 340 // hundredths of a blow, for being one more body
	)
	var damage, health int64
	for i := range t.size {
		f := &t.fighters[i]
		var dealt, taken, edge int
		for j := range rivals.size {
			rival := &rivals.fighters[j]
			reply := rival.damage(f, night)
			dealt += f.damage(rival, night)
			taken += reply
			edge += firstStrike * max(min(f.speed-rival.speed, 1), -1)
			if reply >= f.hp {
				edge -= nearDefeat
			}
		}
		life := 100*f.hp*rivals.size/taken + lastBlow + edge/rivals.size
		damage += int64(max(life, 1) * dealt / rivals.size)
		health += int64(f.hp + presence*taken/rivals.size/100)
	}
	return damage / 100 * health
}
