package lineup

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
)

// A Lineup draws lanes, and walks its fighters to wherever they put them.
// In each frame a scene sets its fields, and calls [Lineup.PaintGrounds] and then [Lineup.Layout].
type Lineup struct {
	*duelview.Previews
	Lanes []Lane
	// Guessed is set if the rival's order only stands in for a secret one.
	Guessed bool
	// Marked is the fighter that the player has in hand, or zero.
	Marked duel.FighterID
	// Read is the rival that the player has pressed, to read about it, or zero.
	Read duel.FighterID
	// Carried, if set, is where the marked fighter has been dragged to.
	Carried *Carry

	field   field
	walkers [2 * duel.TeamSize]walker
}

// A Carry is how far a fighter has been dragged from a place.
type Carry struct {
	From int
	By   geom.Point
}

// A walker is a fighter on its way. X is its lane, and Y how far it has stepped back, from 0 to 1.
type walker struct {
	at, goal geom.Point
	placed   bool
}

// Update lets dt seconds pass.
func (l *Lineup) Update(dt float64) {
	const rate, near = 18, 0.01
	for i := range l.walkers {
		w := &l.walkers[i]
		w.at = w.goal.Lerp(w.at, math.Exp(-rate*dt))
		if w.at.Sub(w.goal).Len() < near {
			w.at = w.goal
		}
	}
}

// PaintGrounds fits the lanes into some room, and paints the scenery. It goes under everything, the header too.
func (l *Lineup) PaintGrounds(f *ui.Frame, room geom.Rect, scenery stage.Scenery) {
	powers := l.View.Rules().HasPowers()
	if f.Form == ui.Tall {
		l.field = planDown(room, len(l.Lanes), powers)
	} else {
		l.field = planAcross(f, room, len(l.Lanes), powers)
	}
	scenery.View = stage.Beyond(f.Bounds, l.field.sky)
	scenery.Clock = f.Ambient()
	scenery.Grounds(f.Canvas)
	for place := range l.Lanes {
		scenery.Pit(f.Canvas, l.field.pit(float64(place)))
	}
}

// Step returns the way from one lane to the next.
func (l *Lineup) Step() geom.Point { return l.field.step() }

// Layout lays out the fighters. Each of the deciding side's is the control that offer returns for it.
func (l *Lineup) Layout(f *ui.Frame, offer func(id duel.FighterID) ui.Control) {
	for place := range l.Lanes {
		l.addControls(f, place, offer)
	}
	duelview.LayoutTeamPowers(f, l.field.sky, l.Board.TeamPowers, duel.Triggered{})
	l.aim(f)
	for place := range l.Lanes {
		l.drawLane(f, place)
	}
	if l.Carried != nil {
		l.drawCarried(f)
	}
}

// addControls puts a lane into words. A screen reader also gets each square of the table.
func (l *Lineup) addControls(f *ui.Frame, place int, offer func(id duel.FighterID) ui.Control) {
	lane := &l.Lanes[place]
	own, rival := l.View.Side, l.View.Side.Rival()
	if id := lane.fighters[own]; id != 0 {
		card := duelview.FighterCard(l.Board, id)
		control := card.Named(offer(id))
		control.Look = ui.Bare
		control.Box = l.field.half(float64(place), own)
		control.Hint = card.Summary()
		f.Add(control)
		for i, other := range l.Lanes {
			if other.fighters[rival] != 0 {
				f.Add(l.Pairing(l.field.half(float64(i), rival), id, other.fighters[rival]))
			}
		}
	}
	if id := lane.fighters[rival]; id != 0 {
		l.addRival(f, l.field.half(float64(place), rival), id, cmp.Or(lane.visitor(rival), id))
	}
	number := strconv.Itoa(place + 1)
	if lane.preview != nil {
		words := duelview.DuelWords(l.Board, lane.preview)
		if l.guessed(place) {
			words = "If the guess is right: " + words
		}
		f.Add(ui.Control{ID: "lane-" + number, Look: ui.Bare, Box: l.markBox(place), Name: words, Hint: words + "\n" + l.marksHint()})
	}
}

// addRival puts a rival into words. A press there reads whoever is shown, as a hint does for the keyboard.
func (l *Lineup) addRival(f *ui.Frame, box geom.Rect, id, shown duel.FighterID) {
	card := duelview.FighterCard(l.Board, id)
	picture := card.Picture(box)
	picture.Hint = card.Summary()
	f.Add(picture)
	f.Add(ui.Control{
		ID: "read-" + strconv.Itoa(int(id)), Role: ui.RoleToggle, Look: ui.Bare, Box: box, PointerOnly: true,
		Name: "About " + duelview.FighterName(l.Board, shown), Selected: shown == l.Read,
		Press: func() { l.read(shown) },
	})
}

func (l *Lineup) read(id duel.FighterID) {
	if id == l.Read {
		id = 0
	}
	l.Read = id
}

// aim sends each fighter toward its place.
func (l *Lineup) aim(f *ui.Frame) {
	for place, lane := range l.Lanes {
		for _, id := range lane.fighters {
			if id == 0 {
				continue
			}
			w := &l.walkers[id-1]
			w.goal = geom.Pt(float64(place), 0)
			if lane.visitor(id.Side()) != 0 {
				w.goal.Y = 1
			}
			if !w.placed || f.Calm || l.carries(id) {
				w.at = w.goal
			}
			w.placed = true
			if w.at != w.goal {
				f.Animate()
			}
		}
	}
}

func (l *Lineup) carries(id duel.FighterID) bool { return l.Carried != nil && id == l.Marked }

func (l *Lineup) drawLane(f *ui.Frame, place int) {
	lane := &l.Lanes[place]
	for side := range duel.Side(2) {
		shown := lane.fighters[side]
		if shown != 0 {
			l.drawHost(f, lane, shown)
		}
		if visitor := lane.visitor(side); visitor != 0 {
			shown = visitor
			l.drawFighter(f, visitor, l.field.stand(float64(place), side, 0), look{bearingIn(lane, side), visitorWash, lane.fates[side]})
		}
		if shown != 0 {
			l.layoutPlate(f, place, shown)
		}
	}
	l.drawMarks(f, place)
}

func (l *Lineup) layoutPlate(f *ui.Frame, place int, id duel.FighterID) {
	side := id.Side()
	card := duelview.FighterCard(l.Board, id)
	fate := l.Lanes[place].fates[side]
	key := strconv.Itoa(place+1) + "-" + card.Tribe.Key
	if card.HasPower() {
		LayoutPower(f, "power-"+key, l.field.tagBox(float64(place), side), card, fate.Lit)
	}
	box := l.field.plateBox(float64(place), side)
	f.Explain("plate-"+key, box, plateHint(l.Board.OffersUpgrades))
	p := plate{card: card, bite: fate.Bite, marked: id == l.Marked || id == l.Read, canBuy: l.View.CanBuy(card.ID), sign: l.sign(place, side)}
	p.layout(f, box)
}

// LastOrder returns a side's standing fighters as they were last ordered, or by number before that.
func (l *Lineup) LastOrder(side duel.Side) []duel.FighterID {
	if len(l.Board.Past) == 0 {
		return l.View.Standing(side)
	}
	fallen := func(id duel.FighterID) bool { return l.View.Fighter(id).Defeated() }
	return slices.DeleteFunc(slices.Clone(l.Board.Past[0].Orders[side]), fallen)
}
