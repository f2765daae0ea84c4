// Package title is the first screen, and its list of more games.
package title

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/modes/puzzle"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/friend"
	"tournament-duel/scenes/internal/lesson"
)

// mostLarge is how many choices besides the lead are large. The rest go in a row of small ones.
const mostLarge = 4

// A titleScreen has one button that leads, and a button for each other route.
type titleScreen struct {
	app          *app.App
	lead         ui.Control
	large, small []ui.Control
	// badges are by the ID of their button, and are those of one day.
	badges map[string]string
	day    puzzle.Date
}

// Show leads back into whatever was last left unfinished, or else to the first route that is inviting.
func Show(a *app.App) {
	t := &titleScreen{app: a}
	if resume := a.Unfinished(); resume != nil {
		t.lead = ui.Control{ID: "continue", Icon: "play", Label: "Continue", Press: resume}
	}
	for _, route := range a.AllRoutes() {
		button := ui.Control{ID: route.ID, Icon: route.Icon, Label: route.Label, Press: func() { route.Open(a) }}
		switch standing := a.StandingOf(route); {
		case standing == app.Hidden:
		case standing == app.Inviting && t.lead.ID == "":
			t.lead = button
		case len(t.large) < mostLarge:
			t.large = append(t.large, button)
		default:
			t.small = append(t.small, button)
		}
	}
	a.Show(ui.Still(t.layout))
	a.Safeguard()
}

// refreshBadges reads them again if the title has been left open overnight.
func (t *titleScreen) refreshBadges() {
	today := puzzle.DateOf(t.app.Now())
	if t.badges != nil && today == t.day {
		return
	}
	t.day = today
	t.badges = map[string]string{}
	for _, route := range t.app.AllRoutes() {
		if route.Badge != nil {
			t.badges[route.ID] = route.Badge(t.app)
		}
	}
}

func (t *titleScreen) openHelp() {
	buttons := []ui.Control{{ID: "learn", Look: ui.Primary, Label: "The lesson", Press: func() { lesson.Begin(t.app) }}}
	for _, set := range duel.RuleSets() {
		buttons = append(buttons, ui.Control{
			ID: "rules-" + set.String(), Label: duelview.RuleSet(set).Name + " rules",
			Press: func() { duelview.OpenRules(t.app.Shell, record.Record{Rules: set.Rules()}) },
		})
	}
	t.app.Offer("How to play", buttons...)
}

func (t *titleScreen) layout(f *ui.Frame) {
	t.refreshBadges()
	var (
		columns    = ui.Pick(f, mostLarge, 2, 2)
		rows       = mostLarge / columns
		leadWidth  = ui.Pick(f, 340, f.Bounds.W, f.Bounds.W)
		leadHeight = ui.Pick(f, 62.0, 54, 54)
		rowHeight  = ui.Pick(f, 54.0, 50, 50)
		gap        = ui.Pick(f, 14.0, 13, 13) // which has room for a badge
	)
	largeHeight := ui.Stacked(rows, rowHeight, gap)
	menuHeight := leadHeight + gap + largeHeight + ui.TightGap + ui.Touch
	room := f.Bounds
	var menu geom.Rect
	if f.Form == ui.Short {
		const columnWidth, menuWidth, belowCorner = 336, 310, 26
		menu = room.CutRight(columnWidth, 0).Limit(menuWidth, menuHeight).Shift(0, belowCorner)
	} else {
		const mostMenuWidth = 820
		margin := ui.Pick(f, 16.0, 0, 8)
		menu = room.CutBottom(menuHeight+margin, 0).Inset(14, 0).Limit(mostMenuWidth, menuHeight)
	}
	layoutPoster(f, room)

	if f.Form == ui.Short { // where the crowd would show between the buttons
		f.Slab(menu.Inset(-8, -8).Shift(0, -1), f.Theme.Shadow.Fade(0.8))
	}
	lead := t.lead
	lead.Look = ui.Primary
	lead.Default = true
	t.layoutChoice(f, menu.CutTop(leadHeight, gap).Limit(leadWidth, leadHeight), lead)
	large := menu.CutTop(largeHeight, ui.TightGap)
	for i, button := range t.large {
		t.layoutChoice(f, large.Row(i/columns, rows, gap).Column(i%columns, columns, ui.Gap), button)
	}
	t.layoutSmallChoices(f, menu)
	t.layoutCorners(f)
}

// layoutChoice lays out a large button, with any badge across its top edge.
func (t *titleScreen) layoutChoice(f *ui.Frame, box geom.Rect, button ui.Control) {
	const badgeHeight, padding = 19, 7
	button.Box = box
	badge := t.badges[button.ID]
	if badge == "" {
		f.Add(button)
		return
	}
	button.Name = button.Label + ". " + badge
	f.Add(button)
	style := ui.Bold(ui.MinTextSize).Center()
	width := f.Typeset(badge, paint.Font{Face: style.Face, Size: style.Size}, box.W).Width + 2*padding
	plate := geom.Rect{X: box.Right() - width - padding, Y: box.Y - badgeHeight/2 - 1, W: width, H: badgeHeight}
	f.Slab(plate, f.Theme.Shadow)
	f.Border(plate, 1, f.Theme.Accent)
	f.Label(plate, badge, style)
}

func (t *titleScreen) layoutSmallChoices(f *ui.Frame, row geom.Rect) {
	const mostWidth = 150
	row = row.Limit(mostWidth*float64(len(t.small)), row.H)
	f.Slab(row.Inset(0, 3), f.Theme.Shadow.Fade(0.75))
	for i, button := range t.small {
		box := row.Column(i, len(t.small), 0)
		f.Add(ui.Control{ID: button.ID, Look: ui.Bare, Box: box, Name: button.Label, Press: button.Press})
		f.Label(box.Inset(3, 0), button.Label, f.Bold(ui.CaptionText).Center())
	}
}

func (t *titleScreen) layoutCorners(f *ui.Frame) {
	top := f.Bounds.Inset(10, 8)
	top.H = ui.Touch
	f.Add(ui.Control{
		ID: "help", Box: top.CutLeft(ui.Touch, 0), Icon: "help", Name: "How to play", Hint: "How to play", Shortcut: ui.KeyExplain, Press: t.openHelp,
	})
	f.Add(ui.Control{ID: "settings", Box: top.CutRight(ui.Touch, 0), Icon: "menu", Name: "Settings", Shortcut: ui.KeyEscape, Press: t.app.OpenSettings})
	if warning, unsaved := t.app.UnsavedButton(); unsaved {
		warning.Box = top.CutRight(ui.Touch+ui.TightGap, 0)
		warning.Box.W = ui.Touch
		f.Add(warning)
	}
	friend.LayoutCalls(f, t.app, top)
}

// layoutPoster paints two teams sparring, with the logo hanging in their sky.
func layoutPoster(f *ui.Frame, room geom.Rect) {
	var (
		logoShare  = ui.Pick(f, 0.35, 0.38, 0.4)
		overlap    = ui.Pick(f, 56.0, 20, 0)
		aboveLogo  = ui.Pick(f, 18.0, 8, 46)
		besideLogo = ui.Pick(f, 16.0, 44, 6)
	)
	logo := room.CutTop(room.H*logoShare, 0)
	room.CutTop(-overlap, 0)
	stage.Sparring(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), new(duelview.PosterTeams()))
	logo.CutTop(aboveLogo, 0)
	f.Add(ui.Control{ID: "heading", Role: ui.RoleHeading, Look: ui.Bare, Box: logo, Name: "Tournament Duel"})
	stage.Logo(f.Canvas, logo.Inset(besideLogo, 0), f.Ambient())
}
