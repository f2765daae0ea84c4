package campus

import (
	"strings"

	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

const sheetWidth = 560

// open lays a sheet over the game, unless that is over. Each sheet closes before it acts.
func (s *session) open(layout func(*ui.Frame)) {
	if !s.over() {
		s.sh.Open(ui.Still(layout))
	}
}

func (s *session) closeThen(act func()) func() {
	return func() {
		s.sh.Close()
		act()
	}
}

func (s *session) thingTile(thing campus.Sight, button ui.Control, suggested bool) tile {
	button.Press = s.closeThen(button.Press)
	return tile{button: button, label: thingLabel(thing), suggested: suggested, paint: func(f *ui.Frame, box geom.Rect) {
		paintThing(f, thing, fitted(box))
	}}
}

// takeGrid shows things to be taken, the most important first.
func (s *session) takeGrid(things []campus.Sight, empty string) *tileGrid {
	grid := &tileGrid{empty: empty}
	for _, thing := range ranked(things, s.rank) {
		grid.tiles = append(grid.tiles, s.thingTile(thing, s.takeButton(thing, geom.Rect{}), s.suggests(campus.Take, thing.Name)))
	}
	return grid
}

func (s *session) openGrid(title string, grid *tileGrid) {
	s.open(func(f *ui.Frame) { s.sh.SheetOf(f, title, sheetWidth, grid.block(f)) })
}

func (s *session) openFloor() {
	s.skip()
	s.openGrid("Take something", s.takeGrid(s.last.Things, "Nothing is lying here."))
}

func (s *session) openCrowd() {
	s.skip()
	grid := &tileGrid{empty: "Nobody is here."}
	for _, person := range s.last.People {
		button := s.personButton(person, geom.Rect{})
		button.Press = s.closeThen(button.Press)
		look := s.costume(person.Name)
		grid.tiles = append(grid.tiles, tile{button: button, label: look.title, suggested: s.suggestsAbout(person), paint: look.paintPortrait})
	}
	s.openGrid("People here", grid)
}

func (s *session) openBag() {
	s.skip()
	grid := &tileGrid{empty: "You are not holding anything."}
	for _, thing := range s.last.Avatar.Holding {
		grid.tiles = append(grid.tiles, s.thingTile(thing, s.heldButton(thing, geom.Rect{}), false))
	}
	s.openGrid("What you hold", grid)
}

func (s *session) personButton(person campus.Sight, box geom.Rect) ui.Control {
	title := s.costume(person.Name).title
	name := title + ". " + vitals(person)
	if len(person.Holding) > 0 {
		var held []string
		for _, thing := range person.Holding {
			held = append(held, thingName(thing.Name))
		}
		name += ". Holds: " + strings.Join(held, ", ")
	}
	return ui.Control{
		ID: "person-" + person.Name, Look: ui.Bare, Box: box, Name: name, Hint: title + ". " + about(person),
		Press: func() { s.openPerson(person.Name) },
	}
}

func (s *session) heldButton(thing campus.Sight, box geom.Rect) ui.Control {
	return ui.Control{
		ID: "held-" + thing.Name, Look: ui.Card, Box: box, Name: "You hold: " + thingLabel(thing), Hint: thingHint(thing),
		Press: func() { s.openHeld(thing.Name) },
	}
}

// openPerson shows someone close up, with what can be taken from them and a way to hit them.
func (s *session) openPerson(name string) {
	s.skip()
	i := indexOf(s.last.People, name)
	if i < 0 {
		s.sh.Notify(tooLate)
		return
	}
	person := s.last.People[i]
	weapon := s.last.Avatar.BestWeapon()
	loot := s.takeGrid(person.Holding, "Holds nothing that you could take.")
	s.open(func(f *ui.Frame) {
		var hit ui.Block
		if weapon.Damage > 0 {
			hit = ui.Fixed(ui.Touch, func(box geom.Rect) { s.layoutHit(f, box, name, weapon) })
		}
		caption := f.TextBlock("Take from them, at no cost in time:", ui.Bold(smallSize).In(f.Theme.Accent))
		s.sh.SheetOf(f, s.costume(name).title, sheetWidth, s.personCard(f, person), ui.Stack(ui.Gap, caption, loot.block(f), hit))
	})
}

func (s *session) personCard(f *ui.Frame, person campus.Sight) ui.Block {
	const portraitSize, healthHeight, heartsWidth, heartSize = 64, 22, 54, 16
	portrait := func(box geom.Rect) {
		box = box.Limit(box.H, box.W)
		f.Oval(box, f.Theme.Edge)
		s.costume(person.Name).paintPortrait(f, box.Inset(4, 4))
	}
	health := ui.Fixed(healthHeight, func(row geom.Rect) {
		paintHearts(f, row.CutLeft(heartsWidth, ui.Gap).Center(), heartSize, person.Health)
		f.Text(row, vitals(person), ui.Bold(labelSize))
	})
	return ui.Beside(geom.Pt(portraitSize, portraitSize), portrait, ui.Stack(0, health, f.TextBlock(about(person), f.Muted(ui.CaptionText))))
}

func (s *session) layoutHit(f *ui.Frame, box geom.Rect, victim string, weapon campus.Sight) {
	label := "Hit with the " + thingName(weapon.Name)
	suggested := s.suggests(campus.Hit, victim)
	f.Add(suggest(ui.Control{
		ID: "hit", Box: box, Icon: "attack", Label: label, Name: label, Shortcut: "h",
		Hint:  about(weapon) + " Hitting takes one tick. Key: H.",
		Press: s.closeThen(func() { s.do(campus.Command{Verb: campus.Hit, Object: victim}) }),
	}, suggested))
	if suggested {
		paintCornerPointer(f, box)
	}
}

// openHeld shows something that the avatar holds, with what can be done to it.
func (s *session) openHeld(name string) {
	s.skip()
	i := indexOf(s.last.Avatar.Holding, name)
	if i < 0 {
		s.sh.Notify(tooLate)
		return
	}
	thing := s.last.Avatar.Holding[i]
	button := func(id, label string, verb campus.Verb) ui.Control {
		return ui.Control{ID: id, Label: label, Default: true, Press: s.closeThen(func() { s.do(campus.Command{Verb: verb, Object: name}) })}
	}
	buttons := []ui.Control{button("drop", "Drop", campus.Drop)}
	if thing.Armed {
		buttons = append(buttons, button("disarm", "Disarm", campus.Disarm))
	} else if thing.Bomb {
		buttons = append(buttons, button("arm", "Arm", campus.Arm))
	}
	s.open(func(f *ui.Frame) {
		const pictureSize = 76
		picture := func(box geom.Rect) { paintThing(f, thing, fitted(box)) }
		s.sh.SheetOf(f, thingLabel(thing), shell.MediumSheet,
			ui.Beside(geom.Pt(pictureSize, pictureSize), picture, f.TextBlock(about(thing), ui.Regular(bodySize))), f.ButtonRow(buttons...))
	})
}
