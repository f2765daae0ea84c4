package lineup

import (
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/duelview"
	"tournament-duel/scenes/internal/shell"
)

// An Animator acts events out on its stage one after another, and keeps the board in step.
// They are decided before it gets them, so no speed or skip can change a result.
type Animator struct {
	Stage
	// Linger is how many seconds longer than usual a round's results stay up.
	Linger float64

	// orders are who stands in which lane, and fought counts the round's duels that are over.
	orders Orders
	fought int
	// focus is a fighter in the large lane, or zero.
	focus duel.FighterID
	round roundState

	queue []duel.Event
	// now is the seconds that have been shown, and wait those until the next step.
	now, wait float64
	// chain counts the powers that have acted in the present duel.
	chain    int
	sum      sum
	swinging bool
	callouts []callout
	caption  string
}

// A roundState is how far the board's round has been shown.
type roundState int

const (
	// betweenRounds is also the state before the first.
	betweenRounds roundState = iota
	dueling
	// resting is after the last duel, while poison bites and those who sat out recover.
	resting
	// recapping has what the round has cost written on each fighter.
	recapping
)

// NewAnimator returns an animator that has already shown the first few events of a record.
func NewAnimator(sh *shell.Shell, setting duelview.Setting, r record.Record, shown []duel.Event) *Animator {
	a := &Animator{Stage: Stage{sh: sh, setting: setting, Board: play.NewBoard(r)}}
	for _, card := range a.Board.Cards {
		if !card.Defeated() {
			a.orders[card.ID.Side()] = append(a.orders[card.ID.Side()], card.ID)
		}
	}
	for _, event := range shown {
		a.note(event)
	}
	a.Settle()
	return a
}

// Queue adds events to those that are waiting to be shown.
func (a *Animator) Queue(events []duel.Event) { a.queue = append(a.queue, events...) }

// Idle reports whether every event has had its time.
func (a *Animator) Idle() bool { return !a.pending() && a.wait <= 0 }

// Recapping reports whether a round's results are up.
func (a *Animator) Recapping() bool { return a.round == recapping }

// Caption returns the last thing that happened, in words.
func (a *Animator) Caption() string { return a.caption }

// Explain holds the show for a moment, while a caption says why the player was not asked something.
func (a *Animator) Explain(words string) {
	a.caption = words
	a.sh.Announce(paint.Plain(words))
	a.wait++
}

// Lanes returns who stands in which lane for the next duel, and the place of that duel. Between rounds the fallen have left.
func (a *Animator) Lanes() (orders Orders, place int) {
	if a.round == dueling {
		return a.orders, a.fought
	}
	for side, order := range a.orders {
		orders[side] = slices.DeleteFunc(slices.Clone(order), func(id duel.FighterID) bool { return a.Board.Card(id).Defeated() })
	}
	return orders, 0
}

// Arrange leaves the fighters where a leader has put them, until events move them.
func (a *Animator) Arrange(orders Orders) {
	a.orders = orders
	a.caption = ""
	a.callouts = nil
	if a.round != dueling {
		a.round = betweenRounds
	}
}

// LayoutBattle is [Stage.Layout] for the match as far as it has been acted out, over a caption and some controls.
func (a *Animator) LayoutBattle(f *ui.Frame, caption string, controls ui.Block, header func()) {
	dock := Dock{Note: Words(f, "caption", caption, f.Regular(ui.NarrationText).Center()), NoteLines: 2, Controls: controls}
	p := &Picture{Lanes: facing(a.orders), Focus: a.focus}
	a.Layout(f, p, dock, header)

	f.Passing = true
	if focus := p.focus(); focus >= 0 && len(a.sum.launched) > 0 {
		a.drawSum(f, &a.cells[focus])
	}
	if a.Recapping() {
		a.drawLosses(f, p)
	}
	a.drawCallouts(f)
	f.Passing = false
	if !a.Idle() || len(a.callouts) > 0 {
		f.Animate()
	}
}

// Play lets dt seconds pass, at the speed that the player has chosen.
func (a *Animator) Play(dt float64) { a.advance(dt * float64(a.sh.Settings().Speed)) }

func (a *Animator) advance(dt float64) {
	moving := a.followBoard(dt) || a.camera.gliding() || a.ring.Busy()
	a.camera.left -= dt
	passed := a.ring.Update(dt)
	a.now += passed
	a.wait -= passed
	a.callouts = slices.DeleteFunc(a.callouts, func(c callout) bool { return a.now > c.since+c.life })
	for a.wait <= 0 && a.pending() {
		a.wait += a.step()
	}
	a.wait = max(a.wait, 0)
	if moving {
		a.sh.Surface().Refresh()
	}
}

