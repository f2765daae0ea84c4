package campusscene

import (
	"fmt"
	"strings"

	"tournament-duel/internal/campus"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
)

const (
	tileHeight = 48
	sheetWidth = 560
)

// open lays a sheet over the game as it stands. Each sheet closes before it acts.
func (s *session) open(layout func(*ui.Frame)) {
	if s.skip(); !s.over() {
		s.sh.Open(ui.Still(layout))
	}
}

func (s *session) closeThen(act func()) func() {
	return func() { s.sh.Close(); act() }
}

// A shelf shows objects as tiles, a page at a time.
type shelf struct {
	objects []campus.Sight
	page    int
	empty   string
	// tile lays out one object.
	tile func(f *ui.Frame, o campus.Sight, box geom.Rect)
}

func shelfColumns(f *ui.Frame) int { return ui.Pick(f, 3, 3, 2) }

// height returns the room that the shelf would like.
func (s *shelf) height(f *ui.Frame) float64 {
	rows := (len(s.objects) + shelfColumns(f) - 1) / shelfColumns(f)
	return float64(geom.Clamp(rows, 1, 7))*(tileHeight+ui.Gap) - ui.Gap
}

func (s *shelf) layout(f *ui.Frame, box geom.Rect) {
	if len(s.objects) == 0 {
		f.Slab(box, f.Theme.Well)
		f.Text(box.Inset(8, 0), s.empty, ui.Regular(15).Center().In(f.Theme.Muted))
		return
	}
	columns, rows := shelfColumns(f), max(1, int((box.H+ui.Gap+1)/(tileHeight+ui.Gap)))
	box.H = float64(rows)*(tileHeight+ui.Gap) - ui.Gap
	objects, cells := s.objects, columns*rows
	if len(objects) > cells { // the last cell turns the page
		each := cells - 1
		pages := (len(objects) + each - 1) / each
		page := s.page % pages
		objects = objects[page*each : min((page+1)*each, len(objects))]
		f.Add(ui.Control{
			ID: "page", Box: box.Cell(each, columns, rows, ui.Gap), Icon: "next", Label: fmt.Sprintf("Page %d of %d", page+1, pages),
			Press: func() { s.page = page + 1 },
		})
	}
	for i, o := range objects {
		s.tile(f, o, box.Cell(i, columns, rows, ui.Gap))
	}
}

// layoutTile adds a control as a card with a picture and a label.
func layoutTile(f *ui.Frame, c ui.Control, label string, suggested bool, picture func(geom.Rect)) {
	c.Look, c.Selected = ui.Card, suggested
	f.Add(suggest(c, suggested))
	box := c.Box.Inset(4, 4)
	picture(box.CutLeft(box.H, 4))
	f.Label(box, label, ui.Bold(14))
	if suggested {
		paintPointer(f, c.Box.At(1, 0).Add(geom.Pt(-8, 6)))
	}
}

// lootShelf shows things to be taken, the most important first.
func (s *session) lootShelf(things []campus.Sight, empty string) *shelf {
	return &shelf{objects: ranked(things, s.rank), empty: empty, tile: func(f *ui.Frame, thing campus.Sight, box geom.Rect) {
		c := s.takeButton(thing, box)
		c.Press = s.closeThen(c.Press)
		layoutTile(f, c, thingLabel(thing), s.suggests(campus.Take, thing.Name), func(box geom.Rect) { paintThing(f, thing, within(box)) })
	}}
}

func (s *session) openShelf(title string, contents *shelf) {
	s.open(func(f *ui.Frame) { contents.layout(f, s.sh.Sheet(f, title, sheetWidth, contents.height(f))) })
}

func (s *session) openFloor() {
	s.skip()
	s.openShelf("Take something", s.lootShelf(s.last.Things, "Nothing is lying here."))
}

func (s *session) openCrowd() {
	s.skip()
	s.openShelf("People here", &shelf{objects: s.last.People, empty: "Nobody is here.", tile: func(f *ui.Frame, person campus.Sight, box geom.Rect) {
		c, look := s.personButton(person, box), s.costume(person.Name)
		c.Press = s.closeThen(c.Press)
		layoutTile(f, c, look.title, s.suggestsAbout(person), func(box geom.Rect) { look.paintPortrait(f, box) })
	}})
}

