package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// A Rank is how much of a threat a rival is.
type Rank string

// The ranks.
const (
	EasyRank Rank = "easy"
	HardRank Rank = "hard"
	BossRank Rank = "boss"
)

// A Rival is a team to beat, and what that wins.
type Rival struct {
	Rank Rank `json:"rank"`
	// Boss is the key of the boss, if it is one.
	Boss string           `json:"boss,omitzero"`
	Team []roster.Recruit `json:"team"`
	// Powers are the whole team's: a boss's rule, or the totem that is its prize.
	Powers []duel.Power `json:"powers,omitempty"`
	// Shown is how many places of its orders it gives in the open.
	Shown int   `json:"shown"`
	Prize Prize `json:"prize"`
}

// A Prize is coins, or a totem.
type Prize struct {
	Coins int        `json:"coins,omitzero"`
	Totem duel.Power `json:"totem,omitzero"`
}

// Name returns the boss's name, or one such as "Viper's band".
func (v Rival) Name() string {
	if boss, ok := BossOf(v.Boss); ok {
		return boss.Name
	}
	if v.Rank == HardRank {
		return fmt.Sprintf("%s's war party", v.Team[0].Name)
	}
	return fmt.Sprintf("%s's band", v.Team[0].Name)
}

// scout offers the rivals of the next fight.
func (r *Run) scout() {
	r.Phase = Scouting
	if r.Cleared()%StageLength == StageLength-1 {
		r.Rivals = []Rival{r.Boss}
		return
	}
	d := r.dice(forRivals)
	names := r.strangers(d)
	easy := r.muster(EasyRank, r.Cleared(), names[:duel.TeamSize])
	easy.Prize.Coins = easyPrize
	r.Rivals = []Rival{easy, r.drawHardRival(d, names[duel.TeamSize:])}
}

// drawHardRival returns, for a stage's first fight, a rival who shows what its prize can do, and else a rich one.
func (r *Run) drawHardRival(d dice, names []roster.Name) Rival {
	if r.Cleared()%StageLength != 0 {
		rival := r.muster(HardRank, r.Cleared(), names)
		rival.addAttack(richAttack)
		rival.Prize.Coins = hardPrize
		return rival
	}
	totem := r.drawTotems(d, 1)[0]
	if len(totem.Suits) > 0 {
		if bearer := pick(d, totem.Suits); !slices.Contains(names[:strengthAt(r.Cleared()).fighters], bearer) {
			names[0] = bearer
		}
	}
	rival := r.muster(HardRank, r.Cleared(), names)
	rival.addAttack(bearerAttack)
	rival.Prize.Totem = Usual(totem.Kind)
	rival.Powers = []duel.Power{rival.Prize.Totem}
	return rival
}

func (r *Run) drawBoss() Rival {
	boss := pick(r.dice(forBoss), slices.DeleteFunc(Bosses(), func(b Boss) bool { return b.Stage != r.Stage() }))
	rival := r.muster(BossRank, (r.Stage()+1)*StageLength-1, boss.Masks)
	rival.Boss = boss.Key
	rival.addAttack(boss.edge)
	rival.Powers = []duel.Power{Usual(boss.Rule)}
	if boss.Stage < Stages-1 {
		rival.Prize.Coins = bossPrize
	}
	if r.Tier >= fiercerBosses {
		rival.addAttack(fiercerAttack * (boss.Stage + 1))
	}
	return rival
}

// muster makes a rival for a fight out of the first few masks.
func (r *Run) muster(rank Rank, fight int, names []roster.Name) Rival {
	s := strengthAt(fight)
	if r.Tier >= hardierRivals {
		s.hpPercent += s.hpPercent * hardierPercent / 100
	}
	if r.Tier >= slyerRivals {
		s.shown = 1
	}
	rival := Rival{Rank: rank, Shown: s.shown}
	for _, name := range names[:s.fighters] {
		recruit := r.recruit(name)
		recruit.HP = recruit.HP * s.hpPercent / 100
		rival.Team = append(rival.Team, recruit)
	}
	rival.addAttack(s.attack)
	return rival
}

func (v *Rival) addAttack(points int) {
	for i := range v.Team {
		v.Team[i].Attack += points
	}
}
