package progress

import "tournament-duel/internal/modes/gauntlet"

// A Baseline is how the player stood as a run of the Gauntlet began, so that its end can tell what is new.
type Baseline struct {
	Unlocks  gauntlet.Unlocks `json:"unlocks"`
	OpenTier gauntlet.Tier    `json:"openTier"`
	// Best is the score to beat at the run's tier, or zero.
	Best int `json:"best"`
}

// Baseline returns how the player stands now, for a run at a tier.
func (p *Progress) Baseline(tier gauntlet.Tier) Baseline {
	best, _ := p.BestRun(tier)
	return Baseline{Unlocks: p.Unlocks(), OpenTier: p.OpenTier(), Best: best.Score}
}

// News is what a run has earned that the player did not have before it.
type News struct {
	// Unlocked has all that its steps add, and no deed.
	Unlocked gauntlet.Unlock
	// Opened is the tier that it has opened, or zero.
	Opened gauntlet.Tier
	// Best is set if it has beaten an earlier score.
	Best bool
}

// News returns what a run has added to the baseline.
func (b Baseline) News(run *gauntlet.Run) News {
	news := News{Best: b.Best > 0 && run.Score() > b.Best}
	for step := max(b.Unlocks, 0) + 1; step <= unlocksFor(run.Cleared()); step++ {
		added := step.Latest()
		news.Unlocked.Starters = append(news.Unlocked.Starters, added.Starters...)
		news.Unlocked.Totems = append(news.Unlocked.Totems, added.Totems...)
	}
	if run.Phase == gauntlet.Won && run.Tier >= b.OpenTier && run.Tier < gauntlet.LastTier {
		news.Opened = run.Tier + 1
	}
	return news
}

func unlocksFor(cleared int) gauntlet.Unlocks {
	return min(gauntlet.Unlocks(cleared/gauntlet.StageLength), gauntlet.AllUnlocks)
}
