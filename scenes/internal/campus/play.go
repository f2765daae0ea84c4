package campus

import (
	"slices"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// playScreen is the game itself: the room, with the goal, the map and the log around it.
type playScreen struct {
	*session
	// place is where the avatar was when the screen last came to rest.
	place string
}

func (p *playScreen) Update(dt float64) {
	if p.tabs.Due(dt) && p.giveWay() {
		return
	}
	if p.advance(dt) {
		p.sh.Surface().Refresh()
		// The avatar holds the focus for want of anything better, and a new place has new controls.
		if p.sh.Surface().Focus() == avatarID || p.place != p.last.Place {
			p.sh.Surface().SetFocus("")
		}
		p.place = p.last.Place
	}
	if p.over() && !p.busy() {
		showEnding(p.session)
	}
}

// Tension quickens the drums when the goal is near, and most of all beside a troll.
func (p *playScreen) Tension() float64 {
	switch now := p.now(); {
	case slices.ContainsFunc(now.People, func(person campus.Sight) bool { return person.Hostile }):
		return 0.9
	case now.Avatar.Holds(campus.Diploma):
		return 0.45
	}
	return 0.2
}

func (p *playScreen) Layout(f *ui.Frame) {
	f.Theme = theme()
	if p.busy() {
		f.Animate()
	}
	header := shell.Header{Title: landmarkOf(p.now().Place).title, Menu: []ui.Control{
		{ID: "rules", Label: "How to play", Press: func() { openRules(p.sh) }},
		{ID: "start-over", Label: "New game", Press: func() { Open(p.sh) }},
	}}
	box := shell.Room(f)
	switch f.Form {
	case ui.Wide:
		p.layoutWide(f, box)
	case ui.Short:
		p.layoutShort(f, box)
		header.Buttons = []ui.Control{iconOnly(p.commandButton()), iconOnly(p.mapButton()), iconOnly(p.logButton())}
	case ui.Tall:
		p.layoutTall(f, box)
	}
	p.sh.Header(f, header)
}

func (p *playScreen) layoutWide(f *ui.Frame, box geom.Rect) {
	const sideShare, leastSide, mostSide, barHeight = 0.26, 290, 330, 64
	side := box.CutRight(geom.Clamp(box.W*sideShare, leastSide, mostSide), 14)
	bar := box.CutBottom(barHeight, 10)
	p.layoutRoom(f, box)

	const padding, buttonsWidth = 8, 290
	f.Plate(bar)
	bar = bar.Inset(padding, padding)
	p.layoutButtons(f, bar.CutRight(buttonsWidth, 10), p.commandButton())
	avatarCostume().paintPortrait(f, bar.CutLeft(bar.H, 4))
	p.layoutVitals(f, bar.CutLeft(vitalsWidth, 10))
	p.layoutPockets(f, bar)

	const adviceHeight, goalHeight, mostMap, leastLog = 64, 116, 250, 64
	side = f.Panel(side, f.Theme.Accent)
	advice := side.CutTop(adviceHeight, ui.Gap)
	f.Slab(advice, f.Theme.Raised)
	p.layoutAdvice(f, advice.Inset(padding, 2))
	layoutGoal(f, side.CutTop(goalHeight, padding), p.now())
	buttons := side.CutBottom(ui.Touch, padding)
	p.layoutMap(f, side.CutTop(min(side.H-leastLog, mostMap), padding), overview)
	layoutLog(f, side, p.shownLog())
	f.Buttons(buttons, p.mapButton(), p.logButton(), p.deityToggle())
}

func (p *playScreen) layoutShort(f *ui.Frame, box geom.Rect) {
	const sideShare, leastSide, mostSide = 0.25, 176, 220
	const adviceHeight, leastLog = 84, 66
	side := box.CutRight(geom.Clamp(box.W*sideShare, leastSide, mostSide), ui.Gap)
	p.layoutRoom(f, box)
	f.Plate(side)
	side = side.Inset(ui.Gap, ui.Gap)
	buttons := side.CutBottom(ui.Touch, 4)
	p.layoutPockets(f, side.CutBottom(ui.Touch, 2))
	p.layoutButtons(f, buttons)
	status := side.CutBottom(ui.Touch, 2)
	p.layoutVitals(f, status.CutLeft(vitalsWidth, 0))
	layoutMedals(f, status, p.now())
	if side.H > adviceHeight+leastLog {
		layoutLog(f, side.CutBottom(side.H-adviceHeight, ui.Gap), p.shownLog())
	}
	f.Slab(side, f.Theme.Raised)
	p.layoutAdvice(f, side.Inset(5, 2))
}

func (p *playScreen) layoutTall(f *ui.Frame, box geom.Rect) {
	const gap, padding, adviceHeight, medalsWidth = 4, 5, 44, 84
	const roomHeight, leastMap, mostMap, mapShare = 420, 150, 220, 0.54
	advice := box.CutTop(adviceHeight, gap)
	bar := box.CutBottom(2*ui.Touch+gap+2*padding, gap)
	var mapAndLog geom.Rect
	if box.H > roomHeight+leastMap {
		mapAndLog = box.CutBottom(min(box.H-roomHeight, mostMap), gap)
	}
	p.layoutRoom(f, box)
	f.Plate(advice)
	p.layoutAdvice(f, advice.Inset(ui.Gap, 2))
	if mapAndLog.H > 0 {
		f.Plate(mapAndLog)
		mapAndLog = mapAndLog.Inset(padding, padding)
		p.layoutMap(f, mapAndLog.CutLeft(mapAndLog.W*mapShare, 0), overview)
		layoutLog(f, mapAndLog.Inset(0, 3), p.shownLog())
	}
	f.Plate(bar)
	bar = bar.Inset(padding, padding)
	buttons := bar.CutBottom(ui.Touch, gap)
	p.layoutVitals(f, bar.CutLeft(vitalsWidth, 0))
	layoutMedals(f, bar.CutLeft(medalsWidth, ui.Gap), p.now())
	p.layoutPockets(f, bar)
	p.layoutButtons(f, buttons, p.mapButton(), p.logButton(), iconOnly(p.commandButton()))
}
