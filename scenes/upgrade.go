package scenes

import (
	"fmt"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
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
	lanes    []lineup.Lane
	options  []upgradeOption
}

// An upgradeOption is one answer, and what it would make of the duel.
type upgradeOption struct {
	id, title string
	shortcut  ui.Key
	choice    duel.Choice
	forecast  duel.DuelPreview
	// risky is set if the rival's purchases could still change who falls.
	risky bool
}

func newUpgradeScene(flow *matchFlow) *upgradeScene {
	u := &upgradeScene{flow: flow, view: flow.Session.View(), question: flow.Session.Next()}
	q := u.question
	orders, _ := flow.animator.Lanes()
	u.lanes = lineup.Forecaster{Match: &u.view.Match, Board: flow.board(), Side: q.Side}.Duel(orders, q.Fighter, q.Opponent)
	option := func(id, title string, shortcut ui.Key, choice duel.Choice) upgradeOption {
		return upgradeOption{id, title, shortcut, choice, u.view.PreviewDuel(q.Fighter, q.Opponent, choice.Stat()), play.CanBeTurned(&u.view.Match, choice)}
	}
	buy := func(stat duel.Stat, shortcut ui.Key) upgradeOption {
		return option("buy-"+stat.String(), duelview.GainWords(stat, u.view.Rules().UpgradePoints()), shortcut, duel.Buy(stat))
	}
	// Speed has Q, for quick. S skips the battle, which this question may interrupt at any moment.
	u.options = []upgradeOption{buy(duel.Attack, "a"), buy(duel.Defense, "d"), buy(duel.Speed, "q"), option("decline", "Keep coins", "n", duel.Decline())}
	return u
}

// keep returns the option that buys nothing, which the others are compared with.
func (u *upgradeScene) keep() *upgradeOption { return &u.options[len(u.options)-1] }

func (u *upgradeScene) Update(dt float64) { u.flow.animator.Play(dt) }

func (u *upgradeScene) answer(choice duel.Choice) {
	u.flow.decideInBattle(u.flow.Session.Choose(choice))
}

func (u *upgradeScene) Layout(f *ui.Frame) {
	cards := make([]ui.Block, len(u.options))
	for i := range u.options {
		cards[i] = u.optionCard(f, &u.options[i], i == 0)
	}
	dock := lineup.Dock{
		Note:     lineup.Words(f, "question", u.prompt(f), f.Bold(ui.AdviceText)),
		Answers:  ui.Grid(ui.Pick(f, 4, 4, 2), ui.TightGap, cards...),
		Controls: ui.Fixed(ui.Touch, func(row geom.Rect) { f.Buttons(row, u.buttons()...) }),
	}
	title := roundTitle(u.view.Round())
	if u.flow.Session.Shared() {
		title = turnTitle(f, u.view.Round(), fmt.Sprintf("%s decides", duelview.TribeName(u.question.Side)))
	}
	picture := &lineup.Picture{Lanes: u.lanes, Focus: u.question.Fighter, Marked: u.question.Fighter, Deciding: true, Side: u.question.Side}
	u.flow.animator.Layout(f, picture, dock, func() {
		u.flow.header(f, title, u.flow.hintButton(u.answer))
	})
}

// buttons begin with the log, where the battle has Skip: a tap that the question has overtaken then decides nothing.
func (u *upgradeScene) buttons() []ui.Control {
	if own := u.flow.options.OwnButton; own != nil {
		return []ui.Control{u.flow.logButton(), *own}
	}
	buttons := []ui.Control{u.flow.logButton()}
	if u.view.Rules().Coins >= duel.UpgradeCost { // so that the question comes before every duel
		buttons = append(buttons, u.flow.plansButton(u.question.Side))
	}
	if s := u.flow.Session; s.Delegated() && !s.Shared() {
		buttons = append(buttons, u.flow.stopButton())
	}
	return buttons
}

// prompt says what the fighter can spend, and warns if the rival's purchase could turn the duel.
func (u *upgradeScene) prompt(f *ui.Frame) string {
	if advice := u.flow.options.Advice; advice != "" {
		return advice
	}
	board, q := u.flow.board(), u.question
	words := fmt.Sprintf("%s has %d coins. An upgrade costs %d.", duelview.FighterName(board, q.Fighter), u.view.Fighter(q.Fighter).Coins, duel.UpgradeCost)
	if slices.ContainsFunc(u.options, func(o upgradeOption) bool { return o.risky }) {
		words += "\n" + paint.Tint(f.Theme.Bad, fmt.Sprintf("%v may buy next, and change who falls.", board.Card(q.Opponent).Name))
	} else if q.Side == u.view.Caller() && u.view.CanBuy(q.Opponent) {
		words += "\n" + fmt.Sprintf("%s may buy next, and change these numbers.", duelview.FighterName(board, q.Opponent))
	}
	return words
}

func (u *upgradeScene) optionCard(f *ui.Frame, option *upgradeOption, isDefault bool) ui.Block {
	board, q, account := u.flow.board(), u.question, option.forecast.Account
	control := ui.Control{
		ID: option.id, Look: ui.Card, Name: option.title + ": " + lineup.DuelWords(board, &option.forecast, account),
		Hint:    "What each fighter would lose after this answer, if nothing more is bought.",
		Default: isDefault, Deliberate: true, Shortcut: option.shortcut, Press: func() { u.answer(option.choice) },
	}
	verdict, matters := u.gist(option)
	ink := f.Theme.Muted
	switch {
	case option.risky:
		verdict, ink = fmt.Sprintf("Risky: %v may upgrade", board.Card(q.Opponent).Name), f.Theme.Bad
		control.Name += " " + verdict + "."
	case matters:
		ink = f.Theme.Good
	}
	add := func(box geom.Rect) {
		control.Box = box
		f.Add(control)
	}
	return ui.Framed(ui.Gap, add, ui.Stack(0,
		f.LabelBlock(option.title, f.Bold(ui.BodyText)),
		lineup.FateRow(f, board, q.Fighter, account.Fate(q.Fighter)),
		lineup.FateRow(f, board, q.Opponent, account.Fate(q.Opponent)),
		f.LabelBlock(verdict, f.Regular(ui.CaptionText).In(ink))))
}

// gist says what an answer changes in this duel, as against keeping the coins, and whether it changes anything.
func (u *upgradeScene) gist(option *upgradeOption) (words string, matters bool) {
	q, with, without := u.question, &option.forecast, &u.keep().forecast
	more := func(id duel.FighterID) int { return with.Account.Fate(id).Loss - without.Account.Fate(id).Loss }
	switch fallen := with.Outcome.Fallen; {
	case option == u.keep():
		return "Save up for later", false
	case fallen == q.Opponent && without.Outcome.Fallen != fallen:
		return fmt.Sprintf("%v falls!", u.flow.board().Card(fallen).Name), true
	case fallen != without.Outcome.Fallen && without.Outcome.Fallen == q.Fighter:
		return fmt.Sprintf("%v survives!", u.flow.board().Card(q.Fighter).Name), true
	case u.keep().risky:
		return fmt.Sprintf("Safe if %v upgrades", u.flow.board().Card(q.Opponent).Name), true
	case with.Outcome.First != without.Outcome.First:
		return "Now hits first", true
	case more(q.Opponent) > 0:
		return fmt.Sprintf("Deals %d more", more(q.Opponent)), true
	case more(q.Fighter) < 0:
		return fmt.Sprintf("Loses %d less", -more(q.Fighter)), true
	}
	return "No help this duel", false
}
