package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/lineup"
)

// An upgradeScene asks what a fighter will buy, with what each answer would make of its duel.
type upgradeScene struct {
	flow     *matchFlow
	view     duel.View
	question duel.Decision
	options  []upgradeOption
	// keep is the option that buys nothing, which the others are compared with.
	keep upgradeOption
	// always turns the answer into the fighter's plan.
	always bool
}

// An upgradeOption is one answer, and what it would make of the duel.
type upgradeOption struct {
	id, title string
	shortcut  ui.Key
	choice    duel.Choice
	preview   *duelview.Forecast
	threat    play.Threat
}

func newUpgradeScene(flow *matchFlow) *upgradeScene {
	flow.animator.CallDuelists() // after a hurry, others may be in the ring
	u := &upgradeScene{flow: flow, view: flow.Session.View(), question: flow.Session.Next()}
	buy := func(stat duel.Stat, shortcut ui.Key) upgradeOption {
		return u.option("buy-"+stat.String(), duelview.GainWords(stat, u.view.Rules().UpgradePoints()), shortcut, duel.Buy(stat))
	}
	u.keep = u.option("decline", "Keep coins", "n", duel.Decline())
	// Speed has Q, for quick. S skips the battle, which this question may interrupt at any moment.
	u.options = []upgradeOption{buy(duel.Attack, "a"), buy(duel.Defense, "d"), buy(duel.Speed, "q"), u.keep}
	return u
}

func (u *upgradeScene) option(id, title string, shortcut ui.Key, choice duel.Choice) upgradeOption {
	q := u.question
	return upgradeOption{
		id: id, title: title, shortcut: shortcut, choice: choice,
		preview: duelview.Alone(u.view.PreviewDuel(q.Fighter, q.Opponent, choice.Stat())),
		threat:  play.ThreatAfter(&u.view.Match, choice),
	}
}

func (u *upgradeScene) fate(option upgradeOption, side duel.Side) lineup.Fate {
	return lineup.DuelFate(&u.view, option.preview, side)
}

func (u *upgradeScene) Update(dt float64) { u.flow.animator.Play(dt) }

func (u *upgradeScene) answer(choice duel.Choice, always bool) {
	if always {
		u.flow.Session.SetPlan(u.question.Fighter, play.PlanFor(choice))
	}
	u.flow.decideInBattle(u.flow.Session.Choose(choice))
}

func (u *upgradeScene) Layout(f *ui.Frame) {
	const mostPanel = 306
	arena := duelview.PlanArena(f, 1)
	panel := arena.Panel.CutBottom(min(arena.Panel.H, mostPanel), 0)
	behindPanel := ui.Pick(f, 40.0, 16, 20)
	arena.Stage.H = min(arena.Stage.H, panel.Y-arena.Stage.Y+behindPanel)
	u.flow.animator.PaintStage(f, arena.Stage)
	sky := u.flow.header(f, u.title(f), u.flow.hintButton(func(choice duel.Choice) { u.answer(choice, false) }))
	sky.H = panel.Y - sky.Y
	u.layoutDuelists(f, sky)
	u.layoutQuestion(f, f.Panel(panel, stage.TribeOf(u.question.Side).Palette.Main))
}

// title names the leader who is asked, if there are two here.
func (u *upgradeScene) title(f *ui.Frame) string {
	if u.flow.Session.Shared() {
		return turnTitle(f, u.view.Round(), u.question.Side, " decides")
	}
	return roundTitle(u.flow.board())
}

// layoutDuelists hangs each fighter's card over its own side of the ring.
func (u *upgradeScene) layoutDuelists(f *ui.Frame, sky geom.Rect) {
	size := ui.Pick(f, geom.Pt(230, 72), geom.Pt(160, 56), geom.Pt((sky.W-ui.Gap)/2, 54))
	ringHeight := ui.Pick(f, 0.0, 0, 200) // which a power's sentence must not hide
	row := sky.CutTop(size.Y, 0)
	boxes := [2]geom.Rect{row.CutLeft(size.X, 0), row.CutRight(size.X, 0)}
	for _, id := range []duel.FighterID{u.question.Fighter, u.question.Opponent} {
		card, box := duelview.FighterCard(u.flow.board(), id), boxes[id.Side()]
		card.Show(f, box, id == u.question.Fighter)
		if card.HasPower() {
			below := geom.Rect{X: box.X, Y: box.Bottom() + 2, W: box.W, H: sky.H - ringHeight}
			lineup.LayoutPower(f, "power-"+card.Tribe.Key, below, card, u.fate(u.keep, id.Side()).Lit)
		}
	}
}

