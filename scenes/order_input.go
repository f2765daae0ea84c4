package scenes

import (
	"math"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
)

// How presses, keys and drags rearrange an order.

// settle puts down whoever is held, in a new order.
func (o *orderScene) settle(order []duel.FighterID) {
	o.held = 0
	o.carry = nil
	o.arrange(order)
	o.announce()
}

func (o *orderScene) announce() {
	o.flow.Announce("Your order: " + duelview.OrderWords(o.flow.board(), o.order()))
}

// lifted reports whether a fighter has been picked up, and is not being dragged.
func (o *orderScene) lifted() bool { return o.held != 0 && o.carry == nil }

// pick lifts a fighter, or swaps it with the one that is lifted.
func (o *orderScene) pick(id duel.FighterID) {
	if o.held == 0 {
		o.held = id
		o.forecast()
		return
	}
	o.settle(o.orders().Swapped(o.held, o.place(id))[o.side])
}

func (o *orderScene) key(id duel.FighterID, key ui.Key) (used bool) {
	direction := key.Direction()
	switch position, err := strconv.Atoi(string(key)); {
	case err == nil && position >= 1 && position <= len(o.order()):
		o.move(id, position-1)
	case id == o.held && direction != geom.Point{}:
		o.move(id, o.place(id)+int(direction.X+direction.Y))
	default:
		return false
	}
	o.announce()
	return true
}

func (o *orderScene) drag(id duel.FighterID, d ui.Drag) {
	if o.carry == nil {
		o.held = id
		o.carry = &lineup.Carry{From: o.place(id)}
	}
	o.carry.By = d.Offset // which is zero for a canceled drag, and so puts the fighter back
	if step := o.flow.animator.Step(); step != (geom.Point{}) {
		o.move(id, o.carry.From) // whoever it has only passed over goes back
		o.move(id, o.carry.From+int(math.Round(d.Offset.Dot(step)/step.Dot(step))))
	}
	if d.Dropped || d.Canceled {
		o.settle(o.order())
	}
}

// move has a fighter change places with the teammate in a lane, so that the other duels stay as they are.
func (o *orderScene) move(id duel.FighterID, to int) {
	o.arrange(o.orders().Swapped(id, geom.Clamp(to, 0, len(o.order())-1))[o.side])
}

func (o *orderScene) shuffle() {
	order := o.order()
	o.flow.Rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	o.settle(order)
}

func (o *orderScene) fighterControl(id duel.FighterID) ui.Control {
	name := "Position " + strconv.Itoa(o.place(id)+1)
	if o.place(id) >= len(o.rivals) {
		name += ", resting"
	}
	return ui.Control{
		Role: ui.RoleToggle, Name: name + ".", Selected: id == o.held,
		Press: func() { o.pick(id) },
		Key:   func(key ui.Key) bool { return o.key(id, key) },
		Drag:  func(d ui.Drag) { o.drag(id, d) },
	}
}
