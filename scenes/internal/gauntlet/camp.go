package gauntlet

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A camp is where a run is begun or taken up again.
type camp struct {
	app      *app.App
	progress *progress.Progress
	tier     gauntlet.Tier
	// open and daily are the last played of the unfinished runs of each kind, or nil.
	open, daily *library.SavedRun
}

// ShowCamp shows the start of the Gauntlet.
func ShowCamp(a *app.App) {
	p := progress.Load(a.Store)
	a.Show(&camp{
		app: a, progress: p, tier: p.OpenTier(),
		open:  library.OpenRun(a.Store, func(terms gauntlet.Terms) bool { return terms.Day == 0 }),
		daily: library.OpenRun(a.Store, func(terms gauntlet.Terms) bool { return terms.Day != 0 }),
	})
}

func (c *camp) Update(float64) {}

func (c *camp) Rhythm() sound.Rhythm { return regionOf(0).Rhythm }

func (c *camp) Layout(f *ui.Frame) {
	panel := fitting(panelRoom(f), func(d detail) ui.Block {
		return f.PanelBlock(f.Theme.Accent, ui.Stack(ui.Gap,
			onlyIf(d == full, f.TextBlock("One team. Nine fights.\nLose one, and the run is over.", f.Bold(ui.LeadText).Center())),
			ui.Fixed(ui.Touch, func(row geom.Rect) { c.layoutTiers(f, row) }),
			f.TextBlock(c.tierWords(), f.Regular(ui.CaptionText).Center()),
			onlyIf(d > bare, goalBlock(f, c.progress.Unlocks(), nextGoalWords)),
			f.ButtonRow(c.otherButtons()...),
			f.ButtonRow(c.startButtons()...),
		))
	})
	sky, box := splitForPanel(f, panel)
	paintLand(f, regionOf(0).Land, sky)
	c.app.Header(f, shell.Header{Title: "The Gauntlet", Back: c.app.Home})
	c.layoutBosses(f, sky)
	panel.Center(box)
}

// layoutBosses has the bosses loom over the hills, the last stage's highest, and in shadow until they have been met.
func (c *camp) layoutBosses(f *ui.Frame, sky geom.Rect) {
	const perStage, unmet = 3, ui.Color(0x071418E8)
	f.Describe("bosses", sky, "The bosses wait in the mist.")
	size := min(sky.W/3.6, sky.H/4)
	sky = sky.Limit(4.6*size, 4.2*size)
	drawTwoFighters(f, geom.At(sky.At(0.5, 0.98), size/125))
	sky.CutBottom(size, 0)
	for i, boss := range gauntlet.Bosses() {
		row := sky.Row(gauntlet.Stages-1-boss.Stage, gauntlet.Stages, 0).Inset(0.25*size*float64(boss.Stage), 0)
		box := row.Column(i%perStage, perStage, 0).Limit(size, size)
		wash := unmet
		if c.progress.MetBoss(boss) {
			wash = paint.Clear
		}
		color, _ := stage.Idol(boss.Key).Colors()
		f.Glow(box.Inset(-size/3, -size/3), color.Fade(0.45))
		stage.Idol(boss.Key).Draw(f.Canvas, box.Inset(size/16, size/16), wash)
	}
}

// drawTwoFighters paints two small fighters back to back, on the origin of a space.
func drawTwoFighters(f *ui.Frame, ground geom.Transform) {
	const apart = 44
	for i, figure := range []stage.Figure{
		duelview.Model(gauntlet.PlayerSide, "Boar", 200, 28, 6, 2),
		duelview.Model(gauntlet.PlayerSide, "Hare", 100, 18, 3, 4),
	} {
		clock := f.Ambient() + float64(i)
		figure.Stand(f.Canvas, ground.Scale(float64(2*i-1), 1).Move(geom.Pt(apart, 0)), stage.OnGuard, clock)
	}
}

// tierRules says all that a tier adds.
func tierRules(tier gauntlet.Tier) string {
	if tier.ExtraHP() == 0 {
		return tier.Rule()
	}
	return fmt.Sprintf("%s Later rivals have %d%% more HP.", tier.Rule(), tier.ExtraHP())
}

func (c *camp) tierWords() string {
	words := fmt.Sprintf("Tier %d: %s", c.tier, tierRules(c.tier))
	if best, ok := c.progress.BestRun(c.tier); ok {
		words += fmt.Sprintf(" Your best is %d.", best.Score)
	}
	return words
}

func (c *camp) layoutTiers(f *ui.Frame, row geom.Rect) {
	for tier := gauntlet.FirstTier; tier <= gauntlet.LastTier; tier++ {
		number := strconv.Itoa(int(tier))
		button := ui.Control{
			ID: "tier-" + number, Role: ui.RoleToggle, Box: row.Column(int(tier-gauntlet.FirstTier), int(gauntlet.LastTier), ui.TightGap),
			Label: number, Name: "Tier " + number, Hint: "Each tier keeps the rules of those before it.",
			Selected: tier == c.tier, Press: func() { c.tier = tier },
		}
		switch {
		case tier > c.progress.OpenTier():
			button.Disabled = true
			button.Label = paint.Inline("lock") + number
			button.Hint = "Win a run at the tier before it."
		case c.progress.TierWon(tier):
			button.Label = paint.Inline("star") + number
			button.Name += ", won"
		}
		f.Add(button)
	}
}

func (c *camp) otherButtons() []ui.Control {
	buttons := []ui.Control{
		{ID: "collection", Label: "Collection", Press: func() { showCollection(c.app) }},
		{ID: "runs", Label: "Your runs", Press: func() { showRuns(c.app) }},
	}
	if c.daily != nil {
		run := &c.daily.Value.Run
		buttons = append(buttons, ui.Control{
			ID: "open-daily", Label: fmt.Sprintf("Daily run\nFight %d", min(run.Cleared()+1, gauntlet.Length)), Hint: resultWords(run),
			Press: func() { resume(c.app, c.daily) },
		})
	}
	return buttons
}

func (c *camp) startButtons() []ui.Control {
	if c.open == nil {
		return []ui.Control{{ID: "begin", Look: ui.Primary, Label: "Start a run", Default: true, Press: func() { beginAt(c.app, c.tier) }}}
	}
	onward := ui.Control{ID: "continue", Look: ui.Primary, Label: "Continue", Default: true, Press: func() { resume(c.app, c.open) }}
	if c.open.Value.Run.Over() || c.open.Value.ResumePoint.Status == play.EndingDue {
		return []ui.Control{onward} // it has an outcome to show first
	}
	return []ui.Control{{ID: "begin", Label: "New run", Press: func() {
		c.app.Confirm("Start a new run?", "The one under way ends here. "+resultWords(&c.open.Value.Run), "Start", c.startOver)
	}}, onward}
}

// startOver abandons the open run and begins another, unless the old one has something to unlock first.
func (c *camp) startOver() {
	old := newJourney(c.app, c.open)
	switch {
	case !old.abandon():
	case c.open.Value.News.Unlocked != 0:
		old.proceed()
	default:
		c.open.Value.Closed = true
		c.open.Write()
		beginAt(c.app, c.tier)
	}
}

// paintLand paints a land over the whole screen, with its mountains in a box.
func paintLand(f *ui.Frame, land stage.Land, sky geom.Rect) {
	scenery := stage.Scenery{View: stage.Beyond(f.Bounds, sky), Land: land, Night: 0.15, Clock: f.Ambient()}
	scenery.Wilds(f.Canvas)
}
