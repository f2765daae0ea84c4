package scenes

import (
	"cmp"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
)

// A callScene asks for a fighter to call with, or to answer with. One press chooses, and another sends.
type callScene struct {
	flow     *matchFlow
	previews duelview.Previews
	lineup   lineup.Lineup
	// caller is the rival who has stepped up, or zero if it is this side that calls.
	caller duel.FighterID
	chosen duel.FighterID
}

func showCall(flow *matchFlow) {
	c := &callScene{flow: flow, previews: duelview.Previews{View: flow.Session.View(), Board: flow.board()}, caller: flow.Session.Next().Opponent}
	c.lineup = lineup.Lineup{Previews: &c.previews}
	flow.show(c)
	flow.Announce(paint.Plain(c.advice()))
}

func (c *callScene) choose(id duel.FighterID) {
	c.chosen = id
	c.lineup.Read = 0
	c.flow.Surface().SetFocus("send")
}

func (c *callScene) send(choice duel.Choice) { c.flow.decide(c.flow.Session.Choose(choice)) }

func (c *callScene) Update(dt float64) { c.lineup.Update(dt) }

func (c *callScene) Layout(f *ui.Frame) {
	if c.flow.Settings().Table {
		c.layoutTable(f)
	} else {
		c.layoutLineup(f)
	}
}

func (c *callScene) layoutHeader(f *ui.Frame) geom.Rect {
	verb := " calls"
	if c.caller != 0 {
		verb = " answers"
	}
	view := &c.previews.View
	return c.flow.header(f, turnTitle(f, view.Round(), view.Side, verb), c.flow.hintButton(c.send))
}

func (c *callScene) layoutLineup(f *ui.Frame) {
	rows := c.buttonRows(f)
	lanes, note, buttons := lineup.Split(f, len(rows))
	words := c.advice()
	if about := cmp.Or(c.lineup.Read, c.chosen); about != 0 {
		words = duelview.FighterCard(c.flow.board(), about).Summary()
	}
	c.lineup.Lanes = lineup.CallOut(&c.previews, c.chosen)
	c.lineup.Marked = c.chosen
	c.lineup.PaintGrounds(f, lanes, c.flow.animator.Scenery())
	c.layoutHeader(f)
	lineup.LayoutAdvice(f, lineup.NotePlate(f, note), words)
	c.lineup.Layout(f, c.fighterControl)
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

func (c *callScene) advice() string {
	if c.caller == 0 {
		return "Press a fighter to try it against each rival, then send it out. The rival picks whom it meets."
	}
	caller := duelview.FighterName(c.flow.board(), c.caller)
	if c.previews.View.CanBuy(c.caller) {
		return caller + " has stepped up, with coins that may change these duels. Press who will answer, then send it out."
	}
	return caller + " has stepped up. Press the fighter who will answer, then send it out."
}

func (c *callScene) buttonRows(f *ui.Frame) [][]ui.Control {
	send := ui.Control{
		ID: "send", Look: ui.Primary, Label: "Send", Deliberate: true, Disabled: c.chosen == 0,
		Press: func() { c.send(duel.Send(c.chosen)) },
	}
	if c.chosen != 0 {
		send.Label += " " + string(c.flow.board().Card(c.chosen).Name)
	}
	table := c.flow.tableButton()
	log := c.flow.logButton()
	wayOut := c.flow.wayOutButton()
	switch {
	case table.Selected && f.Form != ui.Tall: // in a narrow column beside the table
		return [][]ui.Control{{log, wayOut}, {iconOnly(table), send}}
	case f.Form == ui.Short:
		return [][]ui.Control{{log, table, wayOut, send}}
	}
	return [][]ui.Control{{log, table, wayOut}, {send}}
}

func (c *callScene) fighterControl(id duel.FighterID) ui.Control {
	return ui.Control{
		Role: ui.RoleToggle, Name: "Choose", Selected: id == c.chosen, Disabled: !c.previews.View.Fresh(id), Default: true,
		Press: func() { c.choose(id) },
	}
}

func (c *callScene) layoutTable(f *ui.Frame) {
	const adviceLines = 3
	view := &c.previews.View
	rows := c.buttonRows(f)

	duelview.Backdrop(f, c.flow.animator.Night())
	grid, note, buttons := duelview.SplitForPreviews(f, c.layoutHeader(f), len(rows), adviceLines)
	c.previews.LayoutTop(f, grid)
	for i, id := range view.Standing(view.Side) {
		c.layoutRow(f, c.previews.Row(i), id)
	}
	c.layoutFormula(f, note)
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

func (c *callScene) layoutRow(f *ui.Frame, box geom.Rect, id duel.FighterID) {
	control := c.fighterControl(id)
	control.Box = box
	tag := paint.Inline("play")
	if control.Disabled {
		tag = paint.Tint(f.Theme.Muted, paint.Inline("check"))
	}
	c.previews.LayoutRow(f, id, control, tag, "A fighter duels once a round. One with an arrow can still be sent.")
}

// layoutFormula lays out the advice and, if there is room, how the table's numbers come about.
func (c *callScene) layoutFormula(f *ui.Frame, box geom.Rect) {
	const mostHeight, roomForFormula = 170, 54
	box.H = min(box.H, mostHeight)
	room := lineup.NotePlate(f, box)
	words := c.advice()
	if view := &c.previews.View; room.H >= roomForFormula {
		words += ui.Pick(f, "\n\n", "\n", "\n") + duelview.DamageNow(view.Rules().Blow(view.Round()))
	}
	lineup.LayoutAdvice(f, room, words)
}
