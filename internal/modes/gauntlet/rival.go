package gauntlet

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Rival is a team to beat, and what that pays.
type Rival struct {
	// Band or Boss is its key. The bands of release 24388d1 have neither.
	Band string `json:"band,omitzero"`
	Boss string `json:"boss,omitzero"`
	// Harder is set for the stronger of two bands.
	Harder bool `json:"harder,omitzero"`
	// Team begins with the giant, if it has one.
	Team   []Member     `json:"team"`
	Totems []duel.Power `json:"totems,omitempty"`
	// Shown is how many places of its orders it gives in the open.
	Shown int `json:"shown"`
	// Prize is the coins for beating it, besides one for each fighter left standing.
	Prize int `json:"prize"`
}

// Name returns that of its band or its boss.
func (v Rival) Name() string {
	if boss, ok := BossOf(v.Boss); ok {
		return string(boss.Giant)
	}
	if band, ok := BandOf(v.Band); ok {
		return band.Name
	}
	return string(v.Team[0].Name) + "'s band"
}

// drawRivals returns the boss if it is next, and else two bands that the run has not fought.
func (r *Run) drawRivals() []Rival {
	if r.Cleared()%StageLength == StageLength-1 {
		return []Rival{r.Boss}
	}
	s := strengthAt(r.Cleared())
	inPlay := r.masksInPlay()
	bands := filter(shuffle(r.dice(forRivals), Bands()), func(b Band) bool {
		fought := slices.ContainsFunc(r.Fights, func(f Fight) bool { return f.Rival.Band == b.Key })
		unknown := slices.ContainsFunc(b.Masks[:s.fighters], func(name roster.Name) bool { return !slices.Contains(inPlay, name) })
		return !fought && !unknown
	})
	easier := r.bandRival(bands[0], s)
	easier.Prize = easierPrize
	harder := r.bandRival(bands[1], s.harder(r.Stage()))
	harder.Harder = true
	harder.Prize = harderPrize
	return []Rival{easier, harder}
}

func (r *Run) bandRival(band Band, s strength) Rival {
	rival := Rival{Band: band.Key, Shown: r.shownPlaces()}
	s.hpPercent = percentOf(s.hpPercent, band.percent)
	for i, name := range band.Masks[:s.fighters] {
		member := r.rivalMember(name, s, i)
		member.Attack = percentOf(member.Attack, (100+band.percent)/2)
		if band.champion {
			member.Stats = championStats(member.Stats, i == 0)
		}
		rival.Team = append(rival.Team, member)
	}
	totems := 1
	if r.Tier >= secondTotems && r.Stage() > 0 {
		totems++
	}
	for _, kind := range band.Totems[:totems] {
		rival.Totems = append(rival.Totems, kind.Usual())
	}
	return rival
}

// championStats makes a band's first fighter much stronger, and each of the others weaker.
func championStats(s duel.Stats, first bool) duel.Stats {
	if first {
		s.HP += s.HP * 3 / 4
		s.Attack += s.Attack / 3
	} else {
		s.HP -= s.HP / 3
	}
	return s
}

// rivalMember returns a rival's fighter for a place in its team.
func (r *Run) rivalMember(name roster.Name, s strength, place int) Member {
	member := newMember(name, s.levels[place], r.Masks)
	member.HP = max(percentOf(member.HP, percentOf(s.hpPercent, r.hpPercent())), 1)
	member.Attack = max(member.Attack+s.attack, 1)
	return member
}

// hpPercent is what the tier does to the rivals' HP. It spares the first stage, in which a team has yet to take shape.
func (r *Run) hpPercent() int { return 100 + r.Tier.ExtraHP()*min(r.Stage(), 1) }

func percentOf(amount, percent int) int { return (amount*percent + 50) / 100 }

// BossOf returns the boss who ends a stage of a run on these terms.
func (t Terms) BossOf(stage int) Boss {
	return pick(newDice(t.Seed, forBoss, uint64(stage)), filter(Bosses(), func(b Boss) bool { return b.Stage == stage }))
}

func (r *Run) drawBoss() Rival { return r.bossRival(r.BossOf(r.Stage())) }

func (r *Run) bossRival(boss Boss) Rival {
	giant := Member{Recruit: roster.Recruit{Name: boss.Giant, Stats: boss.stats}, Power: boss.Rule.Usual(), Level: 1}
	giant.HP = percentOf(giant.HP, r.hpPercent())
	rival := Rival{Boss: boss.Key, Team: []Member{giant}, Shown: r.shownPlaces(), Prize: bossPrize}
	s := strengthAt((boss.Stage+1)*StageLength - 1)
	followers := slices.Clip(boss.followers)
	strangers := filter(r.masksInPlay(), func(name roster.Name) bool { return !slices.Contains(followers, name) })
	for i, name := range append(followers, pick(r.dice(forFollower), strangers)) {
		rival.Team = append(rival.Team, r.rivalMember(name, s, i))
	}
	if r.Tier >= armedBosses {
		rival.Totems = []duel.Power{boss.totem.Usual()}
	}
	return rival
}

func (r *Run) shownPlaces() int {
	if r.Tier >= hiddenPlaces {
		return 2
	}
	return duel.TeamSize
}
