package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
	"tournament-duel/scenes/internal/shell"
)

// An orderScene is where a leader lines fighters up. The session holds the order as it is arranged.
type orderScene struct {
	flow       *matchFlow
	side       duel.Side
	view       duel.View
	forecaster lineup.Forecaster
	// rivals is as much of their order as has been shown, and then the rest as they last stood.
	rivals []duel.FighterID
	// held has been picked up by a tap or a key or, if there is a carry, follows the pointer.
	held  duel.FighterID
	carry *lineup.Carry
	// lanes and total are the forecast, as of the last change.
	lanes []lineup.Lane
	total string
}

func showOrder(flow *matchFlow) {
	o := &orderScene{flow: flow, side: flow.Session.Turn(), view: flow.Session.View()}
	shown := o.view.ShownOrder()
	guessed := slices.DeleteFunc(o.lastRivalOrder(), func(id duel.FighterID) bool {
		return slices.Contains(shown, id) || o.view.Fighter(id).Defeated()
	})
	o.rivals = slices.Concat(shown, guessed)
	o.forecaster = lineup.Forecaster{Match: &o.view.Match, Board: flow.board(), Side: o.side}
	if len(guessed) > 1 {
		o.forecaster.Guesses = len(guessed)
	}
	o.forecast()
	flow.showOnStage(o)
}

func (o *orderScene) lastRivalOrder() []duel.FighterID {
	if past := o.flow.board().Past; len(past) > 0 {
		return slices.Clone(past[0].Orders[o.side.Rival()])
	}
	return o.view.Standing(o.side.Rival())
}

func (o *orderScene) order() []duel.FighterID { return o.flow.Session.Order(o.side) }

func (o *orderScene) orders() (orders lineup.Orders) {
	orders[o.side], orders[o.side.Rival()] = o.order(), o.rivals
	return orders
}

func (o *orderScene) place(id duel.FighterID) int { return slices.Index(o.order(), id) }

func (o *orderScene) arrange(order []duel.FighterID) {
	o.flow.Session.Arrange(o.side, order)
	o.forecast()
}

// forecast works out the round as it is arranged or, while a fighter is lifted, how that one fares in each place.
func (o *orderScene) forecast() {
	var tried duel.FighterID
	if o.lifted() {
		tried = o.held
	}
	o.lanes = o.forecaster.Round(o.orders(), tried)
	o.total = o.forecaster.Total(o.orders())
	if o.forecaster.Guesses > 0 {
		o.total = fmt.Sprintf("If they keep this order: %s", o.total)
	}
}

func (o *orderScene) lock(pace play.Pace) {
	o.flow.animator.Arrange(o.orders())
	o.flow.Session.SetPace(o.side, pace)
	o.flow.decide(o.flow.Session.Choose(duel.Order(o.order()...)))
}

func (o *orderScene) Update(dt float64) { o.flow.animator.Play(dt) }

func (o *orderScene) Layout(f *ui.Frame) {
	picture := &lineup.Picture{Lanes: o.lanes, Marked: o.held, Carried: o.carry, Deciding: true, Side: o.side, Offer: o.fighterControl}
	dock := lineup.Dock{Note: o.note(f), NoteLines: 3, Controls: o.buttons(f)}
	o.flow.animator.Layout(f, picture, dock, func() { o.layoutHeader(f) })
}

func (o *orderScene) layoutHeader(f *ui.Frame) {
	header := shell.Header{
		Title:   "Your order",
		Buttons: []ui.Control{o.flow.hintButton(func(choice duel.Choice) { o.settle(choice.Fighters()) })},
		Menu:    o.flow.pauseMenu(),
	}
	if o.flow.Session.Shared() {
		header.Title = fmt.Sprintf("%s's order", duelview.TribeName(o.side))
	}
	// On a phone, eight full plates of Classic are numbers enough, and no rule there depends on the round.
	if f.Form != ui.Tall || o.view.Rules().Set == duel.Masks {
		header.Title = turnTitle(f, o.view.Round(), header.Title)
	}
	if o.forecaster.Guesses > 0 && len(o.flow.board().Past) > 0 {
		header.Menu = append(header.Menu, ui.Control{ID: "past", Label: "Past orders", Press: o.openPast})
	}
	f.Describe("round", o.flow.layoutHeader(f, header).Limit(0, 0), roundTitle(o.view.Round()))
}

func (o *orderScene) openPast() {
	o.flow.OpenPages("Their past orders", shell.NarrowSheet, func(f *ui.Frame) []ui.Block {
		return duelview.PastOrders(f, o.flow.board(), o.side.Rival())
	})
}

func (o *orderScene) note(f *ui.Frame) ui.Block {
	if !o.lifted() {
		return ui.Stack(ui.TightGap,
			lineup.Words(f, "total", o.total, f.Bold(ui.AdviceText).In(f.Theme.Accent)),
			lineup.Words(f, "advice", o.advice(), f.Regular(ui.AdviceText)))
	}
	words := "Press a teammate to swap places."
	if card := duelview.FighterCard(o.flow.board(), o.held); card.HasPower() {
		words = card.PowerWords() + "\n" + words
	}
	return lineup.Words(f, "advice", words, f.Regular(ui.AdviceText))
}

func (o *orderScene) advice() string {
	board, rules, rival := o.flow.board(), o.view.Rules(), duelview.TribeName(o.side.Rival())
	switch round := o.view.Round(); {
	case o.flow.options.Advice != "":
		return o.flow.options.Advice
	case rules.Set == duel.Masks && round >= duel.Nightfall:
		return fmt.Sprintf("Night has fallen: every blow deals %d more this round.", rules.Blow(round).Bonus)
	case len(o.rivals) == 1:
		return "One rival is left. Drag the fighter who should meet it into the duel."
	case o.forecaster.Guesses == 0:
		return "Their order is known. Drag yours to change who meets whom, and press a rival to see the sums."
	case len(board.Past) == 0:
		return fmt.Sprintf("%s's real order is secret. Drag your fighters to swap them, or press a rival for details.", rival)
	}
	results := duelview.FallenWords(board)
	if results == "" || board.Round == 1 {
		results = "A bar's dark red part was lost last round."
	}
	return results + " " + fmt.Sprintf("%s's new order is secret.", rival)
}

func (o *orderScene) buttons(f *ui.Frame) ui.Block {
	shuffle := ui.Control{ID: "shuffle", Label: "Shuffle", Shortcut: "r", Press: o.shuffle, Hint: "A random order cannot be guessed."}
	repeat := ui.Control{
		ID: "repeat", Label: "Repeat my order", Press: func() { o.lock(play.KeepGoing) },
		Hint: "Your order is played round after round, until someone falls or you stop it.",
	}
	if o.flow.Session.Shared() {
		repeat.Hint = "If you both choose this, both orders are played round after round until someone falls."
	}
	lock := ui.Control{ID: "lock", Look: ui.Primary, Label: "Lock in", Deliberate: true, Default: true, Shortcut: "l", Press: func() { o.lock(play.ByHand) }}
	return o.flow.decisionRow(f, lock, shuffle, o.flow.autoplayButton(repeat))
}
