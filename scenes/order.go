package scenes

import (
	"math"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/duelview"
)

// An orderScene is where a leader lines fighters up in secret. The session holds the order as it is arranged.
type orderScene struct {
	flow     *matchFlow
	side     duel.Side
	previews duelview.Previews
	// held has been picked up by a tap or a key, and dragged follows the pointer from its place at dragFrom.
	held, dragged duel.FighterID
	dragFrom      int
	dragBy        float64
}

func showOrder(flow *matchFlow) {
	o := &orderScene{flow: flow, side: flow.Session.Turn(), previews: duelview.Previews{View: flow.Session.View(), Board: flow.board()}}
	flow.show(ui.Still(o.layout))
}

func (o *orderScene) order() []duel.FighterID { return o.flow.Session.Order(o.side) }

func (o *orderScene) arrange(order []duel.FighterID) { o.flow.Session.Arrange(o.side, order) }

func (o *orderScene) announce() {
	o.flow.Announce("Your order: " + duelview.OrderWords(o.flow.board(), o.order()))
}

func (o *orderScene) lock(pace play.Pace) {
	o.flow.Session.SetPace(o.side, pace)
	o.flow.decide(o.flow.Session.Choose(duel.Order(o.order()...)))
}

// pick lifts a fighter, or swaps it with the one that is lifted.
func (o *orderScene) pick(id duel.FighterID) {
	if o.held == 0 {
		o.held = id
		return
	}
	order := o.order()
	a, b := slices.Index(order, o.held), slices.Index(order, id)
	order[a], order[b] = order[b], order[a]
	o.held = 0
	o.arrange(order)
	o.announce()
}

func (o *orderScene) key(id duel.FighterID, key ui.Key) (used bool) {
	switch position, err := strconv.Atoi(string(key)); {
	case err == nil && position >= 1 && position <= len(o.order()):
		o.move(id, position-1)
	case id == o.held && key.Direction().Y != 0:
		o.move(id, slices.Index(o.order(), id)+int(key.Direction().Y))
	default:
		return false
	}
	o.announce()
	return true
}

func (o *orderScene) drag(id duel.FighterID, d ui.Drag) {
	if o.dragged == 0 {
		o.dragged = id
		o.dragFrom = slices.Index(o.order(), id)
		o.held = 0
	}
	o.dragBy = d.Offset.Y // which is zero for a canceled drag, and so puts the fighter back
	rowHeight := o.previews.Row(1).Y - o.previews.Row(0).Y
	o.move(id, o.dragFrom+int(math.Round(o.dragBy/rowHeight)))
	if d.Dropped || d.Canceled {
		o.dragged = 0
		o.announce()
	}
}

func (o *orderScene) move(id duel.FighterID, to int) {
	others := slices.DeleteFunc(o.order(), func(other duel.FighterID) bool { return other == id })
	o.arrange(slices.Insert(others, geom.Clamp(to, 0, len(others)), id))
}

func (o *orderScene) shuffle() {
	order := o.order()
	o.flow.Rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	o.held = 0
	o.arrange(order)
	o.announce()
}

func (o *orderScene) layout(f *ui.Frame) {
	const leastNoteLines, mostNoteLines = 2, 5
	title := turnTitle(f, o.flow.Session.Round(), o.side, ui.Pick(f, ", order your fighters", " orders", " orders"))
	hint := o.flow.hintButton(func(choice duel.Choice) { o.arrange(choice.Fighters()) })
	rows := o.buttonRows(f)
	noteLines := geom.Clamp(len(o.flow.board().Past)+1, leastNoteLines, mostNoteLines)

	duelview.Backdrop(f, o.flow.animator.Night())
	room := o.flow.header(f, title, hint)
	grid, note, buttons := duelview.SplitForPreviews(f, room, len(rows), noteLines)
	o.previews.LayoutTop(f, grid)
	o.layoutFighters(f)
	duelview.LayoutPastOrders(f, note, o.flow.board(), o.side.Rival(), o.flow.Mode.LeaderName(o.side.Rival()))
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

func (o *orderScene) buttonRows(f *ui.Frame) [][]ui.Control {
	shuffle := ui.Control{ID: "shuffle", Label: "Shuffle", Icon: "dice", Shortcut: "s", Press: o.shuffle, Hint: "A random order cannot be guessed."}
	keepGoing := ui.Control{
		ID: "keep-going", Label: "Keep going", Icon: "repeat", Deliberate: true, Shortcut: "k", Press: func() { o.lock(play.KeepGoing) },
		Hint: "Play this order round after round, until someone falls or you stop it.",
	}
	lock := ui.Control{ID: "lock", Look: ui.Primary, Label: "Lock in", Deliberate: true, Default: true, Shortcut: "l", Press: func() { o.lock(play.ByHand) }}
	wayOut := o.flow.wayOutButton()
	switch f.Form {
	case ui.Tall:
		return [][]ui.Control{{keepGoing, wayOut}, {shuffle, lock}}
	case ui.Short: // too narrow for two labels side by side
		shuffle.Name = shuffle.Label
		shuffle.Label = ""
		return [][]ui.Control{{wayOut}, {shuffle, keepGoing}, {lock}}
	}
	return [][]ui.Control{{keepGoing, wayOut}, {shuffle}, {lock}}
}

// layoutFighters lays out a dragged row last, so that it passes over the others.
func (o *orderScene) layoutFighters(f *ui.Frame) {
	order := o.order()
	for place, id := range order {
		if id != o.dragged {
			o.layoutFighter(f, o.previews.Row(place), id, place)
		}
	}
	if place := slices.Index(order, o.dragged); place >= 0 {
		box := o.previews.Row(o.dragFrom)
		box.Y = geom.Clamp(box.Y+o.dragBy, o.previews.Row(0).Y, o.previews.Row(len(order)-1).Y)
		o.layoutFighter(f, box, o.dragged, place)
	}
}

func (o *orderScene) layoutFighter(f *ui.Frame, box geom.Rect, id duel.FighterID, place int) {
	tag := strconv.Itoa(place + 1)
	name := "Position " + tag
	if place >= len(o.previews.View.Standing(o.side.Rival())) {
		tag = paint.Inline("rests")
		name += ", resting"
	}
	control := ui.Control{
		Role: ui.RoleToggle, Box: box, Name: name + ".", Selected: id == o.held || id == o.dragged,
		Press: func() { o.pick(id) },
		Key:   func(key ui.Key) bool { return o.key(id, key) },
		Drag:  func(d ui.Drag) { o.drag(id, d) },
	}
	o.previews.LayoutRow(f, id, control, tag, "Its place in your order. It meets the rival in the same place, or rests if there is none.")
}
