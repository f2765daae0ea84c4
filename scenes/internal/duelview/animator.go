package duelview

import (
	"fmt"
	"math"
	"slices"

	"tournament-duel/duel"
	"tournament-duel/internal/graphics/geom"
	"tournament-duel/internal/graphics/paint"
	"tournament-duel/internal/graphics/stage"
	"tournament-duel/internal/match/play"
	"tournament-duel/internal/match/record"
	"tournament-duel/internal/ui"
	"tournament-duel/scenes/internal/shell"
)

// An Animator acts out events one after another, and keeps the board in step.
// They are decided before it gets them, so no speed or skip can change a result.
type Animator struct {
	// Board is the match as far as it has been shown.
	Board play.Board

	sh      *shell.Shell
	setting Setting
	ring    stage.Ring

	queue    []duel.Event
	wait     float64     // seconds until the next event
	swinging bool        // the next event is a blow that is on its way
	blow     duel.Summed // the latest of the present duel, or zero
	caption  string
	duelists [2]duel.FighterID
	// fired is the power that is being shown, if any.
	fired duel.Triggered
	// night and trails follow the board, a little late.
	night  float64
	trails [2 * duel.TeamSize]float64
	cards  [2 * duel.TeamSize]ui.Memo[cardState]
}

// NewAnimator returns an animator that has already shown the first few events of a record.
func NewAnimator(sh *shell.Shell, setting Setting, r record.Record, shown []duel.Event) *Animator {
	a := &Animator{sh: sh, setting: setting, Board: play.NewBoard(r)}
	for _, event := range shown {
		a.note(event)
	}
	a.Settle()
	return a
}

// Queue adds events to those that are waiting to be shown.
func (a *Animator) Queue(events []duel.Event) { a.queue = append(a.queue, events...) }

// Waiting reports whether any events are queued.
func (a *Animator) Waiting() bool { return len(a.queue) > 0 }

// Idle reports whether every event has had its time.
func (a *Animator) Idle() bool { return !a.Waiting() && a.wait <= 0 }

// Night returns how dark it has grown, from 0 to 1, as the weaker team has lost its HP or, under Masks, as the rounds have passed.
func (a *Animator) Night() float64 { return a.night }

// Scenery returns the place of the match, as dark as it has grown. It has yet to be given a view.
func (a *Animator) Scenery() stage.Scenery { return a.setting.Scenery(a.night) }

// Caption returns the last thing that happened, in words.
func (a *Animator) Caption() string { return a.caption }

// moving reports whether the picture would change if time passed.
func (a *Animator) moving() bool {
	trailing := func(c play.Card) bool { return a.trails[c.ID-1] > float64(c.HP) }
	return !a.Idle() || a.ring.Busy() || slices.ContainsFunc(a.Board.Cards[:], trailing)
}

// Play lets dt seconds pass, at the speed that the player has chosen.
func (a *Animator) Play(dt float64) { a.advance(dt * float64(a.sh.Settings().Speed)) }

func (a *Animator) advance(dt float64) {
	a.wait -= a.ring.Update(dt)
	for a.wait <= 0 && a.Waiting() {
		event := a.queue[0]
		if blow, ok := event.(duel.Summed); ok && !a.swinging {
			a.swinging = true
			a.swing(blow.Attacker.ID, blow.Target.ID)
			a.wait += stage.ImpactTime
			continue
		}
		a.queue = a.queue[1:]
		a.swinging = false
		a.fired = duel.Triggered{}
		a.tell(event)
		a.wait += a.perform(event)
	}
	a.wait = max(a.wait, 0)
	a.followBoard(dt)
}

func (a *Animator) followBoard(dt float64) {
	const nightfall, drain = 2, 0.3 // a rate, and the part of an HP bar, each second
	dusk := 1 - min(a.Board.Health(duel.Team1), a.Board.Health(duel.Team2))
	if a.Board.Rules.Set == duel.Masks { // where night is a rule
		dusk = min(float64(a.Board.Round)/duel.Nightfall, 1)
	}
	a.night = geom.Lerp(dusk, a.night, math.Exp(-nightfall*dt))
	for i, card := range a.Board.Cards {
		a.trails[i] = max(float64(card.HP), a.trails[i]-drain*float64(card.StartHP)*dt)
	}
}

// Skip shows all that is queued at once.
func (a *Animator) Skip() {
	for _, event := range a.queue {
		a.tell(event)
	}
	a.queue = nil
	a.wait = 0
	a.swinging = false
	a.Settle()
}

// Hurry lets dt seconds pass while rounds fly by. Whatever was queued before they began to is skipped.
func (a *Animator) Hurry(dt float64) {
	if a.Waiting() {
		a.Skip()
	}
	a.advance(dt)
}

// Flash adds all that is queued to the board untold, and returns how many rounds that ends.
// The ring shows only some sparring.
func (a *Animator) Flash() (rounds int) {
	events := a.queue
	a.queue = nil
	for _, event := range events {
		a.note(event)
	}
	for _, event := range events {
		switch e := event.(type) {
		case duel.DuelEnded:
			a.spar(e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID)
		case duel.RestBegan:
			rounds++
		}
	}
	return rounds
}

// Settle puts everyone where the board has them, with nothing moving.
func (a *Animator) Settle() {
	const forever = math.MaxInt32
	a.ring = stage.Ring{}
	a.fired = duel.Triggered{}
	a.followBoard(forever)
	for _, card := range a.Board.Cards {
		if card.Update.Cause == duel.Rest {
			a.ring.Do(card.ID, stage.Nap)
		}
	}
	a.CallDuelists()
	a.ring.Settle()
}

// CallDuelists has the fighters of the present duel take the ring, and any others leave it.
func (a *Animator) CallDuelists() {
	absent := func(id duel.FighterID) bool { return id == 0 || a.Board.Card(id).Defeated() }
	a.ring.Call(slices.DeleteFunc(slices.Clone(a.duelists[:]), absent)...)
}

// note adds an event to the board with no show at all.
func (a *Animator) note(event duel.Event) {
	a.Board.Show(event)
	switch e := event.(type) {
	case duel.Called:
		a.duelists = [2]duel.FighterID{e.Fighter.ID}
	case duel.DuelBegan:
		a.duelists = [2]duel.FighterID{e.Fighters[duel.Team1].ID, e.Fighters[duel.Team2].ID}
		a.blow = duel.Summed{}
	case duel.Summed:
		a.blow = e
	case duel.RestBegan:
		a.duelists = [2]duel.FighterID{}
	}
}

// tell adds an event to the board, and puts it into words.
func (a *Animator) tell(event duel.Event) {
	opening := a.blow.Terms == nil
	a.note(event)
	if blow, ok := event.(duel.Summed); ok { // its sum is left to the log
		if opening { // how the last duel went has stayed up until now
			a.caption = fmt.Sprintf("%s hits %s for %d.", FighterName(&a.Board, blow.Attacker.ID), FighterName(&a.Board, blow.Target.ID), blow.Loss())
		}
		return
	}
	line := narrate(&a.Board, a.Board.Account)
	if line == "" {
		return
	}
	a.sh.Announce(paint.Plain(line))
	// Fatigue follows every duel, and would only hide how that went.
	if update, ok := event.(duel.Updated); !ok || update.Cause != duel.Fatigue {
		a.caption = line
	}
}
