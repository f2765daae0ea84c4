package gauntlet

import (
	"tournament-duel/duel"
	"tournament-duel/internal/modes/gauntlet"
)

// An option is one answer to a run between fights.
type option struct {
	// index is that of the starter to leave behind, of the rival or of the reward.
	index int
	// slot is the member to upgrade or to replace.
	slot int
	// stat is set only for an upgrade.
	stat duel.Stat
}

// options returns the answers to a run. Every player spends its coins as soon as it can.
func options(run *gauntlet.Run) []option {
	var all []option
	if run.CanBuy() {
		for slot, member := range run.Team {
			for stat := duel.Attack; stat <= duel.Speed && member.Price() <= run.Coins; stat++ {
				all = append(all, option{slot: slot, stat: stat})
			}
		}
		return all
	}
	for index := range len(run.Starters) + len(run.Rivals) + len(run.Rewards) { // only one has any
		all = append(all, option{index: index})
		for slot := 1; slot < duel.TeamSize && swaps(run, index); slot++ {
			all = append(all, option{index: index, slot: slot})
		}
	}
	return all
}

// swaps reports whether the option with an index is a recruit who must replace a member.
func swaps(run *gauntlet.Run, index int) bool {
	return run.Phase == gauntlet.Rewarding && run.Full() && run.Rewards[index].Kind == gauntlet.RecruitReward
}

func (o option) apply(run *gauntlet.Run) error {
	switch {
	case run.Phase == gauntlet.Starting:
		return run.Start((o.index+1)%len(run.Starters), (o.index+2)%len(run.Starters))
	case run.Phase == gauntlet.Rewarding:
		return run.Take(o.index, o.slot)
	case o.stat != 0:
		return run.Buy(o.slot, o.stat)
	}
	return run.Challenge(o.index)
}

// tried returns the run as one of its options would leave it.
func (o option) tried(run *gauntlet.Run) *gauntlet.Run {
	after := run.Clone()
	_ = o.apply(after) // it is legal
	return after
}