func (s *session) openBag() {
	s.skip()
	s.openShelf("What you hold", &shelf{objects: s.last.Avatar.Holding, empty: "You are not holding anything.", tile: func(f *ui.Frame, thing campus.Sight, box geom.Rect) {
		c := s.heldButton(thing, box)
		c.Press = s.closeThen(c.Press)
		layoutTile(f, c, thingLabel(thing), false, func(box geom.Rect) { paintThing(f, thing, within(box)) })
	}})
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
	return ui.Control{ID: "person-" + person.Name, Look: ui.Bare, Box: box, Name: name, Hint: title + ". " + about(person), Press: func() { s.openPerson(person.Name) }}
}

func (s *session) heldButton(thing campus.Sight, box geom.Rect) ui.Control {
	return ui.Control{
		ID: "held-" + thing.Name, Look: ui.Card, Box: box, Name: "You hold: " + thingLabel(thing), Hint: thingLabel(thing) + ". " + about(thing),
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
	person, look, weapon := s.last.People[i], s.costume(name), s.last.Avatar.BestWeapon()
	loot := s.lootShelf(person.Holding, "Holds nothing that you could take.")
	s.open(func(f *ui.Frame) {
		cardHeight, rows := ui.Pick(f, 84.0, 62, 100), 0.0
		if weapon.Damage > 0 {
			rows = ui.Touch + ui.Gap
		}
		room := s.sh.Sheet(f, look.title, sheetWidth, cardHeight+tagHeight+ui.Gap+loot.height(f)+rows)
		card := room.CutTop(cardHeight, 0)
		portrait := card.CutLeft(min(card.H, 80), 10)
		f.Oval(portrait.Limit(portrait.W, portrait.W), f.Theme.Edge)
		look.paintPortrait(f, portrait.Inset(4, 4))
		health := card.CutTop(22, 2)
		paintHearts(f, health.CutLeft(54, 6).Center(), 16, person.Health)
		f.Text(health, vitals(person), ui.Bold(15))
		f.Text(card, about(person), ui.Regular(ui.Pick(f, 16.0, 14, 14)).In(f.Theme.Muted).Top())
		f.Text(room.CutTop(tagHeight, ui.Gap), "Take from them, at no cost in time:", ui.Bold(14).In(f.Theme.Accent))
		if weapon.Damage > 0 {
			s.layoutHit(f, room.CutBottom(ui.Touch, ui.Gap), name, weapon)
		}
		loot.layout(f, room)
	})
}

func (s *session) layoutHit(f *ui.Frame, box geom.Rect, victim string, weapon campus.Sight) {
	label := "Hit with the " + thingName(weapon.Name)
	suggested := s.suggests(campus.Hit, victim)
	f.Add(suggest(ui.Control{
		ID: "hit", Box: box, Icon: "attack", Label: label, Name: label, Shortcut: "h", Hint: about(weapon) + " Hitting takes one tick. Key: H.",
		Press: s.closeThen(func() { s.do(campus.Command{Verb: campus.Hit, Object: victim}) }),
	}, suggested))
	if suggested {
		paintPointer(f, box.At(1, 0).Add(geom.Pt(-8, 6)))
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
	button := func(verb campus.Verb) ui.Control {
		return ui.Control{
			ID: string(verb), Label: ui.Capitalized(string(verb)), Default: true,
			Press: s.closeThen(func() { s.do(campus.Command{Verb: verb, Object: name}) }),
		}
	}
	buttons := []ui.Control{button(campus.Drop)}
	if thing.Armed {
		buttons = append(buttons, button(campus.Disarm))
	} else if thing.Bomb {
		buttons = append(buttons, button(campus.Arm))
	}
	s.open(func(f *ui.Frame) {
		room := s.sh.Sheet(f, thingLabel(thing), 400, 150)
		f.Buttons(room.CutBottom(ui.Touch, 10), buttons...)
		paintThing(f, thing, within(room.CutLeft(76, 12)))
		f.Text(room, about(thing), ui.Regular(16))
	})
}
