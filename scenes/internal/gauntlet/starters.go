package gauntlet

import (
	"slices"
	"strconv"

	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/sound"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// startingTeam is how many of the starters set out.
const startingTeam = 2

// A startersScene is the choice of the first two fighters.
type startersScene struct {
	*journey
	// picked are indexes of the starters, the latest last.
	picked []int
}

// toggle picks a starter or puts it back. A third takes the place of the first.
func (s *startersScene) toggle(index int) {
	if at := slices.Index(s.picked, index); at >= 0 {
		s.picked = slices.Delete(s.picked, at, at+1)
		return
	}
	s.picked = append(s.picked[max(len(s.picked)-startingTeam+1, 0):], index)
}

func (s *startersScene) layout(f *ui.Frame) {
	offers, aside, button := splitForOffers(f, ui.Pick(f, 84.0, 56, 58))
	paintLand(f, s.region().Land, f.Bounds.Row(0, 2, 0))
	s.header(f, "Choose two")
	for i, recruit := range s.run.Starters {
		control := ui.Control{
			Role: ui.RoleToggle, Box: offerBox(f, offers, i, len(s.run.Starters)), Selected: slices.Contains(s.picked, i), Default: i == 0,
			Press: func() { s.toggle(i) },
		}
		s.strangerCard("starter-"+strconv.Itoa(i+1), recruit).Offer(f, control)
		markChosen(f, control)
	}
	s.layoutBossPlate(f, aside)
	f.Buttons(button, ui.Control{
		ID: "set-out", Look: ui.Primary, Label: "Set out", Disabled: len(s.picked) < startingTeam, Deliberate: true,
		Press: func() { s.advance(sound.Horn, func() error { return s.run.Start(s.picked[0], s.picked[1]) }) },
	})
}

// splitForOffers divides the room below the header into a few offers, an aside of some height, and a button.
func splitForOffers(f *ui.Frame, asideHeight float64) (offers, aside, button geom.Rect) {
	const mostWidth, mostHeight, buttonHeight = 980, 560, 52
	room := shell.Room(f)
	if f.Form == ui.Tall {
		button = room.CutBottom(buttonHeight, ui.Gap)
		aside = room.CutBottom(asideHeight, ui.Gap)
		return room, aside, button
	}
	room = room.Limit(mostWidth, mostHeight)
	aside = room.CutBottom(asideHeight, ui.Pick(f, 14.0, ui.Gap, 0))
	button = aside.CutRight(ui.Pick(f, 240.0, 160, 0), ui.Gap)
	return room, aside, button
}

// offerBox returns the box of one of a few offers: under each other on an upright screen, and else side by side.
func offerBox(f *ui.Frame, room geom.Rect, i, count int) geom.Rect {
	if f.Form == ui.Tall {
		return room.Row(i, count, ui.Gap)
	}
	return room.Column(i, count, ui.Pick(f, 14.0, ui.Gap, 0))
}

// markChosen ticks the corner of a card that is selected, since color must not be the only sign.
func markChosen(f *ui.Frame, card ui.Control) {
	const radius = 13
	if card.Selected {
		center := card.Box.At(0, 0).Add(geom.Pt(radius+2, radius+2))
		f.Disc(center, radius, f.Theme.Accent)
		f.Icon("check", center, 1.3*radius, f.Theme.Shadow)
	}
}
