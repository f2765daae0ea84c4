package gauntlet

import (
	"fmt"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/gauntlet"
	"tournament-duel/internal/modes/puzzle"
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
	// open is the unfinished run that is not a daily one, or nil.
	open *library.SavedRun
}

// ShowCamp shows the start of the Gauntlet.
func ShowCamp(a *app.App) {
	p := progress.Load(a.Store)
	a.Show(&camp{app: a, progress: p, tier: p.OpenTier(), open: library.OpenRun(a.Store, 0)})
}

func (c *camp) Update(float64) {}

func (c *camp) Rhythm() sound.Rhythm { return regionOf(0).Rhythm }

func (c *camp) Layout(f *ui.Frame) {
	const width = 420
	height := ui.Pick(f, 340.0, 340, 290)
	room := shell.Room(f)
	var panel geom.Rect
	if f.Form == ui.Tall {
		panel = room.CutBottom(height, ui.Gap)
	} else {
		panel = room.CutRight(min(width, room.W*0.52), ui.Gap).Limit(width, height)
	}
	paintLand(f, regionOf(0).Land, room)
	c.app.Header(f, shell.Header{Title: "The Gauntlet", Back: c.app.Home})
	c.layoutBosses(f, room)

	panel = f.Panel(panel, f.Theme.Accent)
	buttons := panel.CutBottom(ui.Stacked(2, ui.Pick(f, 56.0, 46, 50), ui.Gap), ui.Gap)
	tiers := panel.CutBottom(ui.Touch, ui.Gap)
	f.Text(panel.CutTop(panel.H*0.45, 0), "One team. Nine fights.\nLose one, and the run is over.", f.Bold(ui.LeadText).Center())
	f.Text(panel, c.tierWords(), f.Muted(ui.BodyText).Center())
	c.layoutTiers(f, tiers)
	f.ButtonRows(buttons, ui.Gap, []ui.Control{
		c.dailyButton(),
		{ID: "collection", Label: "Collection", Press: func() { showCollection(c.app) }},
		{ID: "runs", Label: "Your runs", Press: func() { showRuns(c.app) }},
	}, c.startButtons())
}

// layoutBosses has the bosses loom over the hills, the last stage's highest, and in shadow until they have been met.
func (c *camp) layoutBosses(f *ui.Frame, sky geom.Rect) {
	const perStage, unmet = 2, ui.Color(0x071418E8)
	f.Describe("bosses", sky, "The bosses wait in the mist.")
	size := min(sky.W/3.3, sky.H/3.1)
	sky = sky.Limit(4.4*size, 3.4*size)
	drawHopefuls(f, geom.At(sky.At(0.5, 0.97), size/190))
	sky = sky.Inset(size/2, size/2)
	for i, boss := range gauntlet.Bosses() {
		side := float64(2*(i%perStage) - 1)
		depth := float64(boss.Stage) / (gauntlet.Stages - 1)
		box := geom.Around(sky.At(0.5+side*geom.Lerp(0.5, 0.21, depth*depth), 1-depth), size, size)
		wash := unmet
		if c.progress.MetBoss(boss) {
			wash = paint.Clear
		}
		color, _ := stage.Idol(boss.Key).Colors()
		f.Glow(box.Inset(-size/3, -size/3), color.Fade(0.45))
		stage.Idol(boss.Key).Draw(f.Canvas, box.Inset(size/16, size/16), wash)
	}
}

// drawHopefuls paints two small fighters back to back, on the origin of a space.
func drawHopefuls(f *ui.Frame, ground geom.Transform) {
	const apart = 44
	for i, figure := range []stage.Figure{
		duelview.Model(gauntlet.PlayerSide, "Boar", 200, 28, 6, 2),
		duelview.Model(gauntlet.PlayerSide, "Hare", 100, 18, 3, 4),
	} {
		clock := f.Ambient() + float64(i)
		figure.Draw(f.Canvas, ground.Scale(float64(2*i-1), 1).Move(geom.Pt(apart, 0)), stage.Idling(clock), clock)
	}
}

func (c *camp) tierWords() string {
	words := fmt.Sprintf("Tier %d: %s", c.tier, c.tier.Hardship())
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
			Label: number, Name: "Tier " + number, Hint: "Each tier keeps the hardships of those before it.",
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

// dailyButton takes up today's run, or begins it.
func (c *camp) dailyButton() ui.Control {
	today := puzzle.DateOf(c.app.Now())
	button := ui.Control{ID: "daily", Label: "Daily run", Hint: "Today's run is the same for everyone.", Press: func() {
		if save := library.OpenRun(c.app.Store, today); save != nil {
			resume(c.app, save)
		} else {
			begin(c.app, gauntlet.Daily(today), 0)
		}
	}}
	if best, ok := c.progress.DailyRun(today); ok {
		button.Label += fmt.Sprintf("\nBest %d", best.Score)
	}
	return button
}

func (c *camp) startButtons() []ui.Control {
	if c.open == nil {
		return []ui.Control{{ID: "begin", Look: ui.Primary, Label: "Start a run", Default: true, Press: func() { beginAt(c.app, c.tier) }}}
	}
	return []ui.Control{
		{ID: "begin", Label: "New run", Press: func() {
			detail := "The one under way, with " + fightsWords(c.open.Value.Run.Cleared()) + ", ends with the score that it has."
			c.app.Confirm("Start a new run?", detail, "Start", c.startOver)
		}},
		{ID: "continue", Look: ui.Primary, Label: "Continue", Default: true, Press: func() { resume(c.app, c.open) }},
	}
}

// startOver abandons the open run with no ending, and begins another.
func (c *camp) startOver() {
	old := newJourney(c.app, c.open)
	abandoned := old.decide(func() error {
		old.save.Value.Closed = true
		return old.abandon()
	})
	if abandoned {
		beginAt(c.app, c.tier)
	}
}
