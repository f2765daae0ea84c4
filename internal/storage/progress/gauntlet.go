package progress

import (
	"strconv"

	"tournament-duel/internal/match/roster"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
)

// A Result is how far a run of the Gauntlet got.
type Result struct {
	Score int
	// Cleared counts the fights won.
	Cleared int
}

// ranksPerPoint turns a result into one number, so that merging never pairs one run's score with another's fights.
const ranksPerPoint = 100

func (r Result) rank() int { return r.Score*ranksPerPoint + r.Cleared }

func (p *Progress) result(name string) (Result, bool) {
	rank, ok := p.scores[name]
	return Result{Score: rank / ranksPerPoint, Cleared: min(rank%ranksPerPoint, gauntlet.Length)}, ok
}

const unlocksName = "gauntlet.unlocks"

func tierName(tier gauntlet.Tier) string       { return "gauntlet.tier." + strconv.Itoa(int(tier)) }
func tierWonName(tier gauntlet.Tier) string    { return tierName(tier) + ".won" }
func dailyName(day puzzle.Date) string         { return "gauntlet.day." + day.String() }
func maskName(name roster.Name) string         { return "gauntlet.mask." + name.Key() }
func totemName(totem gauntlet.Totem) string    { return "gauntlet.totem." + totem.Key() }
func bossName(boss gauntlet.Boss) string       { return "gauntlet.boss." + boss.Key }
func bossBeatenName(boss gauntlet.Boss) string { return bossName(boss) + ".beaten" }

// NoteRun keeps what a run has met and earned so far, given its news if it has ended. A second call changes nothing.
func (p *Progress) NoteRun(run *gauntlet.Run, news News) {
	scores := meetings(run)
	if news.Unlocked != 0 {
		scores[unlocksName] = int(news.Unlocked)
	}
	if news.Won != 0 {
		scores[tierWonName(news.Won)] = 1
	}
	if run.Over() {
		rank := Result{Score: run.Score(), Cleared: run.Cleared()}.rank()
		scores[tierName(run.Tier)] = rank
		if run.Day != 0 {
			scores[dailyName(run.Day)] = rank
		}
	}
	p.achieve(scores)
}

func meetings(run *gauntlet.Run) Bests {
	scores := Bests{}
	met := run.Met()
	for _, name := range met.Masks {
		scores[maskName(name)] = 1
	}
	for _, totem := range met.Totems {
		scores[totemName(totem)] = 1
	}
	for _, boss := range met.Bosses {
		scores[bossName(boss)] = 1
		if run.Cleared()/gauntlet.StageLength > boss.Stage {
			scores[bossBeatenName(boss)] = 1
		}
	}
	return scores
}

// Unlocks returns how many goals the player has met.
func (p *Progress) Unlocks() gauntlet.Unlocks {
	return min(gauntlet.Unlocks(p.scores[unlocksName]), gauntlet.AllUnlocks)
}

// MigrateUnlocks carries over those of release 24388d1, which gave one for each stage of the furthest run.
func (p *Progress) MigrateUnlocks() {
	stages := gauntlet.Unlocks(p.scores["gauntlet.furthest"] / gauntlet.StageLength)
	if unlocks := stages.FromVersion1(); unlocks > p.Unlocks() {
		p.achieve(Bests{unlocksName: int(unlocks)})
	}
}

// TierWon reports whether a run has been won at a tier.
func (p *Progress) TierWon(tier gauntlet.Tier) bool { return p.has(tierWonName(tier)) }

// OpenTier returns the hardest tier that a new run can have: the one after the hardest won.
func (p *Progress) OpenTier() gauntlet.Tier {
	open := gauntlet.LastTier
	for open > gauntlet.FirstTier && !p.TierWon(open) && !p.TierWon(open-1) {
		open--
	}
	return open
}

// BestRun returns the result with the best score at a tier, if a run there has ended.
func (p *Progress) BestRun(tier gauntlet.Tier) (Result, bool) { return p.result(tierName(tier)) }

// DailyRun returns the best result of a day's run, if one has ended.
func (p *Progress) DailyRun(day puzzle.Date) (Result, bool) { return p.result(dailyName(day)) }

// MetMask reports whether any run has shown the mask.
func (p *Progress) MetMask(name roster.Name) bool { return p.has(maskName(name)) }

// MetTotem reports whether any run has shown the totem.
func (p *Progress) MetTotem(totem gauntlet.Totem) bool { return p.has(totemName(totem)) }

// MetBoss reports whether any run has fought the boss.
func (p *Progress) MetBoss(boss gauntlet.Boss) bool { return p.has(bossName(boss)) }

// BeatBoss reports whether any run has beaten the boss.
func (p *Progress) BeatBoss(boss gauntlet.Boss) bool { return p.has(bossBeatenName(boss)) }
