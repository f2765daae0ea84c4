package campaign

import (
	"fmt"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/modes/campaign"
	"tournament-duel/internal/storage/library"
	"tournament-duel/internal/storage/progress"
	"tournament-duel/internal/storage/store"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// A roadScreen is the campaign's trail, and how far along it the player has come.
type roadScreen struct {
	app      *app.App
	rivals   []campaign.Rival
	progress *progress.Progress
	reached  int
	// tally is the stars so far, in words.
	tally string
}

// ShowRoad shows the nine rivals, and how far the player has come.
func ShowRoad(a *app.App) {
	p := progress.Load(a.Store)
	earned, all := p.StarCount()
	r := &roadScreen{app: a, rivals: campaign.Rivals(), progress: p, reached: p.Reached(), tally: fmt.Sprintf("%d of %d", earned, all)}
	a.Show(ui.Still(r.layout))
	if r.reached > 0 { // a newcomer from the lesson has no stars to lose yet
		a.ProtectSaves()
	}
}

func goalsBlock(f *ui.Frame, rival campaign.Rival, stars campaign.Stars, style ui.Style) ui.Block {
	var lines []ui.Block
	for i, goal := range rival.Goals {
		lines = append(lines, f.TextBlock(duelview.StarIcons(f, stars[i])+" "+goal.String(), style))
	}
	return ui.Stack(ui.Gap, lines...)
}

func rivalFigure(rival campaign.Rival) stage.Figure {
	tribe := stage.Unsworn(rival.Look.Mask)
	tribe.Palette.Main, tribe.Palette.Trim = ui.Color(rival.Look.Main), ui.Color(rival.Look.Trim)
	return stage.Figure{Name: rival.Look.Mask, Tribe: tribe, Stats: rival.Look.Figure}
}

// stops returns where each rival's medallion goes: a zigzag from a lower corner to the top.
func (r *roadScreen) stops(f *ui.Frame, room geom.Rect) []geom.Point {
	const swing = 0.22 // to each side of the diagonal
	stops := make([]geom.Point, len(r.rivals))
	for i := range stops {
		along := float64(i) / float64(len(stops)-1)
		if f.Form == ui.Tall {
			stops[i] = room.At([...]float64{0.5, 0, 0.5, 1}[i%4], 1-along)
		} else {
			stops[i] = room.At(along, geom.Lerp(1-swing, swing, along)+[...]float64{-swing, swing}[i%2])
		}
	}
	return stops
}

func (r *roadScreen) layout(f *ui.Frame) {
	room := shell.Room(f)
	medallionSize := ui.Pick(f, min(96, room.W/11.5), 56, geom.Clamp(room.H/10.5, 48, 70))
	plateSize := ui.Pick(f, geom.Pt(132, 42), geom.Pt(56, 20), geom.Pt(108, 36))
	room.CutBottom(plateSize.Y, 0)
	stops := r.stops(f, room.Inset(plateSize.X/2+4, medallionSize/2+4))
	stage.Trail(f.Canvas, f.Bounds, stops, medallionSize, r.reached, f.Ambient())

	title := duelview.StarIcons(f, true) + " " + r.tally
	if f.Form != ui.Tall {
		title = "Road to Chief   " + title
	}
	r.app.Header(f, shell.Header{Title: title, Back: r.app.Home})
	for place, stop := range stops {
		r.layoutStop(f, place, geom.Around(stop, medallionSize, medallionSize), plateSize)
	}
}

func (r *roadScreen) layoutStop(f *ui.Frame, place int, box geom.Rect, plateSize geom.Point) {
	rival := r.rivals[place]
	stars := r.progress.Stars(rival)
	locked := place > r.reached
	f.Add(ui.Control{
		ID: rival.ModeKey(), Look: ui.Bare, Box: box, Disabled: locked, Default: place == min(r.reached, len(r.rivals)-1),
		Name:  fmt.Sprintf("%d. %s: %s. %d of %d stars", place+1, rival.Name, rival.Idea, stars.Count(), len(stars)),
		Press: func() { r.openRival(rival) },
	})
	stage.Medallion(f.Canvas, box, rivalFigure(rival), locked, place == r.reached, f.Ambient())
	if locked {
		return
	}
	plate := geom.Around(box.At(0.5, 1).Add(geom.Pt(0, plateSize.Y/2-2)), plateSize.X, plateSize.Y)
	style := f.Bold(ui.CaptionText).Center()
	f.Plate(plate)
	if f.Form != ui.Short {
		f.Label(plate.CutTop(plate.H/2, -1).Inset(3, 0).Shift(0, 1), rival.Name, style)
	}
	f.Label(plate, duelview.StarIcons(f, stars[:]...), style)
}

// challengeButtons begin a match against a rival, or go back to one that is unfinished.
func (r *roadScreen) challengeButtons(rival campaign.Rival) []ui.Control {
	begin := func() { r.app.Begin(rival.Game()) }
	save := store.First(library.OpenMatches(r.app.Store, rival.ModeKey()))
	if save == nil {
		return []ui.Control{{ID: "challenge", Look: ui.Primary, Label: "Challenge", Default: true, Press: begin}}
	}
	startAgain := func() {
		r.app.CloseMatches(rival.ModeKey())
		begin()
	}
	return []ui.Control{
		{ID: "challenge", Label: "Start again", Press: startAgain},
		{ID: "continue", Look: ui.Primary, Label: "Continue", Default: true, Press: func() { r.app.Resume(save) }},
	}
}

func (r *roadScreen) openRival(rival campaign.Rival) {
	stars := r.progress.Stars(rival)
	buttons := r.challengeButtons(rival)
	rules := duelview.RulesName(rival.Rules) + ": " + duelview.RuleSet(rival.Rules.Set).Gist
	figure := rivalFigure(rival)
	r.app.Open(ui.Still(func(f *ui.Frame) {
		portrait := func(box geom.Rect) { stage.CloseUp(f.Canvas, box, &figure, f.Ambient()) }
		r.app.SheetOf(f, rival.Name, shell.WideSheet, f.Illustrated(geom.Pt(170, 170), portrait,
			ui.Stack(ui.TightGap, f.TextBlock(rival.Idea, f.Bold(ui.StoryText).In(f.Theme.Accent)), f.TextBlock(rules, f.Muted(ui.CaptionText))),
			f.TextBlock("“"+rival.Greeting+"”", f.Regular(ui.StoryText)),
			goalsBlock(f, rival, stars, f.Muted(ui.StoryText)),
			f.ButtonRow(buttons...),
		))
	}))
}
