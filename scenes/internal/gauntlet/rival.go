package gauntlet

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// rivalsBlock returns the rivals to choose from, and the boss who waits behind them.
func (j *journey) rivalsBlock(f *ui.Frame, d detail) ui.Block {
	var cards []ui.Block
	for i := range j.run.Rivals {
		cards = append(cards, j.rivalCard(f, i, d))
	}
	rivals := ui.Columns(ui.Gap, cards...)
	if j.run.Rivals[0].Boss != "" {
		return rivals
	}
	boss := j.run.Boss
	rule := fmt.Sprintf("%s's rule, in fight %d: %s", bossName(boss), (j.run.Stage()+1)*gauntlet.StageLength, boss.Team[0].Power.Text())
	e := entry{picture: bossPicture(boss.Boss, paint.Clear), text: rule}
	control := ui.Control{ID: "boss", Name: "The stage's boss: " + e.text, Press: func() { j.openRival(boss) }}
	if d == full {
		return ui.Stack(ui.TightGap, card(f, control, e.row(f)), rivals)
	}
	control.Hint = e.text
	return ui.Trailing(ui.Touch+ui.Gap, card(f, control, ui.Filler(0, e.picture.in(f))).Layout, rivals)
}

// ideaOf returns how a rival fights, and what to do about that.
func ideaOf(rival gauntlet.Rival) (idea, advice string) {
	if boss, ok := gauntlet.BossOf(rival.Boss); ok && rival.Team[0].Name.IsGiant() {
		return duelview.PowerWords(rival.Team[0].Power), boss.Advice
	}
	band, _ := gauntlet.BandOf(rival.Band)
	return band.Idea, band.Advice
}

func (j *journey) rivalCard(f *ui.Frame, index int, d detail) ui.Block {
	rival := j.run.Rivals[index]
	idea, _ := ideaOf(rival)
	name := duelview.InColorOf(gauntlet.RivalSide, rival.Name())
	if len(rival.Totems) > 0 && d > bare {
		name = duelview.PowerIcon(rival.Totems[0].Kind) + "\u00a0" + name
	}
	action := "Easier fight"
	press := func() { j.openRival(rival, j.fightButton(index)) }
	switch {
	case rival.Boss != "":
		action, name = "Face the boss", bossName(rival)
		press = func() { j.showBoss(rival, false) }
	case rival.Harder:
		action = "Harder fight"
	}
	control := ui.Control{
		ID: numbered("rival", index), Disabled: !j.run.Allows(gauntlet.Challenge(index)), Press: press,
		Name: fmt.Sprintf("%s: %s, for %s. %s They are %s.", action, name, coinWords(rival.Prize), idea, teamWords(rival.Team)),
	}
	if j.run.Cleared() < gauntlet.Length-1 && d > bare { // the last fight's coins buy nothing
		name += "  +" + coinWords(rival.Prize)
	}
	return card(f, control, ui.Stack(ui.TightGap,
		ui.Filler(ui.Pick(f, 56.0, 24, 36), troopPicture(j.run, rival.Team, gauntlet.RivalSide).in(f)),
		f.LabelBlock(name, f.Bold(ui.ItemText).Center()),
		onlyIf(d == full || d == plain && rival.Boss != "", f.LabelBlock(idea, f.Regular(ui.CaptionText).Center())),
		actionStrip(f, action, !control.Disabled),
	))
}

// actionStrip returns the foot of a card that says what a press does. A lit one looks like a primary button.
func actionStrip(f *ui.Frame, words string, lit bool) ui.Block {
	face, ink := f.Theme.Accent, f.Theme.Shadow
	if !lit {
		face, ink = f.Theme.Raised, f.Theme.Muted
	}
	return ui.Framed(2, func(box geom.Rect) { f.Slab(box, face) }, f.LabelBlock(words, f.Bold(ui.ItemText).Center().In(ink)))
}

func (j *journey) fightButton(index int) ui.Control {
	return ui.Control{ID: "challenge", Look: ui.Primary, Label: "Fight", Icon: "attack", Default: true, Deliberate: true, Press: func() {
		if j.play(gauntlet.Challenge(index)) {
			j.app.Sound.Play(sound.Gong, 1)
			j.proceed()
		}
	}}
}

// openRival shows a rival in full, over any buttons.
func (j *journey) openRival(rival gauntlet.Rival, buttons ...ui.Control) {
	idea, advice := ideaOf(rival)
	if rival.Boss == "" { // a giant's own line has its rule
		advice = idea + " " + advice
	}
	points := fmt.Sprintf("A win earns %d points, and more for the HP that you keep.", j.run.Tier.Scale(rival.Points()))
	j.app.Open(ui.Still(func(f *ui.Frame) {
		room := f.Bounds.Inset(f.PanelMargin().X, f.PanelMargin().Y+ui.Touch/2).Limit(shell.WideSheet, f.Bounds.H)
		j.app.SheetOf(f, rival.Name(), shell.WideSheet, fitting(room, func(d detail) ui.Block {
			var rows []ui.Block
			for i, member := range rival.Team {
				e := memberEntry(j.run, member, stage.TribeOf(gauntlet.RivalSide))
				if d == bare && !member.Name.IsGiant() {
					e.text = ""
				}
				rows = append(rows, e.shown(f, numbered("foe", i)))
			}
			for i, totem := range rival.Totems {
				e := powerEntry(totem)
				e.title, e.text = "", "Their "+e.title+": "+e.text
				rows = append(rows, e.shown(f, numbered("their-totem", i)))
			}
			gap := [...]float64{bare: ui.TightGap, plain: ui.TightGap, full: ui.WideGap}[d]
			return ui.Stack(gap,
				onlyIf(d > bare, f.TextBlock(advice, f.Bold(ui.BodyText))),
				ui.Grid(ui.Pick(f, 2, 2, 1), gap, rows...),
				onlyIf(d == full, f.TextBlock(points, f.Muted(ui.CaptionText))),
				f.ButtonRow(buttons...),
			)
		}))
	}))
}
