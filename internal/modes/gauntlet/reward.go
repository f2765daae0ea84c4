package gauntlet

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/roster"
)

const (
	rewardCount = 3
	// MaxTotems is the most that a run can gather: a prize in each stage, and every reward but the first.
	MaxTotems = Stages + Length - 2
)

// A RewardKind says which part of a [Reward] is set.
type RewardKind string

// The kinds of reward.
const (
	RecruitReward RewardKind = "recruit"
	TotemReward   RewardKind = "totem"
	// HealingReward mends every wound, and adds Vigor.
	HealingReward RewardKind = "healing"
)

// A Reward is one of the three on offer after a fight.
type Reward struct {
	Kind    RewardKind     `json:"kind"`
	Recruit roster.Recruit `json:"recruit,omitzero"`
	Totem   duel.Power     `json:"totem,omitzero"`
	// Vigor is HP for good, for each member.
	Vigor int `json:"vigor,omitzero"`
}

// Take takes a reward, by its index. A recruit to a [Run.Full] team replaces
// the member in a slot, and keeps its upgrades. Otherwise the slot is ignored.
func (r *Run) Take(index, slot int) error {
	if r.Phase != Rewarding || !has(r.Rewards, index) {
		return fmt.Errorf("%w: that reward is not on offer", ErrMove)
	}
	reward := r.Rewards[index]
	if reward.Kind != RecruitReward || !r.Full() {
		slot = 0
	}
	if !has(r.Team, slot) {
		return fmt.Errorf("%w: the recruit must take a member's place", ErrMove)
	}
	r.note(move{takeMove, index, slot})
	switch reward.Kind {
	case RecruitReward:
		r.enlist(reward.Recruit, slot)
	case TotemReward:
		r.Totems = append(r.Totems, reward.Totem)
	case HealingReward:
		for i := range r.Team {
			r.Team[i].Wounds = 0
			r.Team[i].HP += reward.Vigor
		}
	}
	r.Rewards = nil
	r.scout()
	return nil
}

// offerRewards offers recruits alone where the rivals are about to outnumber
// the team, since nothing else would be worth taking.
func (r *Run) offerRewards() {
	recruits, totems := 1, 1
	switch {
	case len(r.Team) < strengthAt(r.Cleared()).fighters:
		recruits, totems = rewardCount, 0
	case r.Cleared()%StageLength == 0: // there are no wounds to heal
		totems = 2
	}
	d := r.dice(forRewards)
	r.Phase = Rewarding
	for _, name := range r.strangers(d)[:recruits] {
		r.Rewards = append(r.Rewards, Reward{Kind: RecruitReward, Recruit: r.recruit(name)})
	}
	for _, totem := range r.drawTotems(d, totems) {
		r.Rewards = append(r.Rewards, Reward{Kind: TotemReward, Totem: Usual(totem.Kind)})
	}
	if len(r.Rewards) < rewardCount {
		r.Rewards = append(r.Rewards, Reward{Kind: HealingReward, Vigor: vigor})
	}
}

// drawTotems returns different ones that the team lacks.
func (r *Run) drawTotems(d dice, count int) []Totem {
	var bag []Totem
	for _, totem := range Totems() {
		if totem.Needs <= r.Unlocks && !r.Holds(totem.Kind) {
			bag = append(bag, slices.Repeat([]Totem{totem}, r.odds(totem))...)
		}
	}
	var drawn []Totem
	for range count {
		totem := pick(d, bag)
		drawn = append(drawn, totem)
		bag = slices.DeleteFunc(bag, func(t Totem) bool { return t.Kind == totem.Kind })
	}
	return drawn
}

// odds favors the totems that suit the team, and leaves a chance of one to build towards.
func (r *Run) odds(totem Totem) int {
	switch {
	case len(totem.Suits) == 0:
		return 3
	case slices.ContainsFunc(totem.Suits, r.Wears):
		return 6
	}
	return 1
}
