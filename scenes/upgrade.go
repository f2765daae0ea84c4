package scenes

import (
	"fmt"
	"strings"

	"tournament-duel/duel"
	"tournament-duel/internal/geom"
	"tournament-duel/internal/play"
	"tournament-duel/internal/stage"
	"tournament-duel/internal/ui"
	"tournament-duel/internal/ui/paint"
)

// layoutUpgrade asks about an upgrade, with what each answer would make of the duel.
func (b *battle) layoutUpgrade(f *ui.Frame, box geom.Rect) {
	view, board := b.session.View(), &b.director.board
	next := view.Next()
	room := f.Panel(box, stage.TribeOf(next.Side).Palette.Main)

	var cards [2]geom.Rect
	var prompt, always geom.Rect
	if f.Form == ui.Tall {
		row := room.CutTop(geom.Clamp(room.H-256, 52, 66), 4)
		cards = [2]geom.Rect{row.Column(0, 2, 4), row.Column(1, 2, 4)}
		prompt, always = room.CutTop(22, 2), room.CutBottom(ui.Touch, 0)
	} else {
		column := room.CutLeft(ui.Pick(f, 200.0, 146, 0), 10)
		cards = [2]geom.Rect{column.Row(0, 2, 4), column.Row(1, 2, 4)}
		prompt = room.CutTop(ui.Touch, 2)
		always = prompt.CutRight(ui.Pick(f, 230.0, 190, 0), 6)
	}
	for _, id := range []duel.FighterID{next.Fighter, next.Opponent} {
		fighterCard(board, id).show(f, cards[id.Side()], id == next.Fighter)
	}
	f.Text(prompt, fmt.Sprintf("%s has %s%d. An upgrade costs %d.",
		fighterName(board, next.Fighter), coinIcon(), view.Fighter(next.Fighter).Coins, duel.UpgradeCost), ui.Bold(ui.Pick(f, 18.0, 15, 15)))

	now, columns := view.Preview(next.Fighter, next.Opponent), ui.Pick(f, 4, 4, 2)
	option := func(i int, id, title string, outcome duel.Outcome, choice duel.Choice, plan play.Plan) {
		cell, lines := room.Cell(i, columns, 4/columns, 4), b.forecast(f, next.Side, now, outcome)
		f.Add(ui.Control{
			ID: id, Look: ui.Card, Box: cell, Name: title + ": " + strings.Join(lines[:], ", "), Default: i == 0, Deliberate: true, Shortcut: ui.Key("adsn"[i]),
			Hint: "The coming duel after this choice, if nothing more is bought. An arrow marks what changes.", Press: func() { b.answer(choice, plan) },
		})
		f.Slab(cell.Inset(1, 1), f.Theme.Raised.Fade(0.55))
		cell = cell.Inset(ui.Pick(f, 10.0, 6, 8), ui.Pick(f, 8.0, 6, 5))
		f.Label(cell.Row(0, 4, 0), title, ui.Bold(ui.Pick(f, 18.0, 15, 15)))
		for j, line := range lines {
			f.Label(cell.Row(1+j, 4, 0), line, ui.Regular(ui.Pick(f, 16.0, 14, 14)).In(f.Theme.Muted))
		}
	}
	for i, stat := range stats() {
		title := paint.Tint(stage.StatColor(stat), signed(board.Rules.UpgradePoints())+" "+stat.String()) + " " + statIcon(stat)
		option(i, "buy-"+stat.String(), title, view.PreviewUpgrade(next.Fighter, next.Opponent, stat), duel.Buy(stat), play.Plan(stat))
	}
	option(3, "decline", "Keep coins", now, duel.Decline(), play.KeepCoins)
	f.Checkbox(ui.Control{
		ID: "always", Box: always, Label: "Always, for " + string(board.Card(next.Fighter).Name), Selected: b.always,
		Hint:  "Give the same answer whenever this fighter is asked. Upgrade plans, in the pause menu, changes it.",
		Press: func() { b.always = !b.always },
	})
}

func (b *battle) answer(choice duel.Choice, plan play.Plan) {
	if view := b.session.View(); b.always {
		b.session.SetPlan(view.Next().Fighter, plan)
	}
	b.always, b.asking = false, false
	b.check(b.session.Choose(choice))
	b.director.take(b.session.Events())
}

// forecast describes a duel for one side, and marks whatever differs from how it stands now.
func (b *battle) forecast(f *ui.Frame, side duel.Side, now, then duel.Outcome) [3]string {
	damage := func(verb string, by duel.Side) string {
		words := verb + " " + brief(now.Damage[by])
		if then.Damage[by] == now.Damage[by] {
			return words
		}
		return paint.Tint(f.Theme.Good, words+paint.Inline("to")+brief(then.Damage[by]))
	}
	ending := func(o duel.Outcome) string {
		switch {
		case o.Fallen != 0 && o.Fallen.Side() != side:
			return "Rival falls"
		case o.Fallen != 0:
			return "You fall"
		case o.First == side:
			return "Strike first"
		}
		return "Strike second"
	}
	last := ending(then)
	if last != ending(now) {
		last = paint.Tint(f.Theme.Good, last+"!")
	}
	return [3]string{damage("Deal", side), damage("Take", side.Rival()), last}
}