func (u *upgradeScene) layoutQuestion(f *ui.Frame, room geom.Rect) {
	const promptHeight, stopWidth = 40, 84
	var prompt, switches geom.Rect
	if f.Form == ui.Tall {
		prompt = room.CutTop(promptHeight, 2)
		switches = room.CutBottom(ui.Touch, 2)
	} else {
		prompt = room.CutTop(ui.Touch, 2)
		switches = prompt.CutRight(ui.Pick(f, 290.0, 250, 0), ui.Gap)
	}
	f.Text(prompt, u.prompt(f), f.Bold(ui.BodyText))
	columns := ui.Pick(f, 4, 4, 2)
	for i, option := range u.options {
		u.layoutOption(f, room.Cell(i, columns, len(u.options)/columns, ui.TightGap), option, i == 0)
	}
	if u.flow.Mode.Options().FewerButtons {
		f.Buttons(switches, u.flow.wayOutButton())
		return
	}
	var stop geom.Rect
	if u.flow.Session.Delegated() {
		stop = switches.CutRight(stopWidth, 0)
	}
	f.Checkbox(ui.Control{
		ID: "always", Box: switches, Label: "Always, for " + string(u.flow.board().Card(u.question.Fighter).Name), Selected: u.always,
		Hint:  "Give the same answer whenever this fighter is asked. Upgrade plans, in the pause menu, changes it.",
		Press: func() { u.always = !u.always },
	})
	if stop.W > 0 {
		f.Buttons(stop, u.flow.stopButton())
	}
}

// prompt says what the fighter can spend, and warns if the rival's purchase could turn the duel.
func (u *upgradeScene) prompt(f *ui.Frame) string {
	if advice := u.flow.Mode.Options().Advice; advice != "" {
		return advice
	}
	board := u.flow.board()
	coins := paint.Tint(stage.CoinColor, duelview.Plural(u.view.Fighter(u.question.Fighter).Coins, "coin"))
	words := fmt.Sprintf("%s has %s. An upgrade costs %d.", duelview.FighterName(board, u.question.Fighter), coins, duel.UpgradeCost)
	if slices.ContainsFunc(u.options, func(o upgradeOption) bool { return o.threat != play.NoThreat }) {
		words += "\n" + duelview.FighterName(board, u.question.Opponent) + paint.Tint(f.Theme.Bad, " buys next, and could turn the duel.")
	}
	return words
}

func (u *upgradeScene) layoutOption(f *ui.Frame, box geom.Rect, option upgradeOption, isDefault bool) {
	const rows = 4
	f.Add(ui.Control{
		ID: option.id, Look: ui.Card, Box: box, Name: u.optionWords(option),
		Hint:    "The coming duel after this choice, if nothing more is bought. Green marks what changes.",
		Default: isDefault, Deliberate: true, Shortcut: option.shortcut, Press: func() { u.answer(option.choice, u.always) },
	})
	f.Slab(box.Inset(1, 1), f.Theme.Raised.Fade(0.55))
	padding := ui.Pick(f, geom.Pt(12, 4), geom.Pt(6, 4), geom.Pt(7, 4))
	room := box.Inset(padding.X, padding.Y)
	f.Label(room.Row(0, rows, 0), option.title, f.Bold(ui.BodyText))
	for i, side := range []duel.Side{u.question.Side, u.question.Side.Rival()} {
		card := duelview.FighterCard(u.flow.board(), option.preview.Before[side].ID)
		u.fate(option, side).Bite.LayoutRow(f, room.Row(1+i, rows, 0), card, option.preview.Outcome.First == side, u.fate(u.keep, side).Bite)
	}
	verdict, ink := u.gist(option), f.Theme.Muted
	switch {
	case option.threat != play.NoThreat:
		verdict, ink = threatWords(option.threat), f.Theme.Bad
	case verdict != u.gist(u.keep):
		verdict, ink = verdict+"!", f.Theme.Good
	}
	f.Label(room.Row(rows-1, rows, 0), verdict, f.Regular(ui.CaptionText).In(ink))
}

// optionWords describes the duel after a choice.
func (u *upgradeScene) optionWords(option upgradeOption) string {
	words := option.title + ": " + duelview.DuelWords(u.flow.board(), option.preview)
	if option.threat != play.NoThreat {
		words += " " + threatWords(option.threat) + "."
	}
	return words
}

func (u *upgradeScene) gist(option upgradeOption) string {
	switch o := option.preview.Outcome; {
	case o.Fallen == u.question.Opponent:
		return "Rival falls"
	case o.Fallen == u.question.Fighter:
		return "You fall"
	case o.First == u.question.Side:
		return "Strike first"
	}
	return "Strike second"
}

func threatWords(threat play.Threat) string {
	if threat == play.Defeat {
		return "You could still fall"
	}
	return "Rival could escape"
}
