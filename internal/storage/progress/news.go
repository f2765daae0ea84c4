package progress

import (
	"errors"

	"tournament-duel/internal/modes/gauntlet"
)

// News is what a run of the Gauntlet earned that the player did not have when it ended.
type News struct {
	// Unlocked is the count of unlocks that it reached by meeting a goal, or zero.
	Unlocked gauntlet.Unlocks `json:"unlocked,omitzero"`
	// Won is the tier that it was the first to win, or zero. A win above the open tier, by a friend's link, counts for the open one.
	Won gauntlet.Tier `json:"won,omitzero"`
	// Best is set if it beat an earlier score at its tier.
	Best bool `json:"best,omitzero"`
}

// Validate returns an error if no run can have earned the news.
func (n News) Validate() error {
	if n.Unlocked < 0 || n.Unlocked > gauntlet.AllUnlocks || n.Won < 0 || n.Won > gauntlet.LastTier {
		return errors.New("what it has earned is garbled")
	}
	return nil
}

// Opened returns the tier that the run opened, or zero.
func (n News) Opened() gauntlet.Tier {
	if n.Won == 0 || n.Won == gauntlet.LastTier {
		return 0
	}
	return n.Won + 1
}

// NewsOf returns what a run that has just ended adds. Call it once, before [Progress.NoteRun].
func (p *Progress) NewsOf(run *gauntlet.Run) News {
	best, _ := p.BestRun(run.Tier)
	news := News{Best: best.Score > 0 && run.Score() > best.Score}
	if goal, ok := p.Unlocks().Next(); ok && goal.MetBy(run) {
		news.Unlocked = p.Unlocks() + 1
	}
	if tier := min(run.Tier, p.OpenTier()); run.Phase == gauntlet.Won && !p.TierWon(tier) {
		news.Won = tier
	}
	return news
}
