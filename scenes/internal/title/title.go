// Package title is the first screen: one button that leads, and four doors that never move.
package title

import (
	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/app"
	"tournament-duel/scenes/internal/classic"
	"tournament-duel/scenes/internal/daily"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/friend"
	"tournament-duel/scenes/internal/gauntlet"
	"tournament-duel/scenes/internal/lesson"
	"tournament-duel/scenes/internal/library"
	"tournament-duel/scenes/internal/tile"
	"tournament-duel/scenes/internal/versus"
)

type door struct {
	id string
	tile.Tile
	open func(*app.App)
}

type screen struct {
	app *app.App
	// lead is Continue or Learn to play. Its ID is empty if neither is due.
	lead  ui.Control
	doors []door
	// dailyStatus follows the date, since the title may be left open overnight.
	dailyStatus func() string
}

// Show shows the title.
func Show(a *app.App) {
	s := &screen{app: a, dailyStatus: daily.Status(a), doors: []door{
		{"classic", tile.Tile{Name: "Classic", Line: "The original tournament.", Picture: classic.Picture(duel.Advanced)}, classic.Show},
		{"versus", tile.Tile{Name: "Versus", Line: "A quick match, with powers.", Picture: versus.Picture()}, versus.Show},
		{"gauntlet", tile.Tile{Name: "Gauntlet", Line: "Grow a team over nine fights.", Picture: gauntlet.Picture}, gauntlet.ShowCamp},
		{"daily", tile.Tile{Name: "Daily", Line: "Today's puzzle and Gauntlet.", Picture: daily.Picture}, daily.Show},
	}}
	if resume := a.Unfinished(); resume != nil {
		s.lead = ui.Control{ID: "continue", Label: "Continue", Press: resume}
	} else if lesson.IsDue(a) {
		s.lead = ui.Control{ID: "learn", Label: "Learn to play", Press: func() { lesson.Resume(a) }}
	}
	a.Show(ui.Still(s.layout))
	a.ProtectSaves()
}

func (s *screen) layout(f *ui.Frame) {
	const leadWidth, leadHeight = 340, 56
	poster := f.Bounds
	var menu, lead geom.Rect
	switch f.Form {
	case ui.Wide:
		const mostWidth = 1040
		menu = poster.CutBottom(f.Bounds.H*0.36, 0).Inset(ui.WideGap, 0).Limit(mostWidth, f.Bounds.H)
		lead = poster.CutBottom(leadHeight+ui.Gap, 0)
	case ui.Short:
		menu = poster.CutRight(f.Bounds.W/2, 0).Inset(ui.Gap, ui.TightGap)
		lead = geom.Rect{Y: poster.Bottom() - leadHeight - ui.WideGap, W: poster.W}
	case ui.Tall:
		const leastMenu = 290
		menu = poster.CutBottom(max(f.Bounds.H*0.44, leastMenu), 0).Inset(ui.Gap, 0)
		lead = poster.CutBottom(leadHeight+ui.Gap, 0)
	}
	layoutPoster(f, poster)

	if button := s.lead; button.ID != "" {
		lead.H = leadHeight
		button.Box = lead.Inset(ui.Gap, 0).Limit(leadWidth, leadHeight)
		button.Look = ui.Primary
		button.Icon = "play"
		button.Default = true
		f.Add(button)
	}
	links := menu.CutBottom(ui.Touch, ui.TightGap)
	s.doors[len(s.doors)-1].Status = s.dailyStatus()
	for i, d := range s.doors {
		d.Layout(f, ui.Control{ID: d.id, Box: tile.Place(f, menu, i, len(s.doors)), Default: s.lead.ID == "" && d.id == "versus", Press: func() { d.open(s.app) }})
	}
	layoutLinks(f, links.Limit(leadWidth, links.H),
		ui.Control{ID: "library", Name: "Library", Press: func() { library.Show(s.app) }},
		ui.Control{ID: "more", Name: "More games", Press: func() { showMoreGames(s.app) }},
	)
	s.layoutCorner(f, poster)
}

// layoutLinks lays out buttons that are only words.
func layoutLinks(f *ui.Frame, row geom.Rect, links ...ui.Control) {
	f.Slab(row.Inset(0, 3), f.Theme.Shadow.Fade(0.75))
	for i, link := range links {
		link.Look = ui.Bare
		link.Box = row.Column(i, len(links), 0)
		f.Add(link)
		f.Label(link.Box.Inset(3, 0), link.Name, f.Bold(ui.CaptionText).Center())
	}
}

// layoutCorner lays out the menu, and whatever calls for the player: a friend's move, or something unsaved.
func (s *screen) layoutCorner(f *ui.Frame, poster geom.Rect) {
	top := poster.Inset(ui.Gap, ui.Gap)
	top.H = ui.Touch
	help := ui.Control{ID: "help", Label: "How to play", Press: s.openHelp}
	f.Add(ui.Control{
		ID: "settings", Box: top.CutRight(ui.Touch, ui.TightGap), Icon: "menu", Name: "Help and settings", Shortcut: ui.KeyEscape,
		Press: func() { s.app.OpenSettings(help) },
	})
	if warning, unsaved := s.app.UnsavedButton(); unsaved {
		warning.Box = top.CutRight(ui.Touch, ui.TightGap)
		f.Add(warning)
	}
	friend.LayoutCalls(f, s.app, top)
}

func (s *screen) openHelp() {
	buttons := []ui.Control{{ID: "learn", Look: ui.Primary, Label: "The lesson", Press: func() { lesson.Begin(s.app) }}}
	for _, set := range duel.RuleSets() {
		buttons = append(buttons, ui.Control{
			ID: "rules-" + set.String(), Label: duelview.RuleSet(set).Name + " rules",
			Press: func() { duelview.OpenRules(s.app.Shell, record.Record{Rules: set.Rules()}) },
		})
	}
	s.app.Offer("How to play", buttons...)
}

// layoutPoster paints two teams sparring, with the logo hanging in their sky.
func layoutPoster(f *ui.Frame, room geom.Rect) {
	var (
		logoShare  = ui.Pick(f, 0.42, 0.38, 0.44)
		overlap    = ui.Pick(f, 56.0, 20, 20)
		aboveLogo  = ui.Pick(f, 14.0, 8, 30)
		besideLogo = ui.Pick(f, 16.0, 52, 30)
	)
	logo := room.CutTop(room.H*logoShare, -overlap)
	stage.Sparring(f.Canvas, stage.Frame(f.Bounds, room), f.Ambient(), new(duelview.PosterTeams()))
	logo.CutTop(aboveLogo, 0)
	f.Add(ui.Control{ID: "heading", Role: ui.RoleHeading, Look: ui.Bare, Box: logo, Name: "Tournament Duel"})
	stage.Logo(f.Canvas, logo.Inset(besideLogo, 0), f.Ambient())
}
