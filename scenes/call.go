package scenes

import (
	"cmp"
	"fmt"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
)

// A callScene asks for a fighter to call with, or to answer with. The one that is chosen stands in the lane of the next duel.
type callScene struct {
	flow   *matchFlow
	view   duel.View
	orders lineup.Orders
	// place is that of the next duel.
	place int
	lanes []lineup.Lane
}

func showCall(flow *matchFlow) {
	c := &callScene{flow: flow, view: flow.Session.View()}
	c.orders, c.place = flow.animator.Lanes()
	c.choose(c.chosen())
	flow.showOnStage(c)
	flow.Announce(paint.Plain(c.advice()))
}

func (c *callScene) chosen() duel.FighterID { return c.orders[c.view.Side][c.place] }

// caller returns the rival who has stepped up, or zero if it is this side that calls.
func (c *callScene) caller() duel.FighterID { return c.view.Next().Opponent }

func (c *callScene) choose(id duel.FighterID) {
	c.orders = c.orders.Swapped(id, c.place)
	forecaster := lineup.Forecaster{Match: &c.view.Match, Board: c.flow.board(), Side: c.view.Side}
	c.lanes = forecaster.CallOut(c.orders, c.place, cmp.Or(c.caller(), id))
}

func (c *callScene) send(choice duel.Choice) {
	c.flow.animator.Arrange(c.orders)
	c.flow.decide(c.flow.Session.Choose(choice))
}

func (c *callScene) Update(dt float64) { c.flow.animator.Play(dt) }

func (c *callScene) Layout(f *ui.Frame) {
	title := "%s calls"
	if c.caller() != 0 {
		title = "%s answers"
	}
	send := ui.Control{
		ID: "send", Look: ui.Primary, Label: fmt.Sprintf("Send %v", c.flow.board().Card(c.chosen()).Name), Deliberate: true, Default: true,
		Press: func() { c.send(duel.Send(c.chosen())) },
	}
	dock := lineup.Dock{
		Note: lineup.Words(f, "advice", c.advice(), f.Regular(ui.AdviceText)), NoteLines: 2,
		Controls: c.flow.decisionRow(f, send, c.flow.autoplayButton()),
	}
	picture := &lineup.Picture{Lanes: c.lanes, Marked: c.chosen(), Deciding: true, Side: c.view.Side, Offer: c.fighterControl}
	c.flow.animator.Layout(f, picture, dock, func() {
		c.flow.header(f, turnTitle(f, c.view.Round(), fmt.Sprintf(title, duelview.TribeName(c.view.Side))), c.flow.hintButton(c.send))
	})
}

func (c *callScene) advice() string {
	if c.caller() == 0 {
		return "Press a fighter to try it against each rival, then send it out. The rival picks whom it meets."
	}
	return fmt.Sprintf("%s has stepped up. Press the fighter who will answer, then send it out.", duelview.FighterName(c.flow.board(), c.caller()))
}

func (c *callScene) fighterControl(id duel.FighterID) ui.Control {
	return ui.Control{
		Role: ui.RoleToggle, Name: "Choose", Selected: id == c.chosen(), Disabled: !c.view.Fresh(id),
		Press: func() {
			c.choose(id)
			c.flow.Surface().SetFocus("send")
		},
	}
}