// pending reports whether there is anything left to show: an event, or the recap of a round.
func (a *Animator) pending() bool { return len(a.queue) > 0 || a.round == resting }

// step shows the next event, or the next part of a blow, and returns the seconds that it takes.
func (a *Animator) step() float64 {
	if len(a.queue) == 0 {
		return a.recap()
	}
	event := a.queue[0]
	switch e := event.(type) {
	case duel.Summed:
		if !a.swinging {
			return a.windUp(e)
		}
	case duel.RoundBegan, duel.MatchEnded:
		if a.round == resting {
			return a.recap()
		}
	}
	a.queue = a.queue[1:]
	a.tell(event)
	return a.perform(event)
}

// followBoard darkens the sky and drains the bars, and reports whether any bar was still draining.
func (a *Animator) followBoard(dt float64) (draining bool) {
	const nightfall, drain = 2, 0.5 // a rate, and the part of an HP bar, each second
	dusk := 1 - min(a.Board.Health(duel.Team1), a.Board.Health(duel.Team2))
	if a.Board.Rules.Set == duel.Masks { // where night is a rule
		dusk = min(float64(a.Board.Round)/duel.Nightfall, 1)
	}
	a.night = geom.Lerp(dusk, a.night, math.Exp(-nightfall*dt))
	for i, card := range a.Board.Cards {
		draining = draining || a.trails[i] > float64(card.HP)
		a.trails[i] = max(float64(card.HP), a.trails[i]-drain*float64(card.Build.HP)*dt)
	}
	return draining
}

// Skip shows all that is queued at once. The results of a round that this ends stay up for their usual moment.
func (a *Animator) Skip() {
	if len(a.queue) == 0 && a.Recapping() {
		return
	}
	for _, event := range a.queue {
		a.tell(event)
	}
	a.queue = nil
	a.wait = 0
	ended := a.round == resting
	a.Settle()
	if ended {
		a.wait = a.recap()
	}
}

// Hurry lets dt seconds pass while rounds fly by. Whatever was queued before they began to is skipped.
func (a *Animator) Hurry(dt float64) {
	if len(a.queue) > 0 {
		a.Skip()
	}
	a.advance(dt)
}

// Flash adds all that is queued to the board untold, and returns how many rounds that ends. The lanes show only some sparring.
func (a *Animator) Flash() (rounds int) {
	for _, event := range a.queue {
		a.note(event)
		switch e := event.(type) {
		case duel.DuelEnded:
			if id := e.Fighters[e.Outcome.First].ID; e.Outcome.Fallen == 0 && !a.ring.Striking(id) {
				a.ring.Do(id, stage.Strike)
			}
		case duel.RestBegan:
			a.round = betweenRounds
			rounds++
		}
	}
	a.queue = nil
	a.focus = 0
	return rounds
}

// Settle puts everyone where the board has them, with nothing moving.
func (a *Animator) Settle() {
	const forever = math.MaxInt32
	a.ring = stage.Ring{}
	a.sum = sum{}
	a.swinging = false
	a.callouts = nil
	a.followBoard(forever)
	if a.round == resting && len(a.queue) == 0 {
		a.round = betweenRounds
	}
}

// note adds an event to the board with no show at all.
func (a *Animator) note(event duel.Event) {
	a.Board.Show(event)
	switch e := event.(type) {
	case duel.RoundBegan:
		a.orders, a.fought = a.Lanes()
		a.round = dueling
		if !a.Board.Rules.HasCallOuts() {
			a.orders = e.Orders
		}
	case duel.Called:
		a.orders = a.orders.Swapped(e.Fighter.ID, a.fought)
	case duel.DuelBegan:
		for _, fighter := range e.Fighters {
			a.orders = a.orders.Swapped(fighter.ID, a.fought)
			a.focus = fighter.ID
		}
	case duel.DuelEnded:
		a.fought = e.Number
	case duel.RestBegan:
		a.round = resting
		a.focus = 0
	}
}

// tell adds an event to the board, and puts it into words.
func (a *Animator) tell(event duel.Event) {
	a.note(event)
	line := duelview.Narrate(&a.Board, a.Board.Account)
	if line == "" {
		return
	}
	a.sh.Announce(paint.Plain(line))
	switch event.(type) {
	case duel.Summed, duel.Updated: // their numbers are on the stage
	default:
		a.caption = line
	}
}
