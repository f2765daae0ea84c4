package gauntlet

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// layoutMarket lays out the one screen between fights: the winnings, the offers, the team and the next rivals.
func (j *journey) layoutMarket(f *ui.Frame) {
	const mostWidth, mostHeight = 1240, 900
	paintLand(f, j.region().Land, f.Bounds.Row(0, 2, 0))
	place := j.region().name
	if j.run.Day != 0 {
		place = "Daily run"
	}
	title := fmt.Sprintf(ui.Pick(f, "%s: fight %d of %d", "%s: fight %d of %d", "%s\nFight %d of %d"), place, j.run.Cleared()+1, gauntlet.Length)
	room := j.app.Header(f, shell.Header{Title: title, Menu: []ui.Control{j.abandonButton()}}).Limit(mostWidth, mostHeight)
	fitting(room, func(d detail) ui.Block { return j.marketBlock(f, d) }).Layout(room)
}

func (j *journey) marketBlock(f *ui.Frame, d detail) ui.Block {
	gap := ui.Pick[float64](f, ui.WideGap, ui.TightGap, ui.Gap)
	if d == full {
		gap = ui.WideGap
	}
	shop, team, rivals := j.shopBlock(f, d), onlyIf(!j.run.Hiring(), j.teamBlock(f, d)), j.rivalsBlock(f, d)
	notes := onlyIf(d == full, goalBlock(f, j.unlocks, j.goalWords))
	switch {
	case f.Form == ui.Tall: // the fights come last, under the thumb and clear of the screen's edge
		margin := onlyIf(d == full, ui.Fixed(ui.Gap, func(geom.Rect) {}))
		return ui.Stack(gap, shop, ui.Stack(ui.TightGap, team, well(f, notes)), rivals, margin)
	case j.run.Hiring():
		return ui.Stack(gap, shop, rivals, notes)
	}
	return ui.Stack(gap, shop, ui.Columns(gap, team, rivals), notes)
}

// shopBlock returns the offers, under the purse or, at the first market, under what to do.
func (j *journey) shopBlock(f *ui.Frame, d detail) ui.Block {
	if j.run.Hiring() {
		return ui.Stack(ui.Gap, well(f, f.TextBlock(j.hiringWords(), f.Bold(ui.LeadText).Center())), j.offersBlock(f, d))
	}
	return ui.Stack(ui.Gap, j.purseBlock(f, d), j.offersBlock(f, d))
}

func (j *journey) hiringWords() string {
	if len(j.run.Team) < gauntlet.StartingTeam {
		return "Choose three fighters to set out with."
	}
	return "Now choose a band to fight."
}

// purseBlock returns the coins, where the last of them came from, and the button to reroll.
func (j *journey) purseBlock(f *ui.Frame, d detail) ui.Block {
	purseStyle := f.Bold(ui.StarText).Center()
	purse := func(box geom.Rect) { f.Text(box, coinWords(j.run.Coins), purseStyle) }
	reroll := gauntlet.Reroll()
	button := func(box geom.Rect) {
		f.Add(ui.Control{
			// The price is part of the ID, so that a double tap rerolls once.
			ID: numbered("reroll", j.run.Rerolls), Box: box, Label: "Reroll " + coinWords(j.run.Cost(reroll)), Hint: "Replace all five offers.",
			Disabled: !j.run.Allows(reroll), Shortcut: "r", Press: func() { j.trade(reroll, sound.Swing) },
		})
	}
	const purseInLetters, buttonInLetters = 2.6, 6.2
	size := geom.Pt(purseInLetters*purseStyle.Size, ui.Touch-2*ui.Gap)
	return ui.Trailing(buttonInLetters*f.Size(ui.ItemText), button, well(f, ui.Beside(size, purse, f.TextBlock(j.winningsWords(f, d), f.Regular(ui.BodyText)))))
}

// winningsWords says what the last fight paid.
func (j *journey) winningsWords(f *ui.Frame, d detail) string {
	fight := j.run.LastFight()
	won := paint.Tint(f.Theme.Good, "You won!")
	switch {
	case fight.Rival.Prize == 0:
		return "Your run goes on under new rules."
	case f.Form == ui.Wide:
		return fmt.Sprintf("%s It paid %s, and %s for your fighters left standing. Its %d points bring you to %d.",
			won, coinWords(fight.Rival.Prize), coinWords(fight.Standing), fight.Points, j.run.Score())
	case d == bare:
		return fmt.Sprintf("%s It paid %s.", won, coinWords(fight.Coins()))
	}
	return fmt.Sprintf("%s It paid %s, and %s more: one per survivor.", won, coinWords(fight.Rival.Prize), coinWords(fight.Standing))
}

// goalBlock returns what the player must do for the next unlock, if one is left.
func goalBlock(f *ui.Frame, unlocks gauntlet.Unlocks, words func(deed string) string) ui.Block {
	goal, ok := unlocks.Next()
	return onlyIf(ok, f.TextBlock(words(goal.Deed), f.Muted(ui.CaptionText).Center()))
}

func (j *journey) goalWords(deed string) string {
	if j.goalMet {
		return paint.Inline("check") + " Goal met! New totems unlock when this run ends."
	}
	return paint.Inline("lock") + " Goal: " + deed
}

func nextGoalWords(deed string) string {
	return paint.Inline("lock") + " To unlock more in your next run: " + deed
}

// trade makes a move in the market.
func (j *journey) trade(move gauntlet.Move, effect sound.Effect) {
	if j.play(move) {
		j.app.Sound.Play(effect, 1)
		j.app.Announce(fmt.Sprintf("Coins: %d. Team: %s.", j.run.Coins, teamWords(j.run.Team)))
	}
}
