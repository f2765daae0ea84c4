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
	"tournament-duel/scenes/internal/duelview"
)

// An upgradeScene asks what a fighter will buy, with what each answer would make of its duel.
type upgradeScene struct {
	flow     *matchFlow
	view     duel.View
	question duel.Decision
	// always turns the answer into the fighter's plan.
	always bool
}

// An upgradeOption is one answer.
type upgradeOption struct {
	id, title string
	shortcut  ui.Key
	choice    duel.Choice
}

func newUpgradeScene(flow *matchFlow) *upgradeScene {
	flow.animator.CallDuelists() // after a hurry, others may be in the ring
	return &upgradeScene{flow: flow, view: flow.Session.View(), question: flow.Session.Next()}
}

func (u *upgradeScene) Update(dt float64) { u.flow.animator.Play(dt) }

func (u *upgradeScene) answer(choice duel.Choice, always bool) {
	if always {
		u.flow.Session.SetPlan(u.question.Fighter, play.PlanFor(choice))
	}
	u.flow.commit(u.flow.Session.Choose(choice))
	u.flow.enter(u.flow.due()) // the battle goes on, and paces whatever is automatic
}

func (u *upgradeScene) Layout(f *ui.Frame) {
	arena := duelview.PlanArena(f, 1)
	behindPanel := ui.Pick(f, 40.0, 16, 40)
	arena.Stage.H = min(arena.Stage.H, arena.Panel.Y-arena.Stage.Y+behindPanel)
	u.flow.animator.PaintStage(f, arena.Stage)
	u.flow.header(f, u.title(f), u.flow.hintButton(func(choice duel.Choice) { u.answer(choice, false) }))
	u.layoutQuestion(f, f.Panel(arena.Panel, stage.TribeOf(u.question.Side).Palette.Main))
}

// title names the leader who is asked, if there are two here.
func (u *upgradeScene) title(f *ui.Frame) string {
	if u.flow.Session.Shared() {
		return turnTitle(f, u.view.Round(), u.question.Side, " decides")
	}
	return roundTitle(u.flow.board())
}

func (u *upgradeScene) layoutQuestion(f *ui.Frame, room geom.Rect) {
	var cards [2]geom.Rect
	var prompt, always, stop geom.Rect
	var stopWidth float64
	if u.flow.Session.Delegated() {
		stopWidth = 84
	}
	if f.Form == ui.Tall {
		const belowCards, leastCards, mostCards, promptHeight = 256, 52, 66, 22
		row := room.CutTop(geom.Clamp(room.H-belowCards, leastCards, mostCards), ui.TightGap)
		cards = [2]geom.Rect{row.Column(0, 2, ui.TightGap), row.Column(1, 2, ui.TightGap)}
		prompt = room.CutTop(promptHeight, 2)
		always = room.CutBottom(ui.Touch, 2)
		stop = always.CutRight(stopWidth, 0)
	} else {
		cardWidth := ui.Pick(f, 200.0, 146, 0)
		alwaysWidth := ui.Pick(f, 200.0, 160, 0)
		column := room.CutLeft(cardWidth, 10)
		cards = [2]geom.Rect{column.Row(0, 2, ui.TightGap), column.Row(1, 2, ui.TightGap)}
		prompt = room.CutTop(ui.Touch, 2)
		stop = prompt.CutRight(stopWidth, 0)
		always = prompt.CutRight(alwaysWidth, ui.Gap)
	}
	board := u.flow.board()
	buyer := u.question.Fighter
	for _, id := range []duel.FighterID{buyer, u.question.Opponent} {
		duelview.FighterCard(board, id).Show(f, cards[id.Side()], id == buyer)
	}
	purse := fmt.Sprintf("%s has %s. An upgrade costs %d.",
		duelview.FighterName(board, buyer), paint.Tint(stage.CoinColor, duelview.Plural(u.view.Fighter(buyer).Coins, "coin")), duel.UpgradeCost)
	f.Text(prompt, purse, f.Bold(ui.BodyText))

	options := u.options()
	columns := ui.Pick(f, 4, 4, 2)
	for i, option := range options {
		u.layoutOption(f, room.Cell(i, columns, len(options)/columns, ui.TightGap), option, i == 0)
	}
	f.Checkbox(ui.Control{
		ID: "always", Box: always, Label: "Always, for " + string(board.Card(buyer).Name), Selected: u.always,
		Hint:  "Give the same answer whenever this fighter is asked. Upgrade plans, in the pause menu, changes it.",
		Press: func() { u.always = !u.always },
	})
	if stopWidth > 0 {
		f.Buttons(stop, u.flow.stopButton())
	}
}

func (u *upgradeScene) options() []upgradeOption {
	buy := func(stat duel.Stat, shortcut ui.Key) upgradeOption {
		title := duelview.GainWords(stat, u.view.Rules().UpgradePoints())
		return upgradeOption{"buy-" + stat.String(), title, shortcut, duel.Buy(stat)}
	}
	// Speed has Q, for quick. S skips the battle, which this question may interrupt at any moment.
	return []upgradeOption{buy(duel.Attack, "a"), buy(duel.Defense, "d"), buy(duel.Speed, "q"), {"decline", "Keep coins", "n", duel.Decline()}}
}

func (u *upgradeScene) layoutOption(f *ui.Frame, box geom.Rect, option upgradeOption, isDefault bool) {
	lines := u.forecast(f, option.choice)
	f.Add(ui.Control{
		ID: option.id, Look: ui.Card, Box: box, Name: option.title + ": " + strings.Join(lines, ", "),
		Hint:    "The coming duel after this choice, if nothing more is bought. An arrow marks what changes.",
		Default: isDefault, Deliberate: true, Shortcut: option.shortcut, Press: func() { u.answer(option.choice, u.always) },
	})
	f.Slab(box.Inset(1, 1), f.Theme.Raised.Fade(0.55))
	padding := ui.Pick(f, geom.Pt(10, 8), geom.Pt(6, 6), geom.Pt(8, 5))
	room := box.Inset(padding.X, padding.Y)
	rows := 1 + len(lines)
	f.Label(room.Row(0, rows, 0), option.title, f.Bold(ui.BodyText))
	for i, line := range lines {
		f.Label(room.Row(1+i, rows, 0), line, f.Muted(ui.CaptionText))
	}
}

// forecast describes the duel after a choice, and marks whatever differs from how it stands now.
func (u *upgradeScene) forecast(f *ui.Frame, choice duel.Choice) []string {
	q := u.question
	now := u.view.Preview(q.Fighter, q.Opponent)
	then := u.view.PreviewUpgrade(q.Fighter, q.Opponent, choice.Stat())
	damage := func(verb string, by duel.Side) string {
		words := verb + " " + duelview.Brief(now.Damage[by])
		if then.Damage[by] == now.Damage[by] {
			return words
		}
		return paint.Tint(f.Theme.Good, words+paint.Symbol("to", "to")+duelview.Brief(then.Damage[by]))
	}
	gist := u.gist(then)
	if gist != u.gist(now) {
		gist = paint.Tint(f.Theme.Good, gist+"!")
	}
	return []string{damage("Deal", q.Side), damage("Take", q.Side.Rival()), gist}
}

func (u *upgradeScene) gist(o duel.Outcome) string {
	switch {
	case o.Fallen == u.question.Opponent:
		return "Rival falls"
	case o.Fallen == u.question.Fighter:
		return "You fall"
	case o.First == u.question.Side:
		return "Strike first"
	}
	return "Strike second"
}
