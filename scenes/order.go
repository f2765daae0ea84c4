package scenes

import (
	"math"
	"slices"
	"strconv"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
)

// An orderScene is where a leader lines fighters up. The session holds the order as it is arranged.
type orderScene struct {
	flow     *matchFlow
	side     duel.Side
	previews duelview.Previews
	lineup   lineup.Lineup
	// held has been picked up by a tap or a key or, if there is a carry, follows the pointer.
	held  duel.FighterID
	carry *lineup.Carry
}

func showOrder(flow *matchFlow) {
	o := &orderScene{flow: flow, side: flow.Session.Turn(), previews: duelview.Previews{View: flow.Session.View(), Board: flow.board()}}
	view := &o.previews.View
	o.lineup = lineup.Lineup{Previews: &o.previews, Guessed: len(view.ShownOrder()) < len(view.Standing(o.side.Rival()))}
	flow.show(o)
}

// rivalOrder returns as much of it as has been shown, and then the rest as they last stood.
func (o *orderScene) rivalOrder() []duel.FighterID {
	shown := o.previews.View.ShownOrder()
	rest := slices.DeleteFunc(o.lineup.LastOrder(o.side.Rival()), func(id duel.FighterID) bool { return slices.Contains(shown, id) })
	return slices.Concat(shown, rest)
}

// tabled reports whether the table takes the place of the line-up.
func (o *orderScene) tabled() bool {
	return o.flow.Settings().Table && !o.flow.Mode.Options().FewerButtons
}

func (o *orderScene) order() []duel.FighterID { return o.flow.Session.Order(o.side) }

func (o *orderScene) place(id duel.FighterID) int { return slices.Index(o.order(), id) }

func (o *orderScene) arrange(order []duel.FighterID) { o.flow.Session.Arrange(o.side, order) }

// settle puts down whoever is held, in a new order.
func (o *orderScene) settle(order []duel.FighterID) {
	o.held = 0
	o.lineup.Read = 0
	o.carry = nil
	o.arrange(order)
	o.announce()
}

func (o *orderScene) announce() {
	o.flow.Announce("Your order: " + duelview.OrderWords(o.flow.board(), o.order()))
}

func (o *orderScene) lock(pace play.Pace) {
	o.flow.Session.SetPace(o.side, pace)
	o.flow.decide(o.flow.Session.Choose(duel.Order(o.order()...)))
}

func (o *orderScene) hold(id duel.FighterID) {
	o.held = id
	o.lineup.Read = 0
}

// lifted reports whether a fighter has been picked up, and is not being dragged.
func (o *orderScene) lifted() bool { return o.held != 0 && o.carry == nil }

// pick lifts a fighter, or swaps it with the one that is lifted.
func (o *orderScene) pick(id duel.FighterID) {
	if o.held == 0 {
		o.hold(id)
		return
	}
	order := o.order()
	a, b := o.place(o.held), o.place(id)
	order[a], order[b] = order[b], order[a]
	o.settle(order)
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
		o.hold(id)
		o.carry = &lineup.Carry{From: o.place(id)}
	}
	o.carry.By = d.Offset // which is zero for a canceled drag, and so puts the fighter back
	step := o.step()
	o.move(id, o.carry.From+int(math.Round(d.Offset.Dot(step)/step.Dot(step))))
	if d.Dropped || d.Canceled {
		o.settle(o.order())
	}
}

// step returns the way across the screen from one place to the next.
func (o *orderScene) step() geom.Point {
	if o.tabled() {
		return o.previews.Row(1).Center().Sub(o.previews.Row(0).Center())
	}
	return o.lineup.Step()
}

func (o *orderScene) move(id duel.FighterID, to int) {
	others := slices.DeleteFunc(o.order(), func(other duel.FighterID) bool { return other == id })
	o.arrange(slices.Insert(others, geom.Clamp(to, 0, len(others)), id))
}

func (o *orderScene) shuffle() {
	order := o.order()
	o.flow.Rand.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	o.settle(order)
}

func (o *orderScene) Update(dt float64) { o.lineup.Update(dt) }

func (o *orderScene) Layout(f *ui.Frame) {
	var orders duelview.Orders
	orders[o.side] = o.order()
	orders[o.side.Rival()] = o.rivalOrder()
	o.previews.Arrange(orders)
	if o.tabled() {
		o.layoutTable(f)
	} else {
		o.layoutLineup(f)
	}
}

func (o *orderScene) layoutHeader(f *ui.Frame) geom.Rect {
	title := turnTitle(f, o.flow.Session.Round(), o.side, ui.Pick(f, ", order your fighters", " orders", " orders"))
	return o.flow.header(f, title, o.flow.hintButton(func(choice duel.Choice) { o.settle(choice.Fighters()) }))
}

