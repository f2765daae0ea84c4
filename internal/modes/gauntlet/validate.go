package gauntlet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

// Version is that of a saved [Run].
const Version = 1

// mostCoins is far more coins or points than a run can earn.
const mostCoins = 1_000_000

var errNewer = errors.New("it comes from a newer version of the game")

// Validate returns an error unless a run read from JSON can be shown and played
// on. It compares nothing with today's numbers, so a retune breaks no save.
func (r Run) Validate() error {
	switch {
	case r.Version > Version:
		return errNewer
	case r.Version < 1 || r.Rules.Set != duel.Advanced.WithPowers() || len(r.Moves) > mostMoves:
		return errGarbled
	}
	return cmp.Or(
		r.Terms.Validate(),
		r.Rules.Validate(),
		r.Masks.Validate(),
		r.checkPhase(),
		r.checkTeam(),
		checkCoins(r.Coins),
		r.Boss.check(),
		checkRecruits(r.Starters),
		checkEach(r.Totems, checkTotem),
		checkEach(r.Rivals, Rival.check),
		checkEach(r.Rewards, r.checkReward),
		checkEach(r.Fights, Fight.check),
	)
}

func checkEach[T any](all []T, check func(T) error) error {
	for _, one := range all {
		if err := check(one); err != nil {
			return err
		}
	}
	return nil
}

// checkPhase holds the phase, the offers and the fights to each other.
func (r *Run) checkPhase() error {
	offers := func(starters, rivals, rewards int) bool {
		return len(r.Starters) == starters && len(r.Rivals) == rivals && len(r.Rewards) == rewards
	}
	cleared := r.Cleared()
	between := cleared == len(r.Fights) && cleared < Length
	fits := false
	switch r.Phase {
	case Starting:
		fits = offers(starterCount, 0, 0) && len(r.Fights) == 0
	case Scouting:
		fits = between && (offers(0, 1, 0) || offers(0, 2, 0))
	case Rewarding:
		fits = between && cleared > 0 && offers(0, 0, rewardCount)
	case Fighting:
		fits = offers(0, 0, 0) && cleared < len(r.Fights) && r.fightGoesOn()
	case Won:
		fits = offers(0, 0, 0) && cleared == Length
	case Lost, Abandoned:
		fits = offers(0, 0, 0) && cleared < Length
	}
	lostEarlier := slices.ContainsFunc(r.Fights[:cleared], func(f Fight) bool { return !f.Won() })
	if !fits || lostEarlier || len(r.Fights) > Length || r.Boss.Rank != BossRank {
		return errors.New("its phase, offers and fights do not fit together")
	}
	return nil
}

// fightGoesOn reports whether the latest fight is the team's own, and has no winner.
func (r *Run) fightGoesOn() bool {
	if r.checkTeam() != nil {
		return false
	}
	fight := r.Fight()
	opening := r.Against(fight.Rival)
	m, err := fight.Record.Replay(nil)
	return err == nil && m.Next().Phase == duel.Ordering && continues(&fight.Record, &opening)
}

func (r *Run) checkTeam() error {
	unstarted := r.Phase == Starting || r.Phase == Abandoned && len(r.Fights) == 0
	if len(r.Team) > duel.TeamSize || len(r.Team) == 0 && !unstarted || len(r.Totems) > min(r.Cleared()+Stages, MaxTotems) {
		return errors.New("its team is garbled")
	}
	var recruits []roster.Recruit
	for _, member := range r.Team {
		unknown := slices.ContainsFunc(member.Upgrades, func(s duel.Stat) bool { return s < duel.Attack || s > duel.Speed })
		if member.Wounds < 0 || member.Wounds >= member.HP || unknown {
			return fmt.Errorf("%.20q has garbled wounds or upgrades", member.Name)
		}
		recruits = append(recruits, member.Recruit)
	}
	return checkRecruits(recruits)
}

func checkRecruits(recruits []roster.Recruit) error {
	for _, r := range recruits {
		if min(r.HP-1, r.Attack, r.Defense, r.Speed) < 0 || max(r.HP, r.Attack, r.Defense, r.Speed) > duel.MaxStat {
			return fmt.Errorf("%.20q has stats out of range", r.Name)
		}
	}
	return roster.CheckNames(recruits)
}

func checkTotem(p duel.Power) error {
	if _, ok := TotemOf(p.Kind); !ok {
		return fmt.Errorf("%v is no totem", p.Kind)
	}
	return p.Validate()
}

func checkCoins(coins int) error {
	if coins < 0 || coins > mostCoins {
		return errors.New("its coins or points are out of range")
	}
	return nil
}

func (r *Run) checkReward(reward Reward) error {
	switch {
	case reward.Kind == RecruitReward && !r.Wears(reward.Recruit.Name):
		return checkRecruits([]roster.Recruit{reward.Recruit})
	case reward.Kind == TotemReward:
		return checkTotem(reward.Totem)
	case reward.Kind == HealingReward && reward.Vigor >= 0 && reward.Vigor <= duel.MaxAmount:
		return nil
	}
	return errors.New("a reward is garbled")
}

func (v Rival) check() error {
	_, isBoss := BossOf(v.Boss)
	ranked := isBoss && v.Rank == BossRank && len(v.Powers) == 1 || v.Boss == "" && (v.Rank == EasyRank || v.Rank == HardRank)
	sized := len(v.Team) >= 1 && len(v.Team) <= duel.TeamSize && len(v.Powers) <= duel.MaxTeamPowers
	if !ranked || !sized || v.Shown < 1 || v.Shown > duel.TeamSize {
		return errors.New("a rival is garbled")
	}
	err := cmp.Or(checkRecruits(v.Team), checkEach(v.Powers, duel.Power.Validate), checkCoins(v.Prize.Coins))
	if err == nil && v.Prize.Totem != (duel.Power{}) {
		return checkTotem(v.Prize.Totem)
	}
	return err
}

func (f Fight) check() error {
	if f.Record.Scenario == nil {
		return errors.New("a fight has no record")
	}
	return cmp.Or(f.Rival.check(), f.Record.Validate(), checkCoins(f.Points), checkCoins(f.Coins))
}
