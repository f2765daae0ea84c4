package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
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

func (o *orderScene) lock(pace play.Pace) {
	o.flow.Session.SetPace(o.side, pace)
	o.flow.decide(o.flow.Session.Choose(duel.Order(o.order()...)))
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
	board, view := o.flow.board(), &o.previews.View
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
	case board.Rules.Set == duel.Masks && view.Round() >= duel.Nightfall:
		return fmt.Sprintf("Night has fallen: every blow deals %d more this round.", view.Rules().Blow(view.Round()).Bonus)
	case !o.lineup.Guessed && !board.OffersUpgrades:
		return rival + " has shown this order, so each result is exact."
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