func (o *orderScene) layoutLineup(f *ui.Frame) {
	rows := o.buttonRows(f)
	lanes, note, buttons := lineup.Split(f, len(rows))
	o.lineup.Lanes = o.lanes()
	o.lineup.Marked = o.held
	o.lineup.Carried = o.carry
	o.lineup.PaintGrounds(f, lanes, o.flow.animator.Scenery())
	o.layoutHeader(f)
	o.layoutNote(f, lineup.NotePlate(f, note))
	o.lineup.Layout(f, o.fighterControl)
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

// lanes returns the round as it is arranged or, while a fighter is lifted, how that one fares in each place.
func (o *orderScene) lanes() []lineup.Lane {
	if o.lifted() {
		return lineup.Trials(&o.previews, o.held)
	}
	return lineup.Round(&o.previews)
}

func (o *orderScene) layoutNote(f *ui.Frame, room geom.Rect) {
	board := o.flow.board()
	if len(board.Past) > 0 && o.held == 0 && o.lineup.Read == 0 {
		duelview.LayoutPastMasks(f, room.CutRight(ui.Pick(f, 116.0, 80, 80), ui.Gap).Inset(0, 3), board, o.side.Rival())
	}
	words := o.advice()
	if more := words + "\nIt is tried in each place. Press one to swap."; o.lifted() && lineup.AdviceFits(f, room, more) {
		words = more
	}
	lineup.LayoutAdvice(f, room, words)
}

func (o *orderScene) advice() string {
	board := o.flow.board()
	rival := o.flow.Mode.LeaderName(o.side.Rival())
	switch {
	case o.lineup.Read != 0:
		return duelview.FighterCard(board, o.lineup.Read).Summary()
	case o.lifted():
		return duelview.FighterCard(board, o.held).Summary()
	case o.held != 0 && duelview.FighterCard(board, o.held).HasPower():
		return duelview.FighterCard(board, o.held).PowerWords()
	case o.flow.Mode.Options().Advice != "":
		return o.flow.Mode.Options().Advice
	case !o.lineup.Guessed:
		return rival + " has shown this order, so each result is exact unless an upgrade is bought."
	case len(board.Past) == 0 && board.Rules.HasPowers():
		return "Drag your fighters into order, to light their powers. Press anyone to read theirs. The rival's order is a guess."
	case len(board.Past) == 0:
		return "Drag your fighters into order, or press one to try it against each rival. " + rival + "'s order is secret: this is a guess."
	}
	return rival + "'s order is secret. This guess is last round's."
}

func (o *orderScene) buttonRows(f *ui.Frame) [][]ui.Control {
	shuffle := ui.Control{ID: "shuffle", Label: "Shuffle", Icon: "dice", Shortcut: "s", Press: o.shuffle, Hint: "A random order cannot be guessed."}
	keepGoing := ui.Control{
		ID: "keep-going", Label: "Keep going", Icon: "repeat", Deliberate: true, Shortcut: "k", Press: func() { o.lock(play.KeepGoing) },
		Hint: "Play this order round after round, until someone falls or you stop it.",
	}
	lock := ui.Control{ID: "lock", Look: ui.Primary, Label: "Lock in", Deliberate: true, Default: true, Shortcut: "l", Press: func() { o.lock(play.ByHand) }}
	table := o.flow.tableButton()
	wayOut := o.flow.wayOutButton()
	switch {
	case o.flow.Mode.Options().FewerButtons:
		return [][]ui.Control{{wayOut, lock}}
	case table.Selected && f.Form != ui.Tall: // in a narrow column beside the table
		return [][]ui.Control{{iconOnly(table), wayOut}, {iconOnly(shuffle), keepGoing}, {lock}}
	case f.Form == ui.Short:
		return [][]ui.Control{{iconOnly(table), wayOut, keepGoing, shuffle, lock}}
	}
	return [][]ui.Control{{table, keepGoing, wayOut}, {shuffle, lock}}
}

func (o *orderScene) rests(id duel.FighterID) bool {
	return o.place(id) >= len(o.previews.View.Standing(o.side.Rival()))
}

func (o *orderScene) fighterControl(id duel.FighterID) ui.Control {
	name := "Position " + strconv.Itoa(o.place(id)+1)
	if o.rests(id) {
		name += ", resting"
	}
	return ui.Control{
		Role: ui.RoleToggle, Name: name + ".", Selected: id == o.held,
		Press: func() { o.pick(id) },
		Key:   func(key ui.Key) bool { return o.key(id, key) },
		Drag:  func(d ui.Drag) { o.drag(id, d) },
	}
}

func (o *orderScene) layoutTable(f *ui.Frame) {
	const leastNoteLines, mostNoteLines = 2, 5
	rows := o.buttonRows(f)
	noteLines := geom.Clamp(len(o.flow.board().Past)+1, leastNoteLines, mostNoteLines)

	duelview.Backdrop(f, o.flow.animator.Night())
	grid, note, buttons := duelview.SplitForPreviews(f, o.layoutHeader(f), len(rows), noteLines)
	o.previews.LayoutTop(f, grid)
	o.layoutRows(f)
	duelview.LayoutPastOrders(f, note, o.flow.board(), o.side.Rival(), o.flow.Mode.LeaderName(o.side.Rival()))
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

// layoutRows lays out a dragged row last, so that it passes over the others.
func (o *orderScene) layoutRows(f *ui.Frame) {
	order := o.order()
	for place, id := range order {
		if id != o.held || o.carry == nil {
			o.layoutRow(f, o.previews.Row(place), id)
		}
	}
	if o.carry != nil {
		box := o.previews.Row(o.carry.From)
		box.Y = geom.Clamp(box.Y+o.carry.By.Y, o.previews.Row(0).Y, o.previews.Row(len(order)-1).Y)
		o.layoutRow(f, box, o.held)
	}
}

func (o *orderScene) layoutRow(f *ui.Frame, box geom.Rect, id duel.FighterID) {
	tag := strconv.Itoa(o.place(id) + 1)
	if o.rests(id) {
		tag = paint.Inline("rests")
	}
	control := o.fighterControl(id)
	control.Box = box
	o.previews.LayoutRow(f, id, control, tag, "Its place in your order. It meets the rival in the same place, or rests if there is none.")
}
