package campusscene

import (
	"fmt"
	"slices"
	"strconv"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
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
	if p.retell(dt) {
		p.sh.Surface().Refresh()
		// The avatar holds the focus for want of anything better, and a new place has new controls.
		if p.sh.Surface().Focus() == "me" || p.place != p.last.Place {
			p.sh.Surface().SetFocus("")
		}
		p.place = p.last.Place
	}
	if p.over() && len(p.beats) == 0 {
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
	if len(p.beats) > 0 {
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
		header.Buttons = []ui.Control{iconOnly(p.chartButton()), iconOnly(p.logButton())}
	case ui.Tall:
		p.layoutTall(f, box)
	}
	p.sh.Header(f, header)
}

func (p *playScreen) layoutWide(f *ui.Frame, box geom.Rect) {
	side := box.CutRight(geom.Clamp(box.W*0.26, 290, 330), 14)
	bar := box.CutBottom(64, 10)
	p.layoutRoom(f, box)

	f.Plate(bar)
	bar = bar.Inset(8, 8)
	p.layoutButtons(f, bar.CutRight(204, 10))
	avatarCostume().paintPortrait(f, bar.CutLeft(bar.H, 4))
	p.layoutVitals(f, bar.CutLeft(vitalsWidth, 10))
	p.layoutPockets(f, bar)

	side = f.Panel(side, f.Theme.Accent)
	advice := side.CutTop(64, 6)
	f.Slab(advice, f.Theme.Raised)
	p.layoutAdvice(f, advice.Inset(8, 2))
	layoutGoal(f, side.CutTop(116, 8), p.now())
	buttons := side.CutBottom(ui.Touch, 8)
	p.layoutChart(f, side.CutTop(min(side.H-64, 250), 8), false)
	layoutLog(f, side, p.log[:p.now().logged])
	f.Buttons(buttons, p.chartButton(), p.logButton(), p.deityToggle())
}

func (p *playScreen) layoutShort(f *ui.Frame, box geom.Rect) {
	side := box.CutRight(geom.Clamp(box.W*0.25, 176, 220), ui.Gap)
	p.layoutRoom(f, box)
	f.Plate(side)
	side = side.Inset(6, 6)
	buttons := side.CutBottom(ui.Touch, 4)
	p.layoutPockets(f, side.CutBottom(ui.Touch, 2))
	p.layoutButtons(f, buttons)
	status := side.CutBottom(ui.Touch, 2)
	p.layoutVitals(f, status.CutLeft(vitalsWidth, 0))
	layoutMedals(f, status, p.now())
	if side.H > 150 {
		layoutLog(f, side.CutBottom(side.H-84, 6), p.log[:p.now().logged])
	}
	f.Slab(side, f.Theme.Raised)
	p.layoutAdvice(f, side.Inset(5, 2))
}

func (p *playScreen) layoutTall(f *ui.Frame, box geom.Rect) {
	const roomHeight, leastChart = 420, 150
	advice, bar := box.CutTop(44, 4), box.CutBottom(2*ui.Touch+14, 4)
	var chart geom.Rect
	if box.H > roomHeight+leastChart {
		chart = box.CutBottom(min(box.H-roomHeight, 220), 4)
	}
	p.layoutRoom(f, box)
	f.Plate(advice)
	p.layoutAdvice(f, advice.Inset(6, 2))
	if chart.H > 0 {
		f.Plate(chart)
		chart = chart.Inset(5, 5)
		p.layoutChart(f, chart.CutLeft(chart.W*0.54, 0), false)
		layoutLog(f, chart.Inset(0, 3), p.log[:p.now().logged])
	}
	f.Plate(bar)
	bar = bar.Inset(5, 5)
	buttons := bar.CutBottom(ui.Touch, 4)
	p.layoutVitals(f, bar.CutLeft(vitalsWidth, 0))
	layoutMedals(f, bar.CutLeft(84, ui.Gap), p.now())
	p.layoutPockets(f, bar)
	p.layoutButtons(f, buttons, p.chartButton(), p.logButton())
}

const vitalsWidth = 72

// layoutVitals shows the avatar's health over their lives and the time.
func (s *session) layoutVitals(f *ui.Frame, box geom.Rect) {
	now := s.now()
	words := fmt.Sprintf("%s. Tick %d.", vitals(now.Avatar), now.Tick)
	f.Add(ui.Control{
		ID: "vitals", Role: ui.RoleImage, Look: ui.Bare, Box: box, Name: words,
		Hint: words + " Nobody heals. At no health you drop everything and, if you have a life left, wake where you started.",
	})
	paintHearts(f, box.Row(0, 2, 0).Center(), 18, now.Avatar.Health)
	f.Label(box.Row(1, 2, 0), count(now.Avatar.Lives, "life", "lives"), ui.Bold(14).Center())
}

// layoutPockets shows what the avatar holds, in a row of slots.
func (s *session) layoutPockets(f *ui.Frame, box geom.Rect) {
	const gap = 3
	slots := int((box.W + gap) / (box.H + gap))
	held := ranked(s.now().Avatar.Holding, importance)
	for i := range slots {
		switch slot := box.Column(i, slots, gap); {
		case i >= len(held):
			f.Slab(slot, f.Theme.Well)
		case i == slots-1 && len(held) > slots:
			more := strconv.Itoa(len(held) - i)
			f.Add(ui.Control{ID: "bag", Box: slot, Label: "+" + more, Name: more + " more things that you hold", Press: s.openBag})
		default:
			f.Add(s.heldButton(held[i], slot))
			paintThing(f, held[i], within(slot.Inset(4, 4)))
		}
	}
}

func iconOnly(c ui.Control) ui.Control {
	c.Label = ""
	return c
}

func (s *session) chartButton() ui.Control {
	return ui.Control{ID: "map", Icon: "campus.map", Label: "Map", Name: "Map", Shortcut: "m", Hint: "The campus map, and deity mode. Key: M.", Press: s.openChart}
}

func (s *session) logButton() ui.Control {
	return ui.Control{ID: "log", Icon: "log", Label: "Log", Name: "Log", Shortcut: "l", Hint: "What has happened so far. Key: L.", Press: s.openLog}
}

func (s *session) waitButton() ui.Control {
	return ui.Control{
		ID: "wait", Icon: "campus.clock", Label: "Wait", Shortcut: "z", Hint: "Let one tick pass. Key: Z.",
		Press: func() { s.do(campus.Command{Verb: campus.Wait, Ticks: 1}) },
	}
}

// layoutButtons ends a row of buttons with the two that let time pass.
func (s *session) layoutButtons(f *ui.Frame, row geom.Rect, first ...ui.Control) {
	suggested := s.suggests(campus.Watch, "")
	f.Buttons(row, append(first, s.waitButton(), suggest(ui.Control{
		ID: "watch", Icon: "campus.eye", Label: "Watch", Name: "Watch", Shortcut: "x",
		Hint:  fmt.Sprintf("Wait until something happens here, for up to %d ticks. Key: X.", campus.WatchTicks),
		Press: func() { s.do(campus.Command{Verb: campus.Watch, Ticks: campus.WatchTicks}) },
	}, suggested))...)
	if suggested {
		paintPointer(f, row.At(1, 0).Add(geom.Pt(-8, 2)))
	}
}
