package scenes

import (
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
	"tournament-duel/scenes/internal/duelview"
)

// A callScene asks for a fighter to call with, or to answer with.
type callScene struct {
	flow     *matchFlow
	previews duelview.Previews
	// verb is what the side does now, and advice how.
	verb, advice string
}

func showCall(flow *matchFlow) {
	c := &callScene{
		flow: flow, previews: duelview.Previews{View: flow.Session.View(), Board: flow.board()},
		verb: "calls", advice: "Press a row to send that fighter out. The rival then picks whom it meets.",
	}
	if next := flow.Session.Next(); next.Phase == duel.Answering {
		c.verb = "answers"
		c.advice = duelview.FighterName(flow.board(), next.Opponent) + " has stepped up. Press a row to answer with that fighter."
	}
	flow.show(ui.Still(c.layout))
	flow.Announce(paint.Plain(c.advice))
}

func (c *callScene) send(choice duel.Choice) { c.flow.decide(c.flow.Session.Choose(choice)) }

func (c *callScene) layout(f *ui.Frame) {
	const adviceLines = 3
	view := &c.previews.View
	title := turnTitle(f, view.Round(), view.Side, " "+c.verb)
	log := c.flow.logButton()
	log.Label = log.Name
	rows := [][]ui.Control{{log}, {c.flow.wayOutButton()}}
	if f.Form == ui.Tall {
		rows = [][]ui.Control{slices.Concat(rows...)}
	}

	duelview.Backdrop(f, c.flow.animator.Night())
	room := c.flow.header(f, title, c.flow.hintButton(c.send))
	grid, note, buttons := duelview.SplitForPreviews(f, room, len(rows), adviceLines)
	c.previews.LayoutTop(f, grid)
	for i, id := range view.Standing(view.Side) {
		c.layoutFighter(f, c.previews.Row(i), id)
	}
	c.layoutAdvice(f, note)
	f.ButtonRows(buttons, ui.TightGap, rows...)
}

func (c *callScene) layoutFighter(f *ui.Frame, box geom.Rect, id duel.FighterID) {
	fresh := c.previews.View.Fresh(id)
	tag := paint.Inline("play")
	if !fresh {
		tag = paint.Tint(f.Theme.Muted, paint.Inline("check"))
	}
	control := ui.Control{Box: box, Name: "Send", Deliberate: true, Disabled: !fresh, Default: true, Press: func() { c.send(duel.Send(id)) }}
	c.previews.LayoutRow(f, id, control, tag, "A fighter duels once a round. Press a row with an arrow to send that one.")
}

func (c *callScene) layoutAdvice(f *ui.Frame, box geom.Rect) {
	const mostHeight, roomForFormula = 170, 54
	box.H = min(box.H, mostHeight)
	room := duelview.InsideNote(f, box)
	words := c.advice
	if view := &c.previews.View; room.H >= roomForFormula {
		words += ui.Pick(f, "\n\n", "\n", "\n") + duelview.DamageNow(view.Rules().Blow(view.Round()))
	}
	f.Plate(box)
	f.Add(ui.Control{ID: "advice", Look: ui.Bare, Box: box, Name: words})
	f.Label(room, words, f.Regular(ui.AdviceText).Top())
}
